#include "engine/api/include/stepboard/snake.h"

#include "engine/api/input_data.h"
#include "engine/snake/problem.h"
#include "engine/snake/solution.h"

namespace stepboard::v1 {

struct SnakeGame::Data : snake::Solution {
    using Solution::Solution;
};

SnakeGame::SnakeGame(const Input& input, bool tailFirst)
    : data_(std::make_shared<const Data>(
          *input.data().inputFor<snake::Input>(snake::problem()),
          snake::Rules{tailFirst ? snake::TailRule::TailFirst : snake::TailRule::HeadFirst})) {}

int SnakeGame::answer() const {
    return data_->answer();
}

bool SnakeGame::hitsWall() const {
    return data_->ending() == snake::Ending::Wall;
}

std::vector<std::pair<int, int>> SnakeGame::bodyAt(int second) const {
    const auto pairOf = [](Cell cell) { return std::pair(cell.row, cell.column); };
    return mapToList<std::vector<std::pair<int, int>>>(data_->bodyAt(std::max(0, second)), pairOf);
}

} // namespace stepboard::v1
