#include "engine/api/include/stepboard/coin.h"

#include "engine/api/input_data.h"
#include "engine/coin/problem.h"
#include "engine/coin/toss_sequence.h"

namespace stepboard::v1 {

struct CoinGame::Data {
    int rounds;
};

CoinGame::CoinGame(const Input& input)
    : data_(std::make_shared<const Data>(Data{input.data().inputFor<coin::Input>(coin::problem())->rounds})) {
}

bool CoinGame::isPossible(int m, int n) const {
    return coin::Score{m, n}.isWithin(data_->rounds) && coin::isPossible(data_->rounds, {m, n});
}

std::optional<std::string> CoinGame::tosses(int m, int n) const {
    return isPossible(m, n) ? std::optional(coin::TossSequence(data_->rounds, {m, n}).letters())
                            : std::nullopt;
}

} // namespace stepboard::v1
