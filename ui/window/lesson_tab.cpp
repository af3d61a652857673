#include "ui/window/lesson_tab.h"

#include "ui/controls/widgets.h"
#include "ui/lesson/lesson_file.h"
#include "ui/text/text.h"
#include "ui/window/slide_editor.h"

#include <QFileInfo>

namespace stepboard {

/// Swaps in a whole lesson. Slides share their inputs, so a copy is cheap.
class LessonTab::Change final : public QUndoCommand {
public:
    Change(LessonTab& tab, Lesson after, QString what)
        : tab_(tab), other_(std::move(after)), slide_(tab.current_), what_(std::move(what)) {}

    void redo() override {
        std::swap(tab_.lesson_, other_);
        if (std::exchange(done_, true)) {
            tab_.showSlide(slide_);
        }
    }
    void undo() override { redo(); }
    int id() const override { return what_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Change*>(next)->what_ == what_ &&
               static_cast<const Change*>(next)->slide_ == slide_;
    }

private:
    LessonTab& tab_;
    Lesson other_;
    int slide_;
    QString what_;
    bool done_ = false;
};

std::optional<Slide> slideOf(DocumentPage& page) {
    const Document& document = page.document();
    if (!document.scene()) {
        return std::nullopt;
    }
    const auto* predict = dynamic_cast<const PredictTool*>(&page.tool());
    Slide slide = slideOf(*document.scene(), predict ? predict->question().asked : document.view());
    slide.question = predict ? predict->questionKind() : QString();
    slide.plays = page.tool().kind() == Tool::Kind::Play;
    return slide;
}

LessonTab::LessonTab(Lesson lesson, QString path)
    : lesson_(std::move(lesson)), path_(std::move(path)), editing_(lesson_.slides.empty()) {
    connect(&history_, &QUndoStack::indexChanged, this, [this] {
        countEdit();
        refresh();
    });
    connect(&history_, &QUndoStack::cleanChanged, this, &Tab::changed);
    connect(&document(), &Document::solved, this, &LessonTab::startActivity, Qt::QueuedConnection);
    connect(this, &Tab::changed, this, [this] { notice_->setVisible(hasChangedInput()); });
    makeControls();
    showSlide(0);
}

void LessonTab::makeControls() {
    picker_ = optionBox("slide-picker", Text::tr("Slide"), {});
    picker_->setMaxVisibleItems(20);
    picker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker_->setMinimumContentsLength(32);
    connect(picker_, &QComboBox::activated, this, &LessonTab::showSlide);
    editButton_ = textButton("edit-slides", Text::tr("Edit slides"), [this] { setEditing(!editing_); });
    editButton_->setCheckable(true);
    bar_ = new QWidget;
    QHBoxLayout* controls = rowOf(
        {editButton_, nullptr, textButton("previous-slide", Text::tr("Previous"), [this] { advance(-1); }),
         picker_, textButton("next-slide", Text::tr("Next"), [this] { advance(1); }), nullptr});
    controls->setContentsMargins(12, 6, 12, 6);
    tightColumn(bar_)->addLayout(controls);
    bar_->layout()->addWidget(hairline());
    notice_ = notice(
        "changed-input",
        plainLabel(Text::tr("You have changed this slide's input. It goes back when you leave the slide.")),
        {textButton("keep-input", Text::tr("Keep it"), [this] { keepView(); })});
    bar_->layout()->addWidget(notice_);
    column().insertWidget(0, bar_);

    editor_ = new SlideEditor(*this);
    row().insertWidget(0, editor_);
    QLabel* hint = plainLabel(Text::tr("This lesson has no slides. Open an input, set up a view, and choose "
                                       "“Add This View to the Lesson” in the Lesson menu."),
                              QPalette::PlaceholderText);
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(40);
    setTextSize(hint, metrics::answer);
    row().addWidget(emptyHint_ = hint, 1);
}

void LessonTab::rebuild() {
    Tab::rebuild();
    qDeleteAll(QList<QWidget*>{bar_, editor_, emptyHint_});
    makeControls();
    hasChangedInput() ? refresh() : showSlide(current_);
}

void LessonTab::showSlide(int index) {
    current_ = Range{0, countOf(lesson_.slides) - 1}.clamp(index);
    page().setTool(Tool::Kind::Inspect);
    if (!lesson_.slides.empty()) {
        const Slide& slide = lesson_.slides[current_];
        const Problem& problem = slide.problem->engine();
        activityPending_ = true;
        staging_.showsCode = slide.view.base.parts.code;
        ViewRequest view = slide.view;
        view.base.parts = {};
        // Until the question is asked, nothing may give its answer away.
        view.base.concealed = slide.plays || !slide.question.isEmpty();
        document().setText(title(), problem.write(slide.input), {&problem, 0, view});
        startActivity();
    }
    refresh();
}

void LessonTab::startActivity() {
    if (!activityPending_ || !document().isEditable() || lesson_.slides.empty()) {
        return;
    }
    activityPending_ = false;
    const Slide& slide = lesson_.slides[current_];
    document().changeView([&](ViewState& view) {
        view.concealed = false;
        view.codeLanguage = slide.view.base.codeLanguage == ViewState{}.codeLanguage
                                ? view.codeLanguage
                                : slide.view.base.codeLanguage;
    });
    if (slide.plays || !slide.question.isEmpty()) {
        page().setTool(slide.plays ? Tool::Kind::Play : Tool::Kind::Predict, slide.question);
    }
    refresh();
}

void LessonTab::refresh() {
    const bool empty = lesson_.slides.empty();
    current_ = Range{0, countOf(lesson_.slides) - 1}.clamp(current_);
    std::vector<Option> options;
    options.reserve(lesson_.slides.size());
    for (int index = 0; index < countOf(lesson_.slides); ++index) {
        options.push_back({QString::number(index), labelOf(lesson_, index)});
    }
    setOptions(picker_, options);
    picker_->setCurrentIndex(current_);
    editButton_->setChecked(editing_);
    bar_->setVisible(!staging_.presenting);
    editor_->setVisible(editing_ && !staging_.presenting);
    editor_->refresh();
    emptyHint_->setVisible(empty);
    page().setVisible(!empty);
    page().setPanels(editing_ ? PanelsShown{panels_.input && width() > 1300, false} : panels_);
    staging_.title = empty ? QString() : lesson_.slides[current_].title.get();
    staging_.note = empty ? QString() : lesson_.slides[current_].note.get();
    staging_.counter = fill("%1 / %2", current_ + 1, lesson_.slides.size());
    page().setStaging(staging_);
    Q_EMIT changed();
}

void LessonTab::change(const QString& what, const std::function<void(Lesson&)>& apply) {
    Lesson after = lesson_;
    apply(after);
    history_.push(new Change(*this, std::move(after), what));
}

void LessonTab::addSlide(const Slide& slide) {
    const int index = std::min(current_ + 1, countOf(lesson_.slides));
    change({}, [&](Lesson& lesson) { lesson.slides.insert(lesson.slides.begin() + index, slide); });
    showSlide(index);
}

void LessonTab::moveSlide(int places) {
    if (const int target = current_ + places;
        places != 0 && target >= 0 && target < countOf(lesson_.slides)) {
        change({}, [&](Lesson& lesson) {
            lesson.slides.erase(lesson.slides.begin() + current_);
            lesson.slides.insert(lesson.slides.begin() + target, lesson_.slides[current_]);
        });
        current_ = target;
        refresh();
    }
}

void LessonTab::deleteSlide() {
    if (!lesson_.slides.empty()) {
        change({}, [&](Lesson& lesson) { lesson.slides.erase(lesson.slides.begin() + current_); });
        showSlide(current_);
    }
}

std::optional<Slide> LessonTab::slideOnShow() const {
    if (lesson_.slides.empty() || !document().isEditable()) {
        return std::nullopt;
    }
    const Slide& old = lesson_.slides[current_];
    Slide slide = *slideOf(page());
    slide.title = old.title;
    slide.note = old.note;
    slide.view.base.parts = old.view.base.parts;
    // Changing the input ends a question or a game, but not for good.
    if (hasChangedInput() && !slide.plays && slide.question.isEmpty()) {
        slide.plays = old.plays;
        slide.question = old.question;
    }
    return slide;
}

void LessonTab::keepView() {
    if (const std::optional<Slide> slide = slideOnShow()) {
        change({}, [&](Lesson& lesson) { lesson.slides[current_] = *slide; });
        showSlide(current_);
    }
}

void LessonTab::setActivity(bool plays, const QString& question) {
    if (hasChangedInput()) {
        keepView();
    }
    change({}, [&](Lesson& lesson) {
        lesson.slides[current_].plays = plays;
        lesson.slides[current_].question = question;
    });
    showSlide(current_);
}

void LessonTab::setEditing(bool editing) {
    editing_ = editing;
    refresh();
}

/// What was typed into the slide's input is undone first.
QUndoStack& LessonTab::history() {
    return Tab::history().canUndo() || (Tab::history().canRedo() && !history_.canUndo()) ? Tab::history()
                                                                                         : history_;
}

QString LessonTab::title() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return lesson_.title.get().isEmpty() ? Text::tr("New lesson") : lesson_.title.get();
}

