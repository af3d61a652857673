#include "ui/document/lesson_document.h"

#include "ui/base/text.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/view_edit.h"
#include "ui/problems/problems.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace stepboard {
namespace {

/// Starts the name of each change to the ink.
constexpr const char* inkChange = "ink ";

/// Whether they differ at most in the words and the code beside the picture.
bool showAlike(const Slide& one, Slide other) {
    other.view.base.parts = one.view.base.parts;
    return one.input == other.input && one.problem == other.problem && one.view == other.view &&
           one.question == other.question && one.plays == other.plays && one.vote == other.vote &&
           one.id == other.id && (!one.asks() || one.until == other.until);
}

} // namespace

/// Swaps in a whole lesson. Slides share their inputs, so a copy is cheap.
class LessonDocument::Change final : public QUndoCommand {
public:
    Change(LessonDocument& document, Lesson after, int shown, QString words)
        : document_(document), other_(std::move(after)), before_(document.current_), after_(shown),
          words_(std::move(words)) {
        setText(words_);
    }

    void redo() override { document_.turnTo(std::exchange(other_, document_.lesson_), after_); }
    void undo() override { document_.turnTo(std::exchange(other_, document_.lesson_), before_); }
    int id() const override { return words_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Change*>(command);
        return next.words_ == words_ && next.before_ == before_;
    }

private:
    LessonDocument& document_;
    Lesson other_;
    int before_;
    int after_;
    QString words_;
};

LessonDocument::LessonDocument() {
    connect(this, &Document::viewChanged, this, &LessonDocument::storeViewEdit);
    connect(&player(), &Player::changed, this, &LessonDocument::storeViewEdit, Qt::QueuedConnection);
    connect(this, &Document::textChanged, this, [this] {
        storedView_.reset();
        if (slide() && slide()->problem && slide()->input != text()) {
            lesson_.slides[current_].input = text();
            ViewRequest& view = lesson_.slides[current_].view;
            view.takesNearest = true; // Its step and cell may be gone.
            if (!view.madeFor && scene()) {
                view.madeFor = scene()->grid().cells;
            }
        }
    });
}

void LessonDocument::setContent(const Content& content) {
    lesson_ = std::get<Lesson>(content);
    lesson_.separatePictureNames();
    editing_ = lesson_.slides.empty();
    showSlide(0);
    QStringList all = notices();
    for (int index = 1; index < countOf(lesson_.slides); ++index) {
        all << lesson_.slides[index].notes(index + 1);
    }
    setNotices(all);
}

void LessonDocument::replaceContent(const Content& content) {
    Lesson lesson = std::get<Lesson>(content);
    lesson.separatePictureNames();
    history().push(new Change(*this, std::move(lesson), current_, {}));
}

void LessonDocument::turnTo(Lesson lesson, int index) {
    const bool staysOnShow = isStoringView_ || (slide() && index < countOf(lesson.slides) &&
                                                showAlike(*slide(), lesson.slides[index]));
    lesson_ = std::move(lesson);
    if (staysOnShow) {
        current_ = index;
        const QScopedValueRollback quiet(isStoringView_, true);
        Q_EMIT viewChanged(); // The ink may be another.
    } else {
        showSlide(index);
    }
}

std::function<void()> LessonDocument::wayBack() {
    return [this, index = current_] {
        if (current_ != index) {
            showSlide(index);
        }
    };
}

bool LessonDocument::hasRoomFor(const TextEdit& edit) const {
    const std::string_view removed = std::string_view(*text()).substr(edit.span.offset, edit.span.length);
    const qint64 growth = storedSize(edit.text) - storedSize(removed);
    return growth <= 0 || storedSize(lesson_) + growth <= maxTextBytes;
}

bool LessonDocument::change(const std::function<void(Lesson&)>& apply, const QString& words,
                            std::optional<int> shown) {
    if (state() == State::Loading) {
        return false;
    }
    Lesson after = lesson_;
    apply(after);
    if (const qint64 size = storedSize(after); size > maxTextBytes && size > storedSize(lesson_)) {
        setNotices({fill(Text::tr("that change was not made: %1"), tooLarge())});
        return false;
    }
    history().push(new Change(*this, std::move(after), shown.value_or(current_), words));
    return true;
}

