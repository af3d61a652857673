#pragma once

#include "ui/export/export.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// What the Export dialog exports. It is a copy, so the tab may close while the dialog is open.
struct ExportSource {
    ScenePtr scene; ///< Null for a slide with no figure.
    ViewState view;
    PageText pageText;
    std::optional<Lesson> lesson;
    bool isForPrinter = false;     ///< Whether the dialog prints, instead of saving files.
    QString firstPurpose{};        ///< The id of the purpose to open on, if that is possible.
    std::vector<AnyInput> cases{}; ///< All of the file's cases. Empty if one has an error.
    QString path{};                ///< The document's file, which an export must not overwrite.
};

/// A kind of export, such as a picture or slides, with the contents and formats that this source and this
/// build support. A format's id is its file extension. If the content "cases" is offered, the form selects it
/// instead of the first.
struct ExportPurpose {
    QString id;
    QString label;
    QString hint;
    std::vector<Option> contents; ///< The first is the default.
    std::vector<Option> formats;  ///< The first is the default.
    QSize size = slideSize;
};

/// Returns the purposes that are possible for this source.
std::vector<ExportPurpose> purposesFor(const ExportSource& source);

} // namespace stepboard
