#pragma once

#include "engine/core/problem.h"

#include <functional>

namespace stepboard {

/// A common mistake in programs for a problem, which a check can recognise and name.
struct KnownMistake {
    enum class Symptom : std::uint8_t {
        WrongAnswer, ///< `Problem::answerWithMistake` simulates it.
        TooSlow,
        StackOverflow,
    };

    std::string_view id;
    Symptom symptom = Symptom::WrongAnswer;
    int exampleSize = 0;    ///< For the other symptoms: an input size at which the symptom shows.
    int maxTimeoutSize = 0; ///< For `TooSlow`: a time-out only on inputs larger than this has another cause.
};

/// Returns a `KnownMistake` with the symptom `WrongAnswer` for each id.
std::vector<KnownMistake> wrongAnswerMistakes(std::span<const std::string_view> ids);
/// Splits a combination of mistakes, such as `a+b`, into their ids.
std::vector<std::string_view> splitCombination(std::string_view combination);

/// A subtask. A program earns its points by passing every input whose size is in its range.
struct Group {
    Range sizes;
    int points = 0;
};

/// The time and memory that the judge allowed for one run of a program in C or C++.
struct JudgeLimits {
    double seconds = 1;
    int megabytes = 256;

    bool operator==(const JudgeLimits&) const = default;
};

/// A property of some inputs, such as "has two equal cards". A bug may show only on inputs that have it.
struct InputFeature {
    std::string_view id;
    std::function<bool(const AnyInput&)> holdsFor;
};

/// The interface through which a problem supplies what a check needs: test inputs, subtasks and known
/// mistakes. Every input that it returns is within the judge's limits.
class Checking {
public:
    /// A callback that is given one candidate input after another. It returns true to stop.
    using Offer = std::function<bool(const AnyInput&)>;

    virtual ~Checking() = default;

    /// Returns the known mistakes of a program that is judged by the rules `reference`.
    virtual std::vector<KnownMistake> mistakes(const Method& reference) const = 0;
    /// Returns the ids of the known mistakes that give a wrong answer.
    std::vector<std::string> wrongAnswerIds(const Method& reference) const;
    /// Returns the ids to try when no single mistake fits, the simplest first. By default they are all pairs
    /// and triples of mistakes, written as `a+b`.
    virtual std::vector<std::string> combinations(const Method& reference) const;
    /// Returns the properties that `findClues` looks for in failing inputs.
    virtual std::vector<InputFeature> features(const Method& reference) const = 0;
    /// Returns the groups, smallest first. The last includes every input, and their points add up to 100.
    virtual std::vector<Group> groups() const = 0;
    /// Returns whether `groups` are the judge's own subtasks, and not ones that Stepboard made up.
    virtual bool hasOfficialGroups() const { return false; }
    virtual JudgeLimits limits() const { return {}; }
    /// Returns whether this input is a worst case for the slower solutions that its small group is meant to
    /// reward. The judge had no such inputs, so they are not used for the score.
    virtual bool isWorstCaseOfSmallGroup(const AnyInput& /*input*/) const { return false; }
    /// Returns the input's size, as the generators count it. Of two failing inputs, the smaller is shown.
    virtual int sizeOf(const AnyInput& input) const = 0;
    /// Returns the sample inputs of the problem statement.
    virtual std::vector<AnyInput> samples() const = 0;
    /// Returns all inputs of the very smallest sizes, smallest first.
    virtual std::vector<AnyInput> tinyInputs() const = 0;
    /// Returns inputs of up to this size that reach each limit of their other values.
    virtual std::vector<AnyInput> extremeInputs(int size, Random& random) const = 0;
    /// Returns inputs that differ from a small `input` in a single value, the least changed first.
    virtual std::vector<AnyInput> neighbours(const AnyInput& input) const = 0;
    /// Calls `offer` with simpler versions of `input`, the largest change first, until it returns true.
    virtual void simplify(const AnyInput& input, const Offer& offer) const = 0;
};

/// Returns a copy of `items` without the `count` items that start at index `from`.
template <typename Item>
std::vector<Item> without(const std::vector<Item>& items, int from, int count = 1) {
    std::vector<Item> rest(items.begin(), items.begin() + from);
    rest.insert(rest.end(), items.begin() + from + count, items.end());
    return rest;
}

/// Calls `offer` with copies of `items` that lack a half, then a quarter, and so on down to a single item.
/// Each keeps at least `least` items. Returns true as soon as `offer` does.
template <typename Item, typename Offer>
bool offerShorter(const std::vector<Item>& items, int least, Offer offer) {
    for (int run = std::max(1, countOf(items) / 2); run >= 1; run /= 2) {
        for (int from = 0; from + run <= countOf(items) && countOf(items) - run >= least; from += run) {
            if (offer(without(items, from, run))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace stepboard
