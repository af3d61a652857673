#pragma once

#include "engine/coin/rules.h"

#include <vector>

namespace stepboard::coin {

/// Computes the probability of each final score with a fair coin. Dongsu wins when his heads plus Younghee's
/// tails reach K + 1, and the other way round. So a probability is the sum of at most two products of
/// binomials.
class ScoreProbabilities {
public:
    explicit ScoreProbabilities(int rounds);

    /// Returns the natural logarithm of the score's probability, or −∞ for an impossible score. Most
    /// probabilities are too small for a `double`.
    double logProbability(Score score) const;
    /// Returns a value at most ln 2 below `logProbability`, without calling `exp` or `log`. That is enough to
    /// tell that a cell is negligible.
    double roughLogProbability(Score score) const;
    /// Returns a distance from K / 2. Any score further away than that, on either axis, is less likely than
    /// the given log probability.
    double radiusFor(double logOfChance) const;
    /// Returns the `logProbability` of the most likely score.
    double maxLogProbability() const { return maxLogProbability_; }

private:
    /// Returns the log probabilities of the two ways to end: on the loser's tail, and on the winner's head.
    std::array<double, 2> endings(Score score) const;
    double logProbabilityOfHeads(int tosses, int heads) const;

    int rounds_;
    std::vector<double> logFactorials_;
    double maxLogProbability_ = 0;
};

} // namespace stepboard::coin
