// The half of `LessonDocument` that puts a slide on show, and follows the clicker through it.
#include "ui/base/text.h"
#include "ui/document/lesson_document.h"
#include "ui/lesson/slide_sheet.h"

#include <QScopedValueRollback>

namespace stepboard {

void LessonDocument::showSlide(int index) {
    const int nearest = std::max(0, std::min(index, countOf(lesson_.slides) - 1));
    showCue({nearest, lesson_.slides.empty() ? Beat{} : Script(lesson_.slides[nearest]).opening()});
}

void LessonDocument::showCue(const Cue& cue) {
    {
        const QScopedValueRollback quiet(isStoringView_, true);
        player().pause(); // A glide must not run on into the next slide.
    }
    current_ = cue.slide;
    wanted_ = cue.beat;
    setNotices(slide() ? slide()->notes(current_ + 1) : QStringList());
    if (!slide()) {
        showNothing();
        return;
    }
    if (slide()->problem) {
        ViewRequest request = requestAt(*slide(), wanted_);
        request.base.parts = {};
        if (request.base.codeLanguage == ViewState{}.codeLanguage) {
            request.base.codeLanguage = view().codeLanguage;
        }
        show({.file = {slide()->input}, .options = {&slide()->problem->engine()}}, request,
             planAt(wanted_, Script(*slide())));
    } else {
        showNothing();
        activity().start(planAt(wanted_, Script(*slide())));
    }
    Q_EMIT slideShown();
}

Activity::Plan LessonDocument::planAt(const Beat& beat, const Script& order) const {
    if (!order.poses(beat)) {
        return {.tool = slide()->plays ? ToolKind::Play : ToolKind::Inspect, .slide = slide()->id};
    }
    return {slide()->vote ? ToolKind::Vote : ToolKind::Predict, slide()->question,
            slide()->vote.value_or(Poll{}), slide()->id, beat.isRevealed};
}

const SlideWords& LessonDocument::words() const {
    if (!words_ || !words_->areOf(*slide())) {
        words_.emplace(*slide());
    }
    return *words_;
}

Script LessonDocument::script() const {
    Step length = state() == State::Broken ? 0 : lastStep;
    if (isReady() && !activity().isAsking()) {
        length = scene()->track(view()).length;
    }
    return Script(*slide(), words().stopCount(revealsByItem()), length);
}

LessonDocument::Cue LessonDocument::cue() const {
    if (!slide()) {
        return {};
    }
    const Script order = script();
    Beat beat = wanted_;
    beat.items = std::min(beat.items, order.closing().items);
    if (isReady() || !slide()->problem) {
        beat.step = order.hasRange() && !activity().isAsking() ? player().step() : order.closing().step;
        beat.isRevealed = activity().isRevealed();
    }
    return {current_, beat};
}

std::optional<LessonDocument::Cue> LessonDocument::cueBeside(int direction) const {
    if (!slide()) {
        return std::nullopt;
    }
    if (const auto beat = direction > 0 ? script().after(cue().beat) : script().before(cue().beat)) {
        return Cue{current_, *beat};
    }
    const int index = current_ + direction;
    if (index < 0 || index >= countOf(lesson_.slides)) {
        return std::nullopt;
    }
    const Script other(lesson_.slides[index]);
    return Cue{index, direction > 0 ? other.opening() : other.closing()};
}

void LessonDocument::advance(int direction) {
    const std::optional<Cue> next = cueBeside(direction);
    const bool revealsItem = next && next->slide == current_ && next->beat.items > cue().beat.items;
    if ((!revealsItem && activity().advance(direction)) || !next) {
        return;
    }
    if (next->slide != current_ || (slide()->problem && !isReady())) {
        showCue(*next);
    } else {
        moveTo(next->beat);
    }
}

void LessonDocument::moveTo(const Beat& beat) {
    const Beat before = cue().beat;
    const Script order = script();
    wanted_ = beat;
    // Where the clicker takes the view is no edit.
    const QScopedValueRollback quiet(isStoringView_, true);
    if (beat.items == before.items) {
        if (activity().tool() != ToolKind::Inspect) {
            activity().start({});
        }
        if (beat.step != before.step) {
            const std::optional<Cell> selection = view().selection;
            player().stepBy(static_cast<int>(beat.step - player().step()));
            if (slide()->view.select) {
                changeView([&](ViewState& view) { view.selection = selection; });
            }
        }
        if (order.poses(beat)) {
            activity().start(planAt(beat, order));
        }
    }
    storedView_ = isReady() && !activity().quiz() ? std::optional(restingView()) : std::nullopt;
    Q_EMIT viewChanged();
}

bool LessonDocument::hasPage() const {
    return scene() || (slide() && (!slide()->problem || (presented_ && state() == State::Broken)));
}

Heading LessonDocument::heading() const {
    if (!slide()) {
        return {};
    }
    return {slide()->title.get(), slide()->note.get(),
            words().asideAt(wanted_.items, revealsByItem(), activity().ballot())};
}

QString LessonDocument::counter() const {
    return slide() ? fill("%1 / %2", current_ + 1, lesson_.slides.size()) : QString();
}

ViewState LessonDocument::pageView() const {
    ViewState view = Document::pageView();
    if (slide()) {
        view.parts = slide()->view.base.parts;
        view.parts.code = view.parts.code && isPreviewed();
    }
    return view;
}

} // namespace stepboard
