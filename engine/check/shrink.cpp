#include "engine/check/shrink.h"

#include "engine/input/parsed_text.h"

#include <limits>
#include <tuple>

namespace stepboard {
namespace {

/// A failing input of more lines than this cannot be read at a glance.
constexpr int maxLinesToShow = 12;

bool failsTheSameWay(const Trial* trial, const Trial& found) {
    return trial && trial->verdict == found.verdict && trial->run.ranOutOfMemory == found.run.ranOutOfMemory;
}

/// Moves to simpler inputs for as long as one fails in the same way. Inputs are compared by size, then by the
/// length of their text, then by the text.
class Shrinker {
public:
    Shrinker(Trials& trials, const Trial& start) : trials_(trials), best_(&start) {}

    /// Tries the input. Returns true if it becomes the new best, or if the budget is spent.
    bool offer(const AnyInput& input) {
        const auto rankOf = [&](const AnyInput& each, std::string_view text) {
            return std::tuple(trials_.checking().sizeOf(each), text.size(), text);
        };
        const bool isSimpler =
            rankOf(input, trials_.problem().write(input)) < rankOf(best_->input, best_->text);
        const Trial* trial = isSimpler ? trials_.runWithinBudget(input) : nullptr;
        best_ = failsTheSameWay(trial, *best_) ? trial : best_;
        return trials_.isBudgetSpent() || best_ == trial;
    }

    void offerUntilOneIsTaken(const std::vector<AnyInput>& inputs) {
        for (auto input = inputs.begin(); input != inputs.end() && !offer(*input); ++input) {
        }
    }

    const Trial& finish() {
        for (const Trial* before = nullptr; best_ != before && !trials_.isBudgetSpent();) {
            before = best_;
            trials_.checking().simplify(best_->input, [this](const AnyInput& input) { return offer(input); });
        }
        return *best_;
    }

    const Trial& best() const { return *best_; }

private:
    Trials& trials_;
    const Trial* best_;
};

/// Applies the largest simplification again and again, and returns the results, the smallest first.
std::vector<AnyInput> simplificationChain(const Checking& checking, AnyInput input) {
    constexpr int maxChainLength = 40;
    std::vector<AnyInput> chain;
    for (int rung = 0; rung < maxChainLength && countOf(chain) == rung; ++rung) {
        checking.simplify(input, [&](const AnyInput& simpler) {
            chain.insert(chain.begin(), simpler);
            return true;
        });
        input = chain.empty() ? input : chain.front();
    }
    return chain;
}

} // namespace

const Trial& shrink(Trials& trials, const Trial& found) {
    const Checking& checking = trials.checking();
    Shrinker descent(trials, found);
    // A fresh tiny input may fail where no small step from this one does.
    descent.offerUntilOneIsTaken(checking.tinyInputs());
    if (found.run.hitResourceLimit()) {
        // Each such failure takes the whole time limit, so the search starts at the smallest input and fails
        // only once. The sizes are far apart, so the result depends little on the machine.
        descent.offerUntilOneIsTaken(simplificationChain(checking, descent.best().input));
        return descent.best();
    }
    for (const AnyInput& input : trials.inputsExposingMistakes(1)) {
        descent.offer(input);
    }
    const Trial& best = descent.finish();
    if (std::ranges::count(best.text, '\n') <= maxLinesToShow) {
        return best;
    }
    // A larger size may show the same bug in fewer lines.
    trials.setBudget(budgetPerStage);
    for (const AnyInput& input :
         checking.extremeInputs(checking.groups().back().sizes.high, trials.random())) {
        if (trials.problem().write(input).size() < best.text.size()) {
            if (const Trial* trial = trials.runWithinBudget(input); failsTheSameWay(trial, found)) {
                return Shrinker(trials, *trial).finish();
            }
        }
    }
    return best;
}

AnyInput exampleOfMistake(const Problem& problem, const KnownMistake& mistake) {
    if (mistake.symptom != KnownMistake::Symptom::WrongAnswer) {
        Random random(1);
        return problem.generators().front().generate(mistake.exampleSize, random);
    }
    // The engine with that mistake stands in for a program.
    const Runner runner = [&](const std::string& text) {
        const Problem* only = &problem;
        const ParsedText parsed = read(std::make_shared<const std::string>(text), {&only, 1}, {only});
        return Run{.output =
                       formatAnswer(problem.answerWithMistake(mistake.id, parsed.cases.front().input, {}))};
    };
    const Progress progress;
    Trials trials(problem, {}, runner, 1, progress);
    const AnyInput first = Trials(trials).distinguishingInput(mistake.id, {}, 1).value();
    trials.setBudget(std::numeric_limits<int>::max());
    return shrink(trials, trials.runOn(first)).input;
}

} // namespace stepboard