Outcome<> LessonTab::save(const QString& path) {
    const QString target = QFileInfo(path).absoluteFilePath();
    if (hasChangedInput()) {
        if (!document().isEditable()) {
            return Failure{Text::tr("This slide's input has an error, or is still being solved. Mend it or "
                                    "undo it, and save again.")};
        }
        keepView();
    }
    Outcome<> saved = saveLesson(lesson_, target);
    if (saved) {
        path_ = target;
        history_.setClean();
        Q_EMIT changed();
    }
    return saved;
}

QString LessonTab::suggestedName() const {
    return path_.isEmpty() ? safeFileName(title()) + ".stepboard" : title();
}

Draft LessonTab::draft() const {
    Lesson lesson = lesson_;
    if (const std::optional<Slide> slide = slideOnShow(); slide && hasChangedInput()) {
        lesson.slides[current_] = *slide;
    }
    return {title(), path_, true, toJson(lesson)};
}

void LessonTab::setPanels(PanelsShown panels) {
    panels_ = panels;
    refresh();
}

void LessonTab::setStaging(const FigureView::Staging& staging) {
    const bool slideDecides = !staging_.presenting && !lesson_.slides.empty();
    staging_ = staging;
    staging_.showsCode = slideDecides ? lesson_.slides[current_].view.base.parts.code : staging.showsCode;
    refresh();
}

/// The list of slides may have taken the input's place.
void LessonTab::focusInput() {
    setEditing(lesson_.slides.empty());
    Tab::focusInput();
}

void LessonTab::advance(int direction) {
    const int target = current_ + direction;
    if ((direction < 0 || !page().tool().advance()) && target >= 0 && target < countOf(lesson_.slides)) {
        showSlide(target);
    }
}

} // namespace stepboard
