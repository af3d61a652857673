#include "ui/widgets/dialogs/export_form.h"

#include "ui/base/language.h"
#include "ui/export/crop.h"
#include "ui/lesson/handout.h"

#include <QGridLayout>

namespace stepboard {
namespace {

constexpr std::array presetSizes{slideSize, blogSize, a4Size, a4Size.transposed()};

QWidget* pairOf(QWidget* first, const QString& between, QWidget* second) {
    return withLayout(rowOf({{first, 1}, wrappingLabel(between), {second, 1}}));
}

QString durationNote(const Sheets& animation, const Progress& progress) {
    int centiseconds = 0;
    for (int index = 0; index < animation.count; ++index) {
        progress.throwIfCancelled();
        centiseconds += animation.at(index).centiseconds;
    }
    const int seconds = std::max(1, qRound(centiseconds / 100.0));
    return seconds < 60 ? fill(Text::tr("The animation lasts %1 s."), seconds)
                        : fill(Text::tr("The animation lasts %1 min %2 s."), seconds / 60, seconds % 60);
}

} // namespace

ExportForm::ExportForm(ExportSource source) : source_(std::move(source)) {
    setOptions(preset_, {{"slide", Text::tr("Slide, 16:9")},
                         {"blog", Text::tr("Blog, 4:3")},
                         {"a4", Text::tr("A4, portrait")},
                         {"a4-wide", Text::tr("A4, landscape")},
                         {"custom", Text::tr("Custom")}});
    setOptions(zoom_, {{"current", Text::tr("The current zoom")}, {"whole", Text::tr("The whole figure")}});
    selectOption(language_, currentLanguage());
    zoom_->setCurrentIndex(source_.view.camera.zoom > 1 ? 0 : 1);
    frames_->setSpecialValueText(Text::tr("Automatic"));
    stepSeconds_->setDecimals(1);
    stepSeconds_->setSingleStep(0.5);
    stepSeconds_->setMaximum(maxStepSeconds);
    stepSeconds_->setSpecialValueText(Text::tr("Automatic"));
    title_->setPlaceholderText(source_.scene ? source_.scene->problem().title() : QString());
    questions_->setPlaceholderText(Text::tr("One per line"));
    questions_->setTabChangesFocus(true);
    questions_->setFixedHeight(5 * questions_->fontMetrics().lineSpacing());
    addRows();

    connect(preset_, &QComboBox::currentIndexChanged, this, &ExportForm::onPresetChosen);
    for (QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::refresh);
    }
    for (QSpinBox* spin : findChildren<QSpinBox*>()) {
        connect(spin, &QSpinBox::valueChanged, this, &ExportForm::refresh);
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &ExportForm::refresh);
    }
    connect(stepSeconds_, &QDoubleSpinBox::valueChanged, this, &ExportForm::refresh);
    connect(title_, &QLineEdit::textChanged, this, &ExportForm::refresh);
    connect(questions_, &QPlainTextEdit::textChanged, this, &ExportForm::refresh);
}

