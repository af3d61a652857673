#include "engine/check/clues.h"

#include <set>
#include <sstream>

namespace stepboard {
namespace {

constexpr int failuresForAClue = 8;
constexpr int freshOnEachSide = 16;
/// No clues are sought above this size: a slow program's runs take seconds, and the picture shows nothing.
constexpr int largestStudied = 300;

class ClueFinder {
public:
    ClueFinder(Trials& trials, const Trial& failure) : trials_(trials), failure_(failure) {}

    Clues run() {
        Clues clues{.nearestPass = nearestPass()};
        for (int round = 0; round < 3 * freshOnEachSide && failures() < 2 * failuresForAClue; ++round) {
            trials_.runWithinBudget(freshInput());
        }
        if (std::optional<std::string> output = constantOutput()) {
            return {.constantOutput = std::move(output)};
        }
        findFeature(clues);
        findError(clues);
        return clues;
    }

private:
    int failures() const { return countOf(trials_.all()) - trials_.count(RunVerdict::Passed); }

    /// Returns the one output of all runs, or else the one word that all of them repeat.
    std::optional<std::string> constantOutput() const {
        std::set<std::string> outputs;
        std::set<std::string> words;
        std::set<Answer> answers;
        for (const Trial* trial : trials_.all()) {
            if (trial->run.end != Run::End::Exited || trial->run.output.empty()) {
                return std::nullopt;
            }
            outputs.insert(trial->run.output);
            answers.insert(trial->expected);
            std::istringstream output(trial->run.output);
            for (std::string word; words.size() < 2 && output >> word;) {
                words.insert(word);
            }
        }
        if (failures() < failuresForAClue || answers.size() < 2 ||
            (outputs.size() > 1 && words.size() != 1)) {
            return std::nullopt;
        }
        return outputs.size() == 1 ? *outputs.begin() : *words.begin();
    }

    std::optional<Trial> nearestPass() {
        constexpr int maxTries = 30;
        std::vector<AnyInput> inputs = trials_.checking().neighbours(failure_.input);
        inputs.resize(std::min(countOf(inputs), maxTries));
        for (const AnyInput& input : inputs) {
            if (const Trial* trial = trials_.runWithinBudget(input); trial && trial->passed()) {
                return *trial;
            }
        }
        return std::nullopt;
    }

    /// Returns a new input: a small one, one of up to four times the failing size, or the failing input with
    /// two values changed.
    AnyInput freshInput() {
        Random& random = trials_.random();
        const int size = trials_.sizeOf(failure_);
        const int kind = random.between(0, 2);
        if (kind > 0) {
            const int largest = std::min(trials_.checking().groups().back().sizes.high, largestStudied);
            return trials_.randomInput(kind == 1 || size <= smallSizes.high
                                           ? random.in(smallSizes)
                                           : random.between(size, std::min(4 * size, largest)));
        }
        AnyInput input = failure_.input;
        for (int step = 0; step < 2; ++step) {
            const std::vector<AnyInput> near = trials_.checking().neighbours(input);
            input = near.empty() ? input : near[random.between(0, countOf(near) - 1)];
        }
        return input;
    }

    /// How many runs passed and failed, by whether their input has a feature.
    struct Counts {
        int passedWith = 0;
        int passedWithout = 0;
        int failedWithout = 0;
    };

    Counts countsFor(const InputFeature& feature) const {
        Counts counts;
        for (const Trial* trial : trials_.all()) {
            if (feature.holdsFor(trial->input)) {
                counts.passedWith += trial->passed() ? 1 : 0;
            } else {
                ++(trial->passed() ? counts.passedWithout : counts.failedWithout);
            }
        }
        return counts;
    }

    /// Runs new inputs that have the feature, or lack it. Returns false if it finds too few of them.
    bool tryFresh(const InputFeature& feature, bool holds) {
        const int wanted = countOf(trials_.all()) + freshOnEachSide;
        for (int tries = 0; tries < 40 * freshOnEachSide && countOf(trials_.all()) < wanted; ++tries) {
            if (const AnyInput input = freshInput(); feature.holdsFor(input) == holds) {
                trials_.runWithinBudget(input);
            }
        }
        return countOf(trials_.all()) + freshOnEachSide / 2 >= wanted;
    }

    /// Among the features that all failing inputs have, finds the one that the fewest passing inputs have.
    void findFeature(Clues& clues) {
        std::vector<InputFeature> features = trials_.checking().features(trials_.reference());
        while (true) {
            std::erase_if(features,
                          [&](const InputFeature& feature) { return countsFor(feature).failedWithout > 0; });
            const auto best = std::ranges::min_element(
                features, {}, [&](const InputFeature& f) { return countsFor(f).passedWith; });
            if (best == features.end()) {
                return;
            }
            const bool holds =
                tryFresh(*best, false) && countsFor(*best).failedWithout == 0 && tryFresh(*best, true);
            // A feature that most passes have too says nothing.
            if (holds && failures() >= failuresForAClue &&
                countsFor(*best).passedWith < countsFor(*best).passedWithout) {
                clues.feature = best->id;
                clues.featureAlwaysFails = countsFor(*best).passedWith == 0;
                return;
            }
            features.erase(best);
        }
    }

    void findError(Clues& clues) const {
        constexpr int answersForAClue = 3;
        std::set<std::int64_t> errors;
        std::set<int> answers;
        for (const Trial* trial : trials_.all()) {
            const std::optional<int> printed = numberPrintedBy(trial->run);
            if (!trial->passed() && (!printed || trials_.problem().answerShape().isList)) {
                return;
            }
            if (!trial->passed()) {
                errors.insert(std::int64_t{*printed} - trial->expected.front());
                answers.insert(trial->expected.front());
            }
        }
        if (failures() >= failuresForAClue && countOf(answers) >= answersForAClue) {
            clues.offBy =
                errors.size() == 1 ? std::optional(static_cast<int>(*errors.begin())) : std::nullopt;
        }
    }

    Trials& trials_;
    const Trial& failure_;
};

} // namespace

Clues findClues(Trials& trials, const Trial& failure) {
    return trials.sizeOf(failure) <= largestStudied ? ClueFinder(trials, failure).run() : Clues{};
}

Clues findTimeoutClues(const Trials& trials, const Trial& failure) {
    std::vector<InputFeature> features = trials.checking().features(trials.reference());
    Clues clues;
    for (const Trial* trial : trials.all()) {
        const bool isLargerPass = trial->passed() && trials.sizeOf(*trial) >= trials.sizeOf(failure);
        clues.largerPasses += isLargerPass ? 1 : 0;
        if (isLargerPass || trial->verdict == RunVerdict::Timeout) {
            std::erase_if(features, [&](const InputFeature& feature) {
                return feature.holdsFor(trial->input) == isLargerPass;
            });
        }
    }
    if (clues.largerPasses >= failuresForAClue && !features.empty()) {
        clues.feature = features.front().id;
    }
    return clues;
}

} // namespace stepboard
