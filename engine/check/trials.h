#pragma once

#include "engine/check/checking.h"
#include "engine/core/progress.h"

#include <map>

namespace stepboard {

/// The result of running a program on one input.
struct Run {
    enum class End : std::uint8_t { Exited, TimedOut, Crashed, OutputLimitExceeded };

    End end = End::Exited;
    std::string output{};
    std::string errors{};         ///< Its standard error.
    double seconds = 0;           ///< CPU time.
    int megabytes = 0;            ///< Peak memory.
    int status = 0;               ///< For a crash: the exit status, or the signal.
    bool signalled = false;       ///< `status` is a signal.
    bool overflowedStack = false; ///< A best guess.
    bool ranOutOfMemory = false;
    bool startedTooManyProcesses = false;
    bool leftInputUnread = false; ///< It read nothing from its standard input.

    /// Returns whether it ran out of time, stack or memory, which makes a run slow to repeat.
    bool hitResourceLimit() const { return end == End::TimedOut || overflowedStack || ranOutOfMemory; }
};

/// A function that runs the program under test with `input` as its standard input.
using Runner = std::function<Run(const std::string& input)>;

enum class RunVerdict : std::uint8_t { Passed, Wrong, Timeout, Crash };

/// One input, with its correct answer, the program's run on it, and the verdict.
struct Trial {
    AnyInput input;
    std::string text; ///< `input` in the judge's format.
    Answer expected;
    Run run;
    RunVerdict verdict = RunVerdict::Passed;

    bool passed() const { return verdict == RunVerdict::Passed; }
};

/// Returns whether `output` is exactly the numbers of `answer`, with any white space around them.
bool outputMatches(std::string_view output, const Answer& answer);
/// Returns the verdict for a run. Too much output counts as a wrong answer.
RunVerdict judgeRun(const Run& run, const Answer& expected);
/// Returns the answer as text, with one number on each line.
std::string formatAnswer(const Answer& answer);
/// Returns the number that the run printed, if it exited normally and printed nothing else.
std::optional<int> numberPrintedBy(const Run& run);

/// The sizes of small inputs. Brute force still passes these, so it fails for its speed and nothing else.
inline constexpr Range smallSizes{2, 8};

/// The budget (see `Trials::setBudget`) for one stage of explaining a failure.
inline constexpr int budgetPerStage = 300;

/// Runs a program on inputs, each at most once, and keeps the results.
class Trials {
public:
    /// Prepares to judge the program that `runner` runs, by the rules `reference`. It keeps references to
    /// `problem` and `progress`, which must outlive it. The budget starts as spent, so `runWithinBudget` runs
    /// nothing until `setBudget` is called.
    Trials(const Problem& problem, Method reference, Runner runner, std::uint64_t seed,
           const Progress& progress)
        : problem_(problem), reference_(std::move(reference)), runner_(std::move(runner)), random_(seed),
          progress_(progress) {}

    /// Runs the program on the input, or returns the earlier result. It runs even if the budget is spent. May
    /// throw `Cancelled`.
    const Trial& runOn(const AnyInput& input);
    /// Sets a new budget for `runWithinBudget`. Each new run, by `runOn` too, costs 1, and 1 more for every
    /// 400 bytes of input. Time is not counted, so that the same inputs are tried on every machine.
    void setBudget(int effort) {
        budgetLeft_ = effort;
        limitHitsLeft_ = 2;
    }
    /// Does the same as `runOn`, but returns null if the budget is spent.
    const Trial* runWithinBudget(const AnyInput& input);
    /// Returns whether the budget is used up, or the program has run out of time, stack or memory twice since
    /// `setBudget`.
    bool isBudgetSpent() const { return budgetLeft_ <= 0 || limitHitsLeft_ <= 0; }

    /// Returns all trials, in the order in which they ran.
    const std::vector<const Trial*>& all() const { return order_; }
    int count(RunVerdict verdict) const;

    const Problem& problem() const { return problem_; }
    const Checking& checking() const { return problem_.checking(); }
    const Method& reference() const { return reference_; }
    Random& random() { return random_; }
    int sizeOf(const Trial& trial) const { return checking().sizeOf(trial.input); }

    Answer answerWithMistake(std::string_view mistake, const AnyInput& input) const;
    /// Returns an input of about this size from a randomly chosen generator.
    AnyInput randomInput(int size);
    /// Searches for an input of at least this size on which the two mistakes give different answers. An empty
    /// id means the correct solution. Returns nothing if the search fails.
    std::optional<AnyInput> distinguishingInput(std::string_view mistake, std::string_view other, int size);
    /// Returns, for each known mistake, an input of at least this size on which it gives a wrong answer. A
    /// mistake for which none is found is left out.
    std::vector<AnyInput> inputsExposingMistakes(int size);

private:
    const Problem& problem_;
    Method reference_;
    Runner runner_;
    Random random_;
    const Progress& progress_;
    std::map<std::string, Trial> trials_;
    std::vector<const Trial*> order_;
    int budgetLeft_ = 0;
    int limitHitsLeft_ = 0;
};

} // namespace stepboard
