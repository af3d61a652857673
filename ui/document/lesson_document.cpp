#include "ui/document/lesson_document.h"

#include "ui/base/text.h"
#include "ui/files/saving.h"
#include "ui/lesson/lesson_file.h"
#include "ui/problems/problems.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace stepboard {
namespace {

/// Starts the merge key of each change to the ink.
constexpr const char* inkChange = "ink ";

/// Returns whether two slides differ at most in their texts, and in which parts of the page are shown.
bool showAlike(const Slide& one, Slide other) {
    const bool hasSamePanels = one.view.base.parts.panels == other.view.base.parts.panels;
    other.view.base.parts = one.view.base.parts;
    return hasSamePanels && one.challenge == other.challenge && one.input == other.input &&
           one.problem == other.problem && one.view == other.view && one.question == other.question &&
           one.isGame == other.isGame && one.vote == other.vote && one.id == other.id &&
           (!one.hasQuestionOrVote() || one.endStep == other.endStep);
}

} // namespace

/// Swaps in a whole lesson. Slides share their inputs, so a copy is cheap.
class LessonDocument::Change final : public QUndoCommand {
public:
    Change(LessonDocument& document, Lesson after, int shown, QString mergeKey)
        : document_(document), other_(std::move(after)), before_(document.slideIndex()), after_(shown),
          mergeKey_(std::move(mergeKey)) {
        setText(mergeKey_);
    }

