#pragma once

#include "engine/core/range.h"

#include <cstdint>
#include <random>
#include <vector>

namespace stepboard {

/// Seeded numbers that are the same on every platform. The standard fixes what its engines produce, but
/// not what its distributions or `std::shuffle` make of that.
///
/// Draw at most once in a function call's arguments: compilers evaluate those in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Both ends included. The bias of the remainder is below 2^-32.
    int between(int low, int high) {
        const auto size = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(engine_() % size));
    }
    int in(Range range) { return between(range.low, range.high); }
    bool oneIn(int chances) { return between(1, chances) == 1; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = countOf(items) - 1; last > 0; --last) {
            std::swap(items[last], items[between(0, last)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace stepboard
