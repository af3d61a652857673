#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>

namespace stepboard {

/// A position on a timeline. It has 64 bits because the card table alone has 400 million steps.
using Step = std::int64_t;

/// The whole numbers from `low` to `high`, both included. Empty when `high < low`.
struct Range {
    int low = 0;
    int high = -1;

    constexpr bool empty() const { return high < low; }
    constexpr int size() const { return empty() ? 0 : high - low + 1; }
    constexpr bool contains(std::int64_t value) const { return low <= value && value <= high; }
    constexpr int clamp(int value) const { return std::max(low, std::min(value, high)); }
    constexpr Range intersected(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    bool operator==(const Range&) const = default;
};

/// Returns a container's size as an `int`. The limits on inputs keep every container far below 2^31.
template <typename Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(container.size());
}

/// Returns a `List` with the result of `make(item)` for each of `items`.
template <typename List, typename Items, typename Make>
List mapToList(const Items& items, Make make) {
    List list;
    std::ranges::transform(items, std::back_inserter(list), make);
    return list;
}

} // namespace stepboard