void LessonDocument::changeSlide(const std::function<void(Slide&)>& apply, const QString& words) {
    if (slide()) {
        change(
            [&](Lesson& lesson) {
                apply(lesson.slides[current_]);
                lesson_.bringPicturesTo(lesson.slides[current_]);
            },
            words);
    }
}

bool LessonDocument::addSlides(std::vector<Slide> added) {
    const int index = slide() ? current_ + 1 : 0;
    for (Slide& copy : added) {
        copy.id = Slide::newId();
    }
    return change(
        [&](Lesson& lesson) {
            lesson.slides.insert(lesson.slides.begin() + index, added.begin(), added.end());
            lesson.separatePictureNames();
        },
        {}, index);
}

void LessonDocument::duplicateSlide() {
    if (slide()) {
        addSlides({*slide()});
    }
}

void LessonDocument::moveSlide(int places) {
    const int target = current_ + places;
    const auto move = [&](Lesson& lesson) {
        lesson.slides.erase(lesson.slides.begin() + current_);
        lesson.slides.insert(lesson.slides.begin() + target, *slide());
    };
    if (places != 0 && target >= 0 && target < countOf(lesson_.slides)) {
        change(move, {}, target);
    }
}

void LessonDocument::deleteSlide() {
    if (slide()) {
        change([&](Lesson& lesson) { lesson.slides.erase(lesson.slides.begin() + current_); });
    }
}

ViewState LessonDocument::restingView() const {
    ViewState resting = view();
    resting.position = {resting.position.track, player().step()};
    return resting;
}

void LessonDocument::storeViewEdit() {
    if (isStoringView_ || !isReady() || player().isPlaying() || activity().game()) {
        return;
    }
    // A question, or a vote's answer, moves the view by itself, and moves it back as it ends.
    if (activity().quiz() || activity().isRevealed()) {
        storedView_.reset();
        return;
    }
    const ViewState shown = restingView();
    const std::optional<ViewState> before = std::exchange(storedView_, shown);
    if (isPreviewed() && before && *before != shown) {
        Lesson after = lesson_;
        const QString kind = applyViewEdit(after.slides[current_], *scene(), *before, shown);
        if (after.slides[current_] != *slide()) {
            const QScopedValueRollback storing(isStoringView_, true);
            history().push(new Change(*this, std::move(after), current_, kind));
        }
    }
}

void LessonDocument::setInk(Ink ink, bool continues) {
    strokes_ += continues ? 0 : 1;
    if (slide()) {
        Lesson after = lesson_;
        after.slides[current_].ink = std::move(ink);
        history().push(new Change(*this, std::move(after), current_, inkChange + QString::number(strokes_)));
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

bool LessonDocument::hasInkAnywhere() const {
    return std::ranges::any_of(lesson_.slides, [](const Slide& each) { return !each.ink.isEmpty(); });
}

void LessonDocument::eraseAllInk() {
    change(
        [](Lesson& lesson) { std::ranges::for_each(lesson.slides, [](Slide& each) { each.ink.clear(); }); },
        inkChange + QString::number(++strokes_));
}

void LessonDocument::chooseProblem(const Problem* problem) {
    if (problem && problem != chosenProblem()) {
        changeSlide([&](Slide& changed) { changed = changed.withFigure(&uiOf(*problem), changed.input); });
    }
}

void LessonDocument::choose(const Setting& setting, const QString& value) {
    // A question has a view of its own, so in the editor it gives way to the slide's, which is what is
    // edited.
    if (isPreviewed() && (activity().quiz() || activity().isRevealed())) {
        showSlide(current_);
        activity().start({});
    }
    Document::choose(setting, value);
}

void LessonDocument::setEditing(bool editing) {
    if (editing && !editing_ && slide()) {
        editing_ = true;
        showSlide(current_); // The editor shows what is stored.
    }
    editing_ = editing;
    Q_EMIT changed();
}

void LessonDocument::setPresented(bool presented) {
    const Cue reached = cue();
    if (std::exchange(presented_, presented) && isPreviewed() && slide()) {
        showCue(reached);
    }
}

QString LessonDocument::title() const {
    if (!file().path().isEmpty()) {
        return QFileInfo(file().path()).fileName();
    }
    return lesson_.title.get().isEmpty() ? Text::tr("New lesson") : lesson_.title.get();
}

} // namespace stepboard
