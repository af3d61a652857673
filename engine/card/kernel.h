#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace stepboard::card {

/// Kernels work in whole groups of this many cells, so every array needs that much padding at its ends.
inline constexpr int kernelGroup = 16;

/// A function that computes one anti-diagonal of the table, whose cells do not depend on each other. All
/// arrays run down the rows. `next` is the diagonal after this one, and `afterNext` the one after that,
/// shifted by a row.
using DiagonalFunction = void(std::uint32_t* cells, const std::uint32_t* next, const std::uint32_t* afterNext,
                              const int* left, const int* right, int groups);

/// A `DiagonalFunction` compiled for one instruction set.
struct Kernel {
    std::string_view name;
    DiagonalFunction* run = nullptr;
};

/// Returns the kernels that this processor can run, the fastest last.
const std::vector<Kernel>& kernels();

} // namespace stepboard::card
