#include "engine/api/include/stepboard/card.h"

#include "engine/api/input_data.h"
#include "engine/card/problem.h"
#include "engine/card/table.h"

namespace stepboard::v1 {

struct CardGame::Data : card::Table {
    using Table::Table;
};

CardGame::CardGame(const Input& input)
    : data_(std::make_shared<const Data>(input.data().inputFor<card::Input>(card::problem()))) {}

int CardGame::answer() const {
    return data_->answer();
}

std::string CardGame::moves() const {
    return data_->bestGame().letters();
}

int CardGame::valueAt(int i, int j) const {
    if (!data_->bounds().contains({i, j})) {
        throw std::out_of_range("no such cell of the table");
    }
    return data_->valueAt({i, j});
}

} // namespace stepboard::v1
