#include "engine/card/moves.h"

namespace stepboard::card {

Move MoveChoice::preferredMove() const {
    if (isBest(Move::TakeRight)) {
        return Move::TakeRight;
    }
    return isBest(Move::DiscardLeft) ? Move::DiscardLeft : Move::DiscardBoth;
}

void MoveSequence::play(const Input& input, Move move) {
    scores_.push_back(score() + gainOf(input, cells_.back(), move));
    cells_.push_back(cellAfterMove(cells_.back(), move));
    moves_.push_back(move);
}

void MoveSequence::undo() {
    if (!moves_.empty()) {
        scores_.pop_back();
        cells_.pop_back();
        moves_.pop_back();
    }
}

std::string MoveSequence::letters() const {
    static constexpr std::string_view alphabet = "LBR";
    return mapToList<std::string>(moves_, [](Move move) { return alphabet[static_cast<int>(move)]; });
}

std::vector<int> firstReachableRows(const Input& input) {
    std::vector<int> first{0};
    for (int j = 0; j < input.size(); ++j) {
        // At most one row is lost for each column, so this row still has a card.
        first.push_back(first[j] + (input.mayTake(first[j], j) ? 0 : 1));
    }
    return first;
}

} // namespace stepboard::card
