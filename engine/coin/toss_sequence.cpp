#include "engine/coin/toss_sequence.h"

#include <ranges>

namespace stepboard::coin {

TossSequence::TossSequence(int rounds, Score target)
    : target_(target), possible_(isPossible(rounds, target)) {
    // A game that is over stays over whatever is tossed next, so the end can be found by halving.
    const auto goesOn = [&](int tosses) { return !isOver(rounds, scoreAfter(tosses), tosses); };
    length_ = *std::ranges::partition_point(std::views::iota(1, 2 * rounds + 1), goesOn);
}

int TossSequence::headsBy(Player player, int round) const {
    const bool younghee = player == Player::Younghee;
    const int own = younghee ? target_.m : target_.n;
    const int other = younghee ? target_.n : target_.m;
    if (!possible_) {
        return std::min(own, round);
    }
    // The leader scores on every toss, and the trailer's heads are spread over the tosses before the
    // leader's last. The stop cannot strike until both have theirs: that is the formula.
    const int span = own >= other ? own : other - (younghee ? 0 : 1);
    return round >= span ? own : static_cast<int>((std::int64_t{round} * own + span - 1) / span);
}

Score TossSequence::scoreAfter(int tosses) const {
    return {headsBy(Player::Younghee, tossesBy(Player::Younghee, tosses)),
            headsBy(Player::Dongsu, tossesBy(Player::Dongsu, tosses))};
}

Toss TossSequence::toss(int number) const {
    return {roundOf(number), playerOf(number), scoreAfter(number) != scoreAfter(number - 1)};
}

std::string TossSequence::letters() const {
    std::string letters;
    for (int number = 1; number <= length_; ++number) {
        letters += toss(number).heads ? 'H' : 'T';
    }
    return letters;
}

} // namespace stepboard::coin
