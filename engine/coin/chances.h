#pragma once

#include "engine/coin/rules.h"

#include <vector>

namespace stepboard::coin {

/// The chance of each final score with a fair coin. The game is a race: Dongsu wins when his heads and her
/// tails reach K + 1, and the other way round. So a chance is at most two products of binomials.
class Chances {
public:
    explicit Chances(int rounds);

    /// The natural logarithm, since most chances are too small for a `double`. −∞ for an impossible score.
    double logOf(Score score) const;
    /// The same to within ln 2 from below, without `exp` and `log`: enough to tell that a cell is negligible.
    double roughLogOf(Score score) const;
    /// A score further than this from half the rounds, on either axis, has less than that chance.
    double reachOf(double logOfChance) const;
    double logOfLikeliest() const { return likeliest_; }

private:
    /// The logarithms of the two ways to end: on the loser's tail, and on the winner's head.
    std::array<double, 2> endings(Score score) const;
    double logOfHeads(int tosses, int heads) const;

    int rounds_;
    std::vector<double> logFactorials_;
    double likeliest_ = 0;
};

} // namespace stepboard::coin
