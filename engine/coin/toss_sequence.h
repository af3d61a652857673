#pragma once

#include "engine/coin/rules.h"

#include <string>

namespace stepboard::coin {

struct Toss {
    int round = 0;
    Player player = Player::Younghee;
    bool heads = false;
};

/// The tosses of one game that ends on a target score. For an impossible target it ends on the closest
/// possible score: the trailing player's points, and the most that the leader can then have. In that case
/// both toss their heads first. Each toss is computed by a formula, so none is stored.
class TossSequence {
public:
    TossSequence(int rounds, Score target);

    Score target() const { return target_; }
    bool reachesTarget() const { return possible_; }

    /// Returns the number of tosses made.
    int length() const { return length_; }
    /// Returns a toss, counting from 1. Past `length`, it is the toss that was planned but never made.
    Toss toss(int number) const;
    Score scoreAfter(int tosses) const;

    /// Returns the tosses as `H` and `T`, in order.
    std::string letters() const;

private:
    int headsBy(Player player, int round) const;

    Score target_;
    bool possible_;
    int length_ = 0;
};

} // namespace stepboard::coin
