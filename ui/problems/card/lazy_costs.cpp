#include "ui/problems/card/lazy_costs.h"

namespace stepboard::card {

const std::vector<Cost>* LazyCosts::ifReady() const {
    constexpr int maxCardsAtOnce = 500;
    std::call_once(started_, [this] {
        costs_ = std::async(std::launch::async, [this] { return costsByPileSize(*input_, counting_); });
    });
    const bool isReady = input_->size() <= maxCardsAtOnce ||
                         costs_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return isReady ? &costs_.get() : nullptr;
}

const std::vector<Cost>& LazyCosts::wait(const Progress& progress) const {
    while (!ifReady()) {
        progress.report(counting_.percent(), 100);
        costs_.wait_for(std::chrono::milliseconds(20));
    }
    return costs_.get();
}

} // namespace stepboard::card
