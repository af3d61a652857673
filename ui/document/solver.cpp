#include "ui/document/solver.h"

#include "ui/files/messages.h"
#include "ui/problems/problems.h"

namespace stepboard {

Outcome<Solver::Result> Solver::Job::operator()(const Progress& progress) const {
    Result result{parsed ? parsed : std::make_shared<const ParsedText>(readCases(file, options)), caseIndex};
    const std::vector<Case>& cases = result.parsed->cases;
    if (!cases.empty()) {
        result.caseIndex = std::min(caseIndex, countOf(cases) - 1);
        progress.throwIfCancelled();
        if (const Case& chosen = cases[result.caseIndex]; !chosen.error) {
            result.scene = uiOf(*result.parsed->problem).solveWith(chosen.input, settings, progress);
        }
    }
    return result;
}

void Solver::clear() {
    setInput({}, {}, 0);
    worker_.cancel();
    state_ = State::Empty;
}

void Solver::setInput(InputFile file, ReadOptions options, int caseIndex) {
    job_ = {.file = std::move(file), .options = std::move(options), .caseIndex = caseIndex};
    setProblem(job_.options.problem);
    parsed_.reset();
    scene_.reset();
    state_ = State::Solving;
}

void Solver::setEditedInput(InputFile file, std::size_t insertedBytes, const Problem* readAs) {
    const bool isBegun = file.text->size() > 2;
    if (detection_ != Detection::Off && readAs) {
        job_.options.problem = readAs;
    } else if (detection_ != Detection::Off && (!isBegun || 2 * insertedBytes > file.text->size())) {
        // A new text may be any problem.
        job_.options.problem = nullptr;
        detection_ = isBegun ? Detection::Once : Detection::Always;
    }
    job_.file = std::move(file);
    job_.parsed.reset();
    state_ = State::Solving;
}

void Solver::setProblem(const Problem* problem) {
    job_.options.problem = problem;
    job_.parsed.reset();
    detection_ = problem ? Detection::Off : Detection::Once;
}

void Solver::setCase(int index) {
    job_.caseIndex = index;
    if (const Case* chosen = currentCase(); chosen && chosen->error) {
        scene_.reset();
    }
}

void Solver::solve(const Settings& settings) {
    if (state_ == State::Empty) {
        return;
    }
    state_ = State::Solving;
    job_.settings = settings;
    worker_.run(isQuick(*text()), job_, std::bind_front(&Solver::accept, this));
}

void Solver::cancel() {
    if (worker_.isBusy()) {
        worker_.cancel();
        state_ = State::Cancelled;
        Q_EMIT stopped();
    }
}

void Solver::accept(const Outcome<Result>& result) {
    if (!result) {
        state_ = State::Cancelled;
        Q_EMIT warned(result.error().message);
        Q_EMIT stopped();
        return;
    }
    const ScenePtr previous = scene_;
    if (!previous && result->caseIndex != caseIndex()) {
        Q_EMIT warned(noSuchCaseMessage(caseIndex(), *result->parsed));
    }
    parsed_ = job_.parsed = result->parsed;
    state_ = result->scene ? State::Ready : State::Broken;
    // A broken case may swallow the cases after it. The index is kept, so that the edited case comes back.
    if (result->scene || !previous) {
        job_.caseIndex = result->caseIndex;
    }
    if (result->scene) {
        scene_ = result->scene;
        if (detection_ == Detection::Once) {
            job_.options.problem = parsed_->problem;
        }
    }
    Q_EMIT solved(previous);
}

const Case* Solver::currentCase() const {
    return parsed_ && caseIndex() < countOf(parsed_->cases) ? &parsed_->cases[caseIndex()] : nullptr;
}

const Diagnostic* Solver::error() const {
    if (const Case* current = currentCase(); current && current->error) {
        return &*current->error;
    }
    return parsed_ ? parsed_->firstError() : nullptr;
}

bool Solver::isStale() const {
    return state_ == State::Cancelled || !currentCase() || currentCase()->error;
}

} // namespace stepboard