void ExportForm::addRows() {
    // Not a QFormLayout: in Qt 6.4 a row that it has hidden may not come back.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(hint_, 0, 0, 1, 2);
    const auto add = [this, grid](
                         const bool* part, const QString& text, QWidget* field,
                         const std::function<bool()>& matters = [] { return true; }) {
        QLabel* label = lineLabel(text);
        label->setBuddy(field);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
        for (QWidget* widget : {static_cast<QWidget*>(label), field}) {
            visibilityRules_.emplace_back(widget, [part, matters] { return (!part || *part) && matters(); });
        }
    };
    const bool* usual = nullptr;
    const bool* more = &showsMore_;
    const auto hasSteps = [this] { return content() == "range" || content() == "storyboard"; };
    const auto showsView = [this] { return !isWholeLesson() && !isOnPaper(); };
    const auto hasCopies = [this] { return content() == "copies"; };
    add(usual, Text::tr("Content"), content_, [this] { return content_->count() > 1; });
    add(usual, Text::tr("Steps"), pairOf(from_, "–", to_), hasSteps);
    add(usual, Text::tr("Step"), step_,
        [this] { return content() == "figure" && steps_.high > 0 && !source_.view.concealed; });
    add(usual, {}, crops_, [this] { return content() == "figure" && !source_.isForPrinter; });
    add(usual, Text::tr("Students"), copies_, hasCopies);
    add(usual, Text::tr("Title"), title_, [this] { return !isWholeLesson() && !isCropped(); });
    add(usual, Text::tr("Extra questions"), questions_, [this] { return isOnPaper(); });
    add(usual, Text::tr("Format"), format_, [this] { return format_->count() > 1; });
    add(usual, Text::tr("Language"), language_);

    QToolButton* unfold = textButton("more", Text::tr("More"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setArrowType(Qt::RightArrow);
    connect(unfold, &QToolButton::clicked, this, [this, unfold] {
        showsMore_ = !showsMore_;
        unfold->setArrowType(showsMore_ ? Qt::DownArrow : Qt::RightArrow);
        refresh();
    });
    grid->addWidget(unfold, grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
    add(more, Text::tr("Seed"), seed_, hasCopies);
    add(more, Text::tr("Most steps shown"), frames_,
        [=, this] { return hasSteps() || content() == "lesson"; });
    add(more, Text::tr("Seconds per step"), stepSeconds_, [this] { return format().isAnimation(); });
    add(more, Text::tr("Size"), preset_, [this] { return format().use != Format::Use::WebPage; });
    add(more, {}, pairOf(width_, "×", height_),
        [this] { return !format().keepsText() && !source_.isForPrinter; });
    add(more, Text::tr("Area"), zoom_, [=, this] { return showsView() && source_.view.camera.zoom > 1; });
    add(more, Text::tr("Show"), pairOf(showsTitle_, {}, showsCaption_),
        [=, this] { return showsView() && !isCropped(); });
    add(more, {}, pairOf(showsLegend_, {}, showsCode_),
        [=, this] { return showsView() && content() != "storyboard" && !isCropped(); });
    add(more, {}, transparent_,
        [this] { return format().use == Format::Use::Stills && !source_.isForPrinter; });
    add(more, Text::tr("Theme"), theme_);
    grid->setRowStretch(grid->rowCount(), 1);
}

void ExportForm::setPurpose(const ExportPurpose& purpose) {
    purpose_.clear(); // Stops refreshes until the boxes are consistent again.
    hint_->setText(purpose.hint);
    hint_->setVisible(!purpose.hint.isEmpty());
    setOptions(content_, purpose.contents);
    setOptions(format_, purpose.formats);
    selectOption(content_, "cases");
    preset_->setCurrentIndex(
        static_cast<int>(std::ranges::find(presetSizes, purpose.size) - presetSizes.begin()));
    frames_->setValue(frames_->minimum());
    const QString usualTheme = source_.isForPrinter || purpose.id == "handout" ? "light" : currentTheme().id;
    selectOption(theme_, purpose.id == "worksheets" ? "print" : usualTheme);
    purpose_ = purpose.id;
    refresh();
}

QString ExportForm::content() const {
    return content_->currentData().toString();
}

const Format& ExportForm::format() const {
    return **formatOf("x." + format_->currentData().toString());
}

void ExportForm::onPresetChosen() {
    if (preset_->currentIndex() < countOf(presetSizes)) {
        const QSignalBlocker quietWidth(width_);
        const QSignalBlocker quietHeight(height_);
        width_->setValue(presetSizes[preset_->currentIndex()].width());
        height_->setValue(presetSizes[preset_->currentIndex()].height());
    }
}

void ExportForm::refresh() {
    if (purpose_.isEmpty()) {
        return;
    }
    for (const auto& [widget, isShown] : visibilityRules_) {
        widget->setVisible(isShown());
    }
    if (preset_->currentIndex() < countOf(presetSizes) &&
        presetSizes[preset_->currentIndex()] != QSize(width_->value(), height_->value())) {
        preset_->setCurrentIndex(countOf(presetSizes));
    }
    Q_EMIT changed();
}

ExportOptions ExportForm::options() const {
    ExportOptions options{.size = QSize(width_->value(), height_->value()),
                          .theme = findTheme(theme_->currentData().toString()),
                          .transparent = format().use == Format::Use::Stills && transparent_->isChecked(),
                          .language = language_->currentData().toString(),
                          .title = isWholeLesson() ? QString() : title_->text(),
                          .sideText = isCropped() ? nullptr : source_.pageText.sideText};
    if (allowedFrameCounts.contains(frames_->value())) {
        options.maxFrames = frames_->value();
    }
    if (isOnPaper()) {
        options.layout = SheetLayout::Worksheet;
        options.cases = content() == "cases" ? source_.cases : std::vector<AnyInput>();
        options.copies = content() == "copies" ? std::optional(copies_->value()) : std::nullopt;
        options.seed = seed_->value();
        options.questions = questions_->toPlainText().split('\n');
        options.questions.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    } else if (content() == "range" || content() == "storyboard") {
        options.layout = content() == "range" ? SheetLayout::Figure : SheetLayout::Storyboard;
        options.steps = {from_->value(), to_->value()};
        if (format().isAnimation() && stepSeconds_->value() > 0) {
            options.stepSeconds = stepSeconds_->value();
        }
    }
    return options;
}

ViewState ExportForm::view() const {
    ViewState view = source_.view;
    view.position.fraction = 0;
    view.parts.title = showsTitle_->isChecked();
    view.parts.caption = showsCaption_->isChecked();
    view.parts.legend = showsLegend_->isChecked();
    view.parts.code = showsCode_->isChecked();
    if (isCropped()) {
        view.parts = {.title = false, .caption = false, .legend = false, .banner = false};
    }
    if (content() == "figure" && step_->value() != view.position.step) {
        view.position.step = step_->value();
        view.selection = source_.scene->keepsSelection() ? view.selection : std::nullopt;
        view.prompt.clear(); // An answer's explanation belongs to its own step.
        view.cellMarkers.clear();
    }
    view.prompt = view.parts.caption ? view.prompt : QString();
    if (zoom_->currentData() == "whole") {
        view.camera = {};
    }
    return view;
}

std::function<Outcome<Sheets>(const Progress&)> ExportForm::planner() const {
    if (isHandout()) {
        const HandoutKind kind = content() == "notes" ? HandoutKind::WithNotes : HandoutKind::ForStudents;
        return [lesson = *source_.lesson, chosen = options(), kind](const Progress& progress) {
            return planHandout(lesson, chosen, kind, progress);
        };
    }
    if (content() == "lesson") {
        return [lesson = *source_.lesson, chosen = options(), use = format().use](const Progress& progress) {
            return planLessonExport(lesson, chosen, use, progress);
        };
    }
    return [scene = source_.scene, shown = view(), chosen = options(), &as = format(),
            crops = isCropped()](const Progress& progress) {
        Outcome<Sheets> sheets = planExport(scene, shown, chosen, as, progress);
        if (sheets && crops) {
            *sheets = cropped(*sheets);
        } else if (sheets && as.isAnimation()) {
            sheets->notes.prepend(durationNote(*sheets, progress));
        }
        return sheets;
    };
}

} // namespace stepboard