    void redo() override { document_.setLesson(std::exchange(other_, document_.lesson_), after_); }
    void undo() override { document_.setLesson(std::exchange(other_, document_.lesson_), before_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Change*>(command);
        return next.mergeKey_ == mergeKey_ && next.before_ == before_;
    }

private:
    LessonDocument& document_;
    Lesson other_;
    int before_;
    int after_;
    QString mergeKey_;
};

LessonDocument::LessonDocument(Presentation& presentation)
    : SceneDocument(ContentKind::Lesson), presentation_(presentation) {
    connect(&viewer(), &Viewer::viewChanged, this, &LessonDocument::storeViewEdit);
    connect(&viewer().player(), &Player::playbackChanged, this, &LessonDocument::storeViewEdit,
            Qt::QueuedConnection);
    connect(this, &SceneDocument::textChanged, this, [this] { viewBeforeEdit_.reset(); });
    connect(&file(), &TrackedFile::saveFailed, this, &LessonDocument::showBrokenSlide);
    connect(&presentation, &Presentation::started, this, [this] {
        if (isPresented()) {
            presentation_.runClockFor(*this);
            if (wasScrubbed_) {
                showSlide(slideIndex());
            }
            showCodeAsSlideSays();
        }
    });
    connect(&presentation, &Presentation::ended, this, [this](const SceneDocument* document) {
        if (document == this && slide()) {
            show(position()); // The editor shows the stored view, whatever was done while presenting.
        }
    });
}

QString LessonDocument::title() const {
    if (!file().path().isEmpty()) {
        return QFileInfo(file().path()).fileName();
    }
    return lesson_.name().isEmpty() ? Text::tr("New lesson") : lesson_.name();
}

QString LessonDocument::suggestedFileName() const {
    return file().path().isEmpty() ? safeFileName(title()) + ".stepboard" : title();
}

QString LessonDocument::pathToSave(const QString& typed) const {
    return isLessonPath(typed) ? typed : typed + ".stepboard";
}

Draft LessonDocument::draft() const {
    Draft described = Document::draft();
    described.slide = slideIndex();
    return described;
}

void LessonDocument::restore(const Draft& draft) {
    connect(&file(), &TrackedFile::draftLoaded, this, [this, index = draft.slide] { showSlide(index); });
    Document::restore(draft);
}

void LessonDocument::setOpenForm(SlideForm form) {
    if (std::exchange(openForm_, form) != form) {
        Q_EMIT statusChanged();
    }
}

void LessonDocument::showBrokenSlide() {
    const auto find = [slides = lesson_.slides](const Progress&) -> Outcome<int> {
        const auto broken = std::ranges::find_if(slides, [](const Slide& each) { return !each.readInput(); });
        return broken == slides.end() ? Outcome<int>(Failure{}) : static_cast<int>(broken - slides.begin());
    };
    Worker::runOnce(this, find, [this](const Outcome<int>& index) {
        if (index) {
            showSlide(*index);
            setOpenForm(SlideForm::Figure);
        }
    });
}

void LessonDocument::initContent(const Content& content) {
    lesson_ = std::get<Lesson>(content);
    showSlide(0);
    QStringList all = notices();
    for (int index = 1; index < countOf(lesson_.slides); ++index) {
        all << lesson_.slides[index].settingWarnings(index + 1);
    }
    setNotices(all);
}

void LessonDocument::replaceContent(const Content& content) {
    history().push(new Change(*this, std::get<Lesson>(content), slideIndex(), {}));
}

void LessonDocument::setLesson(Lesson lesson, int index) {
    const bool keepsView = ignoresViewChanges_ || (slide() && index < countOf(lesson.slides) &&
                                                   showAlike(*slide(), lesson.slides[index]));
    if (!keepsView) {
        pauseWithoutEdit();
    }
    lesson_ = std::move(lesson);
    cursor_.setIndex(cursor_.startOf(index).slide);
    if (!keepsView) {
        showSlide(index);
    }
}

TextChange::Snapshot LessonDocument::text() const {
    static const auto empty = std::make_shared<const std::string>();
    return slide() && slide()->problem ? slide()->input : empty;
}

void LessonDocument::storeText(TextChange::Snapshot text) {
    Slide& edited = lesson_.slides[slideIndex()];
    edited.input = std::move(text);
    edited.view.allowsOutOfRange = true; // Its step and cell may be gone.
    if (!edited.view.originalGrid && scene()) {
        edited.view.originalGrid = scene()->grid().cells;
    }
}

std::function<void()> LessonDocument::returnToText() {
    return [this, index = slideIndex()] {
        if (slideIndex() != index) {
            showSlide(index);
        }
    };
}

bool LessonDocument::hasSpaceFor(const TextEdit& edit) const {
    const std::string_view removed = std::string_view(*text()).substr(edit.span.offset, edit.span.length);
    const qint64 growth = estimateStoredSize(edit.text) - estimateStoredSize(removed);
    return growth <= 0 || estimateStoredSize(lesson_) + growth <= maxTextBytes;
}

bool LessonDocument::change(const std::function<void(Lesson&)>& apply, const QString& mergeKey,
                            std::optional<int> shown) {
    if (isLoading()) {
        return false;
    }
    Lesson after = lesson_;
    apply(after);
    if (const qint64 size = estimateStoredSize(after);
        size > maxTextBytes && size > estimateStoredSize(lesson_)) {
        setNotices({fill(Text::tr("that change was not made: %1"), tooLargeMessage())});
        return false;
    }
    history().push(new Change(*this, std::move(after), shown.value_or(slideIndex()), mergeKey));
    return true;
}

void LessonDocument::changeSlide(const std::function<void(Slide&)>& apply, const QString& mergeKey) {
    if (slide()) {
        change([&](Lesson& lesson) { apply(lesson.slides[slideIndex()]); }, mergeKey);
    }
}

bool LessonDocument::addSlides(std::vector<Slide> added) {
    const int index = slide() ? slideIndex() + 1 : 0;
    for (Slide& copy : added) {
        copy.id = Slide::newId();
    }
    return change(
        [&](Lesson& lesson) {
            lesson.slides.insert(lesson.slides.begin() + index, added.begin(), added.end());
        },
        {}, index);
}

void LessonDocument::duplicateSlide() {
    if (slide()) {
        addSlides({*slide()});
    }
}

void LessonDocument::moveSlide(int places) {
    const int target = slideIndex() + places;
    const auto move = [&](Lesson& lesson) {
        lesson.slides.erase(lesson.slides.begin() + slideIndex());
        lesson.slides.insert(lesson.slides.begin() + target, *slide());
    };
    if (places != 0 && target >= 0 && target < countOf(lesson_.slides)) {
        change(move, {}, target);
    }
}

void LessonDocument::deleteSlide() {
    if (slide()) {
        change([&](Lesson& lesson) { lesson.slides.erase(lesson.slides.begin() + slideIndex()); });
    }
}

ViewState LessonDocument::restingView() const {
    ViewState resting = viewer().storedView();
    if (!viewer().activity().game()) {
        resting.position = {resting.position.track, viewer().player().step()};
    }
    return resting;
}

void LessonDocument::storeViewEdit() {
    if (ignoresViewChanges_ || !isReady() || viewer().player().isPlaying()) {
        return;
    }
    // A question, or a vote's answer, moves the view by itself, and moves it back as it ends.
    if (viewer().activity().quiz() || viewer().activity().challenge() || viewer().activity().isRevealed()) {
        viewBeforeEdit_.reset();
        return;
    }
    const ViewState shown = restingView();
    const std::optional<ViewState> before = std::exchange(viewBeforeEdit_, shown);
    if (isSlidePreview() && before && *before != shown) {
        wasScrubbed_ = wasScrubbed_ || before->position != shown.position;
        Lesson after = lesson_;
        const QString kind = applyViewEdit(after.slides[slideIndex()], *solver().scene(), *before, shown);
        if (after.slides[slideIndex()] != *slide()) {
            const QScopedValueRollback storing(ignoresViewChanges_, true);
            history().push(new Change(*this, std::move(after), slideIndex(), kind));
        }
    }
}

std::optional<SlideSteps> LessonDocument::steps() const {
    if (!slide() || slide()->isHandsOn() || !solver().isReady()) {
        return std::nullopt;
    }
    return stepsOf(*slide(), *solver().scene());
}

void LessonDocument::setSteps(Step first, Step last, const QString& mergeKey) {
    changeSlide([&](Slide& changed) { stepboard::setSteps(changed, *solver().scene(), first, last); },
                mergeKey);
}

void LessonDocument::setInk(Ink ink, bool continues) {
    strokes_ += continues ? 0 : 1;
    if (slide()) {
        Lesson after = lesson_;
        after.slides[slideIndex()].ink = std::move(ink);
        history().push(
            new Change(*this, std::move(after), slideIndex(), inkChange + QString::number(strokes_)));
    }
}

bool LessonDocument::canUndoInk() const {
    return history().undoText().startsWith(inkChange);
}

void LessonDocument::undoInk() {
    if (canUndoInk()) {
        history().undo();
    }
}

bool LessonDocument::hasInkOnAnyPage() const {
    return std::ranges::any_of(lesson_.slides, [](const Slide& each) { return !each.ink.isEmpty(); });
}

void LessonDocument::eraseAllInk() {
    change(
        [](Lesson& lesson) { std::ranges::for_each(lesson.slides, [](Slide& each) { each.ink.clear(); }); },
        inkChange + QString::number(++strokes_));
}

void LessonDocument::chooseProblem(const Problem* problem) {
    if (problem && problem != solver().chosenProblem()) {
        changeSlide([&](Slide& changed) { changed = changed.withFigure(&uiOf(*problem), changed.input); });
    }
}

void LessonDocument::chooseSetting(const Setting& setting, const QString& value) {
    // In the editor a setting edits the slide's own view, so a question's view gives way to that.
    if (isSlidePreview() && (viewer().activity().quiz() || viewer().activity().isRevealed())) {
        showSlide(slideIndex());
        viewer().start({});
    }
    SceneDocument::chooseSetting(setting, value);
}

void LessonDocument::setCamera(const Camera& camera) {
    if (!isSlidePreview() || !(viewer().activity().quiz() || viewer().activity().game())) {
        SceneDocument::setCamera(camera);
        return;
    }
    // A question or a game derives its view from the slide's, so the editor changes that and starts it again.
    ViewState moved = viewer().storedView();
    moved.camera = camera;
    changeSlide(
        [&](Slide& changed) { applyViewEdit(changed, *solver().scene(), viewer().storedView(), moved); },
        "camera");
}

void LessonDocument::pauseWithoutEdit() {
    const QScopedValueRollback quiet(ignoresViewChanges_, true);
    viewer().player().pause();
}

void LessonDocument::show(const LessonPosition& position) {
    pauseWithoutEdit(); // A glide must not run on into the next slide.
    cursor_.moveTo(position);
    wasScrubbed_ = false;
    setNotices(slide() ? slide()->settingWarnings(slideIndex() + 1) : QStringList());
    if (!slide()) {
        showNoInput();
        return;
    }
    const Activity::Plan plan = cursor_.planAt(position.stage, SlideSequence(*slide()));
    if (slide()->problem) {
        ViewRequest request = viewRequestAt(*slide(), position.stage);
        request.base.parts = {.panels = request.base.parts.panels}; // A question's text depends on them.
        if (request.base.codeLanguage == ViewState{}.codeLanguage) {
            request.base.codeLanguage = view().codeLanguage;
        }
        showInput({}, {.problem = &slide()->problem->engine(), .view = request}, plan);
    } else {
        showNoInput();
        viewer().start(plan);
    }
    showCodeAsSlideSays();
}

void LessonDocument::showCodeAsSlideSays() {
    if (isPresented()) {
        presentation_.setShowsCode(slide() && slide()->view.base.parts.code);
    }
}

void LessonDocument::advance(int direction) {
    const std::optional<LessonPosition> next = neighbour(direction);
    const bool revealsItem =
        next && next->slide == slideIndex() && next->stage.textStop > position().stage.textStop;
    if ((!revealsItem && viewer().setRevealed(direction > 0)) || !next) {
        return;
    }
    if (next->slide != slideIndex() || (slide()->problem && !isReady())) {
        show(*next);
    } else {
        moveWithinSlide(next->stage);
    }
}

void LessonDocument::moveWithinSlide(const SlideStage& stage) {
    const SlideStage before = position().stage;
    const SlideSequence order = cursor_.sequence(revealsByItem());
    cursor_.moveTo({slideIndex(), stage});
    const QScopedValueRollback quiet(ignoresViewChanges_, true); // Going through a slide does not edit it.
    if (stage.textStop == before.textStop) {
        if (viewer().activity().tool() != ToolKind::Inspect) {
            viewer().start({});
        }
        if (stage.step != before.step) {
            const std::optional<Cell> selection = view().selection;
            viewer().player().stepBy(static_cast<int>(stage.step - viewer().player().step()));
            if (slide()->view.select) {
                viewer().changeView([&](ViewState& view) { view.selection = selection; });
            }
        }
        if (order.showsQuestion(stage)) {
            viewer().start(cursor_.planAt(stage, order));
        }
    }
    viewBeforeEdit_ = isReady() && !viewer().activity().quiz() ? std::optional(restingView()) : std::nullopt;
    Q_EMIT pageChanged();
}

bool LessonDocument::hasPage() const {
    const bool hidesError = isPresented() && solver().state() == Solver::State::Broken;
    return scene() || (slide() && (!slide()->problem || hidesError));
}

PageText LessonDocument::pageText() const {
    if (!slide()) {
        return {};
    }
    return {slide()->title.get(), slide()->note.get(), cursor_.sideText(revealsByItem()),
            slide()->pageStyle()};
}

QString LessonDocument::pageNumber() const {
    return slide() ? fill("%1 / %2", slideIndex() + 1, lesson_.slides.size()) : QString();
}

ViewState LessonDocument::pageView() const {
    ViewState shown = SceneDocument::pageView();
    if (slide() && !viewer().activity().challenge()) {
        shown.parts = slide()->view.base.parts;
        shown.isExperiment = slide()->controlsFormula();
        shown.parts.answerButton = false;
        shown.parts.code = shown.parts.code && isSlidePreview();
    }
    return shown;
}

const ProblemUi* LessonDocument::problem() const {
    const std::vector<Slide>& slides = lesson_.slides;
    for (int distance = 0; distance < countOf(slides); ++distance) {
        for (const int index : {slideIndex() - distance, slideIndex() + distance}) {
            if (index >= 0 && index < countOf(slides) && slides[index].problem) {
                return slides[index].problem;
            }
        }
    }
    return nullptr;
}

} // namespace stepboard
