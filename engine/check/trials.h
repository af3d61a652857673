#pragma once

#include "engine/check/checking.h"
#include "engine/core/progress.h"

#include <map>

namespace stepboard {

/// What a program did with one input.
struct Run {
    enum class End : std::uint8_t { Exited, TimedOut, Crashed, Flooded };

    End end = End::Exited;
    std::string output{};
    std::string errors{};
    double seconds = 0; ///< Of CPU time.
    int megabytes = 0;  ///< The peak of its memory.
    int status = 0;     ///< For a crash: the exit status, or the signal.
    bool signalled = false;
    bool overflowedStack = false; ///< As far as can be told.
    bool ranOutOfMemory = false;
    bool startedTooManyProcesses = false;
    bool leftInputUnread = false; ///< It took nothing from the standard input that it was given.

    /// Returns whether it ran out of time, stack or memory, which makes a run slow to repeat.
    bool isExhausted() const { return end == End::TimedOut || overflowedStack || ranOutOfMemory; }
};

using Runner = std::function<Run(const std::string& input)>;

enum class Finding : std::uint8_t { Passed, Wrong, Timeout, Crash };

struct Trial {
    AnyInput input;
    std::string text;
    Answer expected;
    Run run;
    Finding finding = Finding::Passed;

    bool passed() const { return finding == Finding::Passed; }
};

/// Word by word, so that spacing does not matter.
bool says(std::string_view output, const Answer& answer);
Finding findingOf(const Run& run, const Answer& expected);
/// One number on each line.
std::string textOf(const Answer& answer);
/// If the run ended well, and printed one number and nothing else.
std::optional<int> numberPrintedBy(const Run& run);

/// Brute force still passes at this size, so that it is caught for being slow and for nothing else.
inline constexpr Range smallSizes{2, 8};

/// What `Trials::allow` is given for one stage of an explanation.
inline constexpr int effortOfAStage = 300;

/// Runs a program on inputs, each at most once, and keeps what it did.
class Trials {
public:
    Trials(const Problem& problem, Method reference, Runner runner, std::uint64_t seed,
           const Progress& progress)
        : problem_(problem), reference_(std::move(reference)), runner_(std::move(runner)), random_(seed),
          progress_(progress) {}

    const Trial& attempt(const AnyInput& input);
    /// Limits `afford` from now on. Effort is counted in small runs and never by the clock, so that the same
    /// inputs are tried on any machine.
    void allow(int effort) {
        effortLeft_ = effort;
        exhaustionsLeft_ = 2;
    }
    /// Null once the effort is spent, or the program has twice since `allow` run out of time, stack or
    /// memory.
    const Trial* afford(const AnyInput& input);
    bool isSpent() const { return effortLeft_ <= 0 || exhaustionsLeft_ <= 0; }

    /// In the order of running.
    const std::vector<const Trial*>& all() const { return order_; }
    int count(Finding finding) const;

    const Problem& problem() const { return problem_; }
    const Checking& checking() const { return problem_.checking(); }
    const Method& reference() const { return reference_; }
    Random& random() { return random_; }
    int sizeOf(const Trial& trial) const { return checking().sizeOf(trial.input); }

    Answer answerWith(std::string_view mistake, const AnyInput& input) const;
    /// An input of about this size, of any kind.
    AnyInput anyInput(int size);
    /// An input of at least this size on which the two give different answers, if one turns up. An empty
    /// mistake is the right solution.
    std::optional<AnyInput> telling(std::string_view mistake, std::string_view other, int size);
    /// One for each mistake, on which it shows.
    std::vector<AnyInput> aimedInputs(int size);

private:
    const Problem& problem_;
    Method reference_;
    Runner runner_;
    Random random_;
    const Progress& progress_;
    std::map<std::string, Trial> trials_;
    std::vector<const Trial*> order_;
    int effortLeft_ = 0;
    int exhaustionsLeft_ = 0;
};

} // namespace stepboard
