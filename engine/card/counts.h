#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

namespace stepboard::card {

/// A count that may be too large for any built-in type.
struct Magnitude {
    double log10 = 0;
    std::optional<std::uint64_t> exact; ///< Empty if the count does not fit.
};

/// A `double` with an extra exponent, in units of 2^256. A plain `double` overflows from 405 cards on.
struct WideDouble {
    static constexpr double unit = 0x1p256;

    double mantissa = 0;
    int units = 0;

    WideDouble& operator+=(WideDouble other) {
        if (units == other.units) {
            mantissa += other.mantissa;
        } else {
            if (units < other.units) {
                std::swap(*this, other);
            }
            mantissa += units - other.units == 1 ? other.mantissa / unit : 0;
        }
        if (mantissa >= unit) {
            mantissa /= unit;
            ++units;
        }
        return *this;
    }
    double log10() const { return std::log10(mantissa) + units * std::log10(unit); }
};

/// A count that stays at `maxValue` instead of overflowing.
struct SaturatingCount {
    static constexpr std::uint64_t maxValue = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t value = 0;

    SaturatingCount& operator+=(SaturatingCount other) {
        value = other.value > maxValue - value ? maxValue : value + other.value;
        return *this;
    }
};

/// A count that is kept both approximately, at any size, and exactly, while it fits 64 bits.
struct PathCount {
    WideDouble wide;
    SaturatingCount saturating;

    static PathCount one() { return {{1}, {1}}; }
    PathCount& operator+=(const PathCount& other) {
        wide += other.wide;
        saturating += other.saturating;
        return *this;
    }
    Magnitude magnitude() const {
        return {wide.log10(), saturating.value == SaturatingCount::maxValue
                                  ? std::nullopt
                                  : std::optional(saturating.value)};
    }
};

} // namespace stepboard::card
