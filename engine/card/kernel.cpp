#include "engine/card/kernel.h"

#include <algorithm>

#if defined(__x86_64__) && defined(__GNUC__)
#define STEPBOARD_X86_KERNELS
#endif

namespace stepboard::card {
namespace {

// One plain loop, which the compiler vectorises once for each instruction set that inlines it. It is
// unsigned because the slack cells hold garbage, which may wrap.
[[gnu::always_inline]] inline void diagonal(std::uint32_t* __restrict cells,
                                            const std::uint32_t* __restrict next,
                                            const std::uint32_t* __restrict afterNext,
                                            const int* __restrict left, const int* __restrict right,
                                            int groups) {
    const std::ptrdiff_t count = std::ptrdiff_t{groups} * kernelGroup;
#pragma GCC unroll 4
    for (std::ptrdiff_t at = 0; at < count; ++at) {
        const auto discard = std::max(static_cast<int>(next[at + 1]), static_cast<int>(afterNext[at]));
        const auto sum = static_cast<int>(next[at] + static_cast<std::uint32_t>(right[at]));
        const int take = right[at] < left[at] ? sum : 0;
        cells[at] = static_cast<std::uint32_t>(std::max(discard, take));
    }
}

void portable(std::uint32_t* cells, const std::uint32_t* next, const std::uint32_t* afterNext,
              const int* left, const int* right, int groups) {
    diagonal(cells, next, afterNext, left, right, groups);
}

#ifdef STEPBOARD_X86_KERNELS
[[gnu::target("avx2")]] void avx2(std::uint32_t* cells, const std::uint32_t* next,
                                  const std::uint32_t* afterNext, const int* left, const int* right,
                                  int groups) {
    diagonal(cells, next, afterNext, left, right, groups);
}
#endif

} // namespace

const std::vector<Kernel>& kernels() {
    static const std::vector<Kernel> supported = [] {
        std::vector<Kernel> list{{"portable", portable}};
#ifdef STEPBOARD_X86_KERNELS
        if (__builtin_cpu_supports("avx2")) {
            list.push_back({"avx2", avx2});
        }
#endif
        return list;
    }();
    return supported;
}

} // namespace stepboard::card
