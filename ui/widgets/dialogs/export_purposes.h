#pragma once

#include "ui/export/export.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// What the Export dialog was opened on. It holds all that it needs, so the tab may close meanwhile.
struct ExportSource {
    ScenePtr scene; ///< Null for a slide with no figure.
    ViewState view;
    Heading heading;
    std::optional<Lesson> lesson;
    bool startsOnLesson = false;
    std::vector<AnyInput> cases{}; ///< All of the file's, unless one is broken.
    QString path{}; ///< Of the file that all this comes from, which an export must not replace.
};

/// Something that a teacher wants, with the ways to it that suit this source and this build.
struct Purpose {
    QString id;
    QString label;
    QString hint;
    std::vector<Option> contents; ///< The first of these, and of the next, is the usual one.
    std::vector<Option> formats;
    QSize size = slideSize;

    bool isPossible() const { return !contents.empty() && !formats.empty(); }
};

std::vector<Purpose> purposesFor(const ExportSource& source);

} // namespace stepboard
