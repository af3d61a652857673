#include "engine/check/diagnosis.h"

#include <algorithm>

namespace stepboard {
namespace {

using Symptom = KnownMistake::Symptom;

constexpr int matchesToNameAMistake = 12;
constexpr int minPassesForResourceMistake = 30;

/// A list of mistakes that the program may have made, which more runs narrow down.
class MistakeCandidates {
public:
    MistakeCandidates(Trials& trials, std::vector<std::string> ids) : trials_(trials), ids_(std::move(ids)) {}

    std::vector<std::string> narrow() {
        // Small inputs first: they are cheap to simulate and eliminate nearly all candidates.
        for (const bool small : {true, false}) {
            for (const Trial* trial : trials_.all()) {
                eliminate((trials_.sizeOf(*trial) <= smallSizes.high) == small ? trial : nullptr);
            }
        }
        // These expose every mistake, not only the candidates: the program may make another too.
        for (const AnyInput& input :
             ids_.empty() ? std::vector<AnyInput>() : trials_.inputsExposingMistakes(4)) {
            eliminate(trials_.runWithinBudget(input));
        }
        lookForOneMore();
        for (int round = 0; round < 3 * matchesToNameAMistake && !ids_.empty(); ++round) {
            const int size = smallSizes.low + round % smallSizes.size();
            if (trials_.count(RunVerdict::Wrong) < 2 * matchesToNameAMistake) {
                runDistinguishingInput(ids_.front(), {}, size);
            }
            eliminate(trials_.runWithinBudget(trials_.randomInput(size)));
        }
        return distinguishRemaining() && trials_.count(RunVerdict::Wrong) >= matchesToNameAMistake
                   ? ids_
                   : std::vector<std::string>();
    }

private:
    /// Removes the candidates that do not reproduce the trial's output. A crash gave no answer, and removes
    /// none.
    void eliminate(const Trial* trial) {
        std::erase_if(ids_, [&](const std::string& id) {
            return trial && trial->verdict != RunVerdict::Crash &&
                   judgeRun(trial->run, trials_.answerWithMistake(id, trial->input)) != RunVerdict::Passed;
        });
    }

    /// Runs an input on which the two mistakes differ. Returns false if it finds no such input.
    bool runDistinguishingInput(std::string_view one, std::string_view other, int size) {
        const std::optional<AnyInput> input = trials_.distinguishingInput(one, other, size);
        eliminate(input ? trials_.runWithinBudget(*input) : nullptr);
        return input.has_value();
    }

    /// Tests for one more mistake, which the first can hide on every input that was made for it alone.
    void lookForOneMore() {
        const std::string candidate = ids_.empty() ? std::string() : ids_.front();
        const std::vector<std::string_view> parts = splitCombination(candidate);
        for (const std::string& combination : trials_.checking().combinations(trials_.reference())) {
            const std::vector<std::string_view> more = splitCombination(combination);
            const auto isIn = [&](std::string_view part) { return std::ranges::count(more, part) > 0; };
            if (!ids_.empty() && ids_.front() == candidate && more.size() == parts.size() + 1 &&
                std::ranges::all_of(parts, isIn)) {
                runDistinguishingInput(candidate, combination, smallSizes.low + 2);
            }
        }
    }

    /// Runs inputs on which the remaining candidates differ. Returns false if two different ones are left,
    /// which happens when the program crashes on all those inputs.
    bool distinguishRemaining() {
        constexpr int maxTries = 24;
        for (int alike = 1, tries = 0; alike < countOf(ids_);) {
            if (!runDistinguishingInput(ids_.front(), ids_[alike], smallSizes.low + tries % 3)) {
                ++alike;
            } else if (alike = 1; ++tries == maxTries) {
                return false;
            }
        }
        return true;
    }

    Trials& trials_;
    std::vector<std::string> ids_;
};

} // namespace

std::vector<std::string> diagnoseWrongAnswer(Trials& trials) {
    std::vector<std::string> singles =
        MistakeCandidates(trials, trials.checking().wrongAnswerIds(trials.reference())).narrow();
    if (!singles.empty()) {
        return singles;
    }
    std::vector<std::string> combinations =
        MistakeCandidates(trials, trials.checking().combinations(trials.reference())).narrow();
    combinations.resize(std::min<std::size_t>(combinations.size(), 1));
    return combinations;
}

std::vector<std::string> diagnoseResourceLimit(const Trials& trials, const Trial& failure) {
    std::vector<std::string> named;
    for (const KnownMistake& mistake : trials.checking().mistakes(trials.reference())) {
        const bool fits =
            failure.verdict == RunVerdict::Timeout
                ? mistake.symptom == Symptom::TooSlow && trials.sizeOf(failure) <= mistake.maxTimeoutSize
                : mistake.symptom == Symptom::StackOverflow && failure.run.overflowedStack;
        if (fits && trials.sizeOf(failure) > smallSizes.high &&
            trials.count(RunVerdict::Passed) >= minPassesForResourceMistake) {
            named.emplace_back(mistake.id);
        }
    }
    return named;
}

} // namespace stepboard
