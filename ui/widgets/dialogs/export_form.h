#pragma once

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/export_purposes.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace stepboard {

/// The controls of the Export dialog. Only those that apply to the chosen purpose are visible.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(ExportSource source);

    /// Offers this purpose's contents and formats, resets the content, size, frame limit and theme to its
    /// defaults, and emits `changed`. Call it before `format` or `planner`, because a new form has no format.
    void setPurpose(const ExportPurpose& purpose);
    const Format& format() const;
    /// Returns a function that plans the sheets for the current choices. It owns all its data, so it can run
    /// on a worker.
    std::function<Outcome<Sheets>(const Progress&)> planner() const;

Q_SIGNALS:
    /// A choice in the form has changed, so the sheets must be planned again.
    void changed();

private:
    static constexpr int defaultClassSize = 30;

    QString content() const;
    bool isHandout() const { return purpose_ == "handout"; }
    bool isWholeLesson() const { return content() == "lesson" || isHandout(); }
    bool isOnPaper() const { return purpose_ == "worksheets"; }
    bool isCropped() const { return content() == "figure" && crops_->isChecked(); }
    void addRows();
    void onPresetChosen();
    void refresh();
    ExportOptions options() const;
    ViewState view() const;

    ExportSource source_;
    QString purpose_;
    std::vector<std::pair<QWidget*, std::function<bool()>>> visibilityRules_;
    bool showsMore_ = false;
    Range steps_{0, source_.scene ? static_cast<int>(source_.scene->track(source_.view).length) : 0};
    QLabel* hint_ = wrappingLabel({}, QPalette::PlaceholderText);
    QComboBox* content_ = optionBox("content", Text::tr("Content"), {});
    QComboBox* format_ = optionBox("format", Text::tr("Format"), {});
    QSpinBox* step_ = spinBox("export-step", steps_, static_cast<int>(source_.view.position.step));
    QCheckBox* crops_ = checkBox("crop", Text::tr("Crop to the figure"));
    QSpinBox* from_ = spinBox("from", steps_, 0, Text::tr("First step"));
    QSpinBox* to_ = spinBox("to", steps_, steps_.high, Text::tr("Last step"));
    QSpinBox* copies_ = spinBox("copies", allowedCopyCounts, defaultClassSize);
    QLineEdit* title_ = named(new QLineEdit(source_.pageText.title), "title");
    QPlainTextEdit* questions_ = named(new QPlainTextEdit, "questions");
    QComboBox* language_ = optionBox("language", Text::tr("Language"), languageOptions());
    QSpinBox* frames_ = spinBox("frames", {allowedFrameCounts.low - 1, allowedFrameCounts.high});
    QDoubleSpinBox* stepSeconds_ = named(new QDoubleSpinBox, "step-seconds");
    QSpinBox* seed_ = spinBox("seed", anySeed, 1);
    QComboBox* preset_ = optionBox("preset", Text::tr("Size"), {});
    QSpinBox* width_ = spinBox("width", allowedImageSides, slideSize.width(), Text::tr("Width"));
    QSpinBox* height_ = spinBox("height", allowedImageSides, slideSize.height(), Text::tr("Height"));
    QComboBox* zoom_ = optionBox("zoom", Text::tr("Area"), {});
    QCheckBox* showsTitle_ = checkBox("with-title", Text::tr("Title"), true);
    QCheckBox* showsCaption_ = checkBox("with-caption", Text::tr("Caption"), source_.view.parts.caption);
    QCheckBox* showsLegend_ = checkBox("with-legend", Text::tr("Legend"), source_.view.parts.legend);
    QCheckBox* showsCode_ = checkBox("with-code", Text::tr("Code"), source_.view.parts.code);
    QCheckBox* transparent_ = checkBox("transparent", Text::tr("Transparent background"));
    QComboBox* theme_ = optionBox("theme", Text::tr("Theme"), themeOptions());
};

} // namespace stepboard
