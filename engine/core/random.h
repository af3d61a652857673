#pragma once

#include "engine/core/range.h"

#include <cstdint>
#include <random>
#include <vector>

namespace stepboard {

/// A seeded random number generator that gives the same numbers on every platform. The C++ standard fixes the
/// output of its engines, but not that of its distributions or of `std::shuffle`.
///
/// Use it at most once among the arguments of a call: compilers evaluate arguments in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Returns a number from `low` to `high`, both included. The modulo bias is below 2^-32.
    int between(int low, int high) {
        const auto size = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(engine_() % size));
    }
    int in(Range range) { return between(range.low, range.high); }
    /// Returns true with a probability of 1 / `chances`.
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
