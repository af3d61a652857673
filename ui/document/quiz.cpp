#include "ui/document/quiz.h"

#include "ui/base/text.h"

#include <QRandomGenerator>

namespace stepboard {
namespace {

ViewState withoutOverlay(ViewState view) {
    view.concealed = false;
    view.prompt.clear();
    view.cellMarkers.clear();
    return view;
}

} // namespace

Quiz::Quiz(const Scene& scene, ViewState start, const QString& kind, Tally& tally)
    : exercises_(scene.exercises()), start_(std::move(start)), tally_(tally) {
    ask(kind);
}

void Quiz::ask(const QString& kind) {
    kind_ = exercises_->kindOrFirst(kind.isEmpty() ? exercises_->preferredKind(start_) : kind);
    pose(std::nullopt);
}

void Quiz::askAnother() {
    pose(QRandomGenerator::global()->generate64());
}

void Quiz::makeQuestion() {
    Random random(seed_.value_or(0));
    question_ = exercises_->question(kind_, start_, seed_ ? &random : nullptr);
}

void Quiz::pose(std::optional<std::uint64_t> seed) {
    seed_ = seed;
    makeQuestion();
    attempt_ = {};
    verdict_ = Verdict::Open;
    view_ = askedView();
    ++revision_;
}

void Quiz::setChosen(Cell cell, bool chosen) {
    std::erase(attempt_.cells, cell);
    if (chosen) {
        attempt_.cells.push_back(cell);
    }
}

void Quiz::check() {
    if (!attempt_.number.isEmpty()) {
        judge(attempt_.number.toLongLong() == question_.correctNumbers.front());
    } else if (!attempt_.cells.empty()) {
        judge(std::ranges::is_permutation(attempt_.cells, question_.correctCells));
    }
}

void Quiz::answerWith(int option) {
    judge(std::ranges::count(question_.correctNumbers, option) > 0);
}

void Quiz::reveal(Verdict verdict) {
    verdict_ = verdict;
    tally_.asked += verdict == Verdict::Skipped ? 0 : 1;
    tally_.right += verdict == Verdict::Right ? 1 : 0;
    view_ = withoutOverlay(question_.revealedView);
    ++revision_;
}

std::vector<CellMarker> Quiz::attemptMarks() const {
    std::vector<CellMarker> marks = question_.askedView.cellMarkers;
    for (const Cell cell : attempt_.cells) {
        marks.push_back({cell, CellMarker::Kind::Chosen});
    }
    if (attempt_.cursor) {
        marks.push_back({*attempt_.cursor, CellMarker::Kind::Cursor});
    }
    return marks;
}

QString Quiz::explanation() const {
    if (verdict_ == Verdict::Skipped) {
        return question_.explanation;
    }
    return (verdict_ == Verdict::Right ? Text::tr("Correct!") : Text::tr("Incorrect.")) + ' ' +
           question_.explanation;
}

ViewState Quiz::shownView(const Scene& scene) const {
    ViewState view = view_;
    if (!isAnswered()) {
        view.concealed = true;
        view.prompt = question_.prompt;
        view.cellMarkers = attemptMarks();
    } else if (view.position.step ==
               std::min(question_.revealedView.position.step, scene.track(view).length)) {
        // The explanation and its marks belong to one step.
        view.prompt = explanation();
        view.cellMarkers = question_.revealedViewFor(attempt_.cells).cellMarkers;
    }
    return view;
}

ViewState Quiz::askedView() const {
    return withoutOverlay(question_.askedView);
}

ViewState Quiz::viewAfter() const {
    ViewState view = isAnswered() && view_.settings == start_.settings ? view_ : start_;
    view.layers = start_.layers;
    return view;
}

} // namespace stepboard
