#pragma once

#include "engine/core/problem.h"

#include <functional>

namespace stepboard {

struct KnownMistake {
    enum class Symptom : std::uint8_t {
        WrongAnswer, ///< `Problem::answerWith` plays it.
        TooSlow,
        StackOverflow,
    };

    std::string_view id;
    Symptom symptom = Symptom::WrongAnswer;
    int showsAtSize = 0; ///< For the other symptoms: the size of an input that makes the point.
    int slowUpTo = 0;    ///< A program that is too slow only on larger inputs has some other trouble.
};

std::vector<KnownMistake> wrongAnswerMistakes(std::span<const std::string_view> ids);
/// Those of `a+b`, which are made together.
std::vector<std::string_view> partsOf(std::string_view blend);

/// A subtask. A program earns its points by passing every input whose size is in its range.
struct Group {
    Range sizes;
    int points = 0;
};

/// What the judge allowed one run of a program in C or C++.
struct JudgeLimits {
    double seconds = 1;
    int megabytes = 256;

    bool operator==(const JudgeLimits&) const = default;
};

/// Something that is true of some inputs, and that a fault may need in order to show.
struct Feature {
    std::string_view id;
    std::function<bool(const AnyInput&)> holdsFor;
};

/// What a problem brings to the checking of a program. Every input keeps to the judge's own limits.
class Checking {
public:
    /// Returns true to say that it wants no more.
    using Offer = std::function<bool(const AnyInput&)>;

    virtual ~Checking() = default;

    virtual std::vector<KnownMistake> mistakes(const Method& reference) const = 0;
    /// The ids of those that give a wrong answer.
    std::vector<std::string> wrongAnswerIds(const Method& reference) const;
    /// What is tried when no single mistake fits, the simplest first. By default, two or three together.
    virtual std::vector<std::string> blends(const Method& reference) const;
    virtual std::vector<Feature> features(const Method& reference) const = 0;
    /// Returns the groups, smallest first. The last takes in every input, and their points add up to 100.
    virtual std::vector<Group> groups() const = 0;
    virtual bool hasJudgesGroups() const { return false; }
    virtual JudgeLimits limits() const { return {}; }
    /// Returns whether this input is a worst case for the running time of the solutions that its smaller
    /// group is meant to reward. The judge had none, so they are not used for the score.
    virtual bool isWorstCaseOfSmallGroup(const AnyInput& /*input*/) const { return false; }
    /// As its generators count it. Of two failing inputs, the smaller is shown.
    virtual int sizeOf(const AnyInput& input) const = 0;
    virtual std::vector<AnyInput> samples() const = 0;
    /// All inputs of the very smallest sizes, smallest first.
    virtual std::vector<AnyInput> tinyInputs() const = 0;
    /// Inputs up to this size that reach each limit of their other values.
    virtual std::vector<AnyInput> extremes(int size, Random& random) const = 0;
    /// Inputs that differ from a small one in a single value, the least changed first.
    virtual std::vector<AnyInput> neighbours(const AnyInput& input) const = 0;
    /// Offers inputs that are a little or a lot simpler, the boldest first.
    virtual void simplify(const AnyInput& input, const Offer& offer) const = 0;
};

template <typename Item>
std::vector<Item> without(const std::vector<Item>& items, int from, int count = 1) {
    std::vector<Item> rest(items.begin(), items.begin() + from);
    rest.insert(rest.end(), items.begin() + from + count, items.end());
    return rest;
}

/// Offers `items` without a half, then a quarter and so on down to each single one, keeping at least `least`.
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
