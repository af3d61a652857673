#include "engine/check/diagnosis.h"

#include <algorithm>

namespace stepboard {
namespace {

using Symptom = KnownMistake::Symptom;

constexpr int matchesToNameAMistake = 12;
constexpr int passesToBlameTheSize = 30;

/// A list of mistakes that the program may have made, which more runs narrow down.
class Suspects {
public:
    Suspects(Trials& trials, std::vector<std::string> ids) : trials_(trials), ids_(std::move(ids)) {}

    std::vector<std::string> narrow() {
        // Small inputs first: they are cheap to simulate and eliminate nearly all candidates.
        for (const bool small : {true, false}) {
            for (const Trial* trial : trials_.all()) {
                eliminate((trials_.sizeOf(*trial) <= smallSizes.high) == small ? trial : nullptr);
            }
        }
        // These expose every mistake, not only the candidates: the program may make another too.
        for (const AnyInput& input : ids_.empty() ? std::vector<AnyInput>() : trials_.aimedInputs(4)) {
            eliminate(trials_.afford(input));
        }
        lookForOneMore();
        for (int round = 0; round < 3 * matchesToNameAMistake && !ids_.empty(); ++round) {
            const int size = smallSizes.low + round % smallSizes.size();
            if (trials_.count(Finding::Wrong) < 2 * matchesToNameAMistake) {
                tell(ids_.front(), {}, size);
            }
            eliminate(trials_.afford(trials_.anyInput(size)));
        }
        return tellApart() && trials_.count(Finding::Wrong) >= matchesToNameAMistake
                   ? ids_
                   : std::vector<std::string>();
    }

private:
    /// Removes the candidates that do not reproduce the trial's output. A crash gave no answer, and removes
    /// none.
    void eliminate(const Trial* trial) {
        std::erase_if(ids_, [&](const std::string& id) {
            return trial && trial->finding != Finding::Crash &&
                   findingOf(trial->run, trials_.answerWith(id, trial->input)) != Finding::Passed;
        });
    }

    /// Runs an input on which the two mistakes differ. Returns false if it finds no such input.
    bool tell(std::string_view one, std::string_view other, int size) {
        const std::optional<AnyInput> input = trials_.telling(one, other, size);
        eliminate(input ? trials_.afford(*input) : nullptr);
        return input.has_value();
    }

    /// Tests for one more mistake, which the first can hide on every input that was made for it alone.
    void lookForOneMore() {
        const std::string suspect = ids_.empty() ? std::string() : ids_.front();
        const std::vector<std::string_view> parts = partsOf(suspect);
        for (const std::string& blend : trials_.checking().blends(trials_.reference())) {
            const std::vector<std::string_view> more = partsOf(blend);
            const auto isIn = [&](std::string_view part) { return std::ranges::count(more, part) > 0; };
            if (!ids_.empty() && ids_.front() == suspect && more.size() == parts.size() + 1 &&
                std::ranges::all_of(parts, isIn)) {
                tell(suspect, blend, smallSizes.low + 2);
            }
        }
    }

    /// Runs inputs on which the remaining candidates differ. Returns false if two different ones are left,
    /// which happens when the program crashes on all those inputs.
    bool tellApart() {
        constexpr int mostTries = 24;
        for (int alike = 1, tries = 0; alike < countOf(ids_);) {
            if (!tell(ids_.front(), ids_[alike], smallSizes.low + tries % 3)) {
                ++alike;
            } else if (alike = 1; ++tries == mostTries) {
                return false;
            }
        }
        return true;
    }

    Trials& trials_;
    std::vector<std::string> ids_;
};

} // namespace

std::vector<std::string> diagnose(Trials& trials) {
    std::vector<std::string> singles =
        Suspects(trials, trials.checking().wrongAnswerIds(trials.reference())).narrow();
    if (!singles.empty()) {
        return singles;
    }
    std::vector<std::string> blends = Suspects(trials, trials.checking().blends(trials.reference())).narrow();
    blends.resize(std::min<std::size_t>(blends.size(), 1));
    return blends;
}

std::vector<std::string> blameTheSize(const Trials& trials, const Trial& failure) {
    std::vector<std::string> named;
    for (const KnownMistake& mistake : trials.checking().mistakes(trials.reference())) {
        const bool fits =
            failure.finding == Finding::Timeout
                ? mistake.symptom == Symptom::TooSlow && trials.sizeOf(failure) <= mistake.slowUpTo
                : mistake.symptom == Symptom::StackOverflow && failure.run.overflowedStack;
        if (fits && trials.sizeOf(failure) > smallSizes.high &&
            trials.count(Finding::Passed) >= passesToBlameTheSize) {
            named.emplace_back(mistake.id);
        }
    }
    return named;
}

} // namespace stepboard
