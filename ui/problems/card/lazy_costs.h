#pragma once

#include "engine/card/cost.h"

#include <future>
#include <mutex>

namespace stepboard::card {

/// Counts the cost of each algorithm on a background thread, starting at the first request. For 20,000 cards
/// this takes seconds, and most lessons never show it.
class LazyCosts {
public:
    explicit LazyCosts(std::shared_ptr<const Input> input) : input_(std::move(input)) {}
    ~LazyCosts() { counting_.cancel(); }

    /// Returns the costs, or null while they are being counted. Entry n − 1 is for the top n cards of both
    /// piles. For up to 500 cards in a pile it waits, and is never null.
    const std::vector<Cost>* ifReady() const;
    /// Waits for the costs and returns them. Throws `Cancelled` if `progress` is cancelled.
    const std::vector<Cost>& wait(const Progress& progress) const;

private:
    std::shared_ptr<const Input> input_;
    Progress counting_;
    mutable std::once_flag started_;
    mutable std::shared_future<std::vector<Cost>> costs_;
};

} // namespace stepboard::card
