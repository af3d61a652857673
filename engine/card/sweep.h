#pragma once

#include "engine/card/input.h"
#include "engine/card/kernel.h"
#include "engine/core/cell.h"

#include <array>
#include <memory>

namespace stepboard::card {

/// Computes any block of the table from the values below it and to its right, one anti-diagonal at a time.
class Sweeper {
public:
    Sweeper(const Input& input, Kernel kernel)
        : left_(input.left), reversedRight_(input.size() + 2 * kernelGroup), size_(input.size()),
          kernel_(kernel) {
        left_.resize(size_ + kernelGroup);
        std::ranges::reverse_copy(input.right, reversedRight_.begin() + kernelGroup);
    }

    /// One anti-diagonal of a block: the cells (a, `sum` − a) for a in `rows`, counted from its corner.
    struct Diagonal {
        int sum;
        Range rows;
        const std::uint32_t* values; ///< Indexed by a.

        /// Calls `visit(a, value)` for each a that leaves `remainder` when divided by `stride`.
        template <typename Visit>
        void forEveryNth(int stride, int remainder, Visit visit) const {
            for (int a = rows.low + (remainder + stride - rows.low % stride) % stride; a <= rows.high;
                 a += stride) {
                visit(a, static_cast<int>(values[a]));
            }
        }
    };

    /// Computes the block, and calls `visit` with each `Diagonal`, from the bottom right. `south` is the row
    /// below the block, including the corner cell; `east` is the column to its right.
    template <typename Visit>
    void sweep(CellRect block, const int* south, const int* east, Visit visit) const {
        const int height = block.rows.size();
        const int width = block.columns.size();
        const int pitch = (height / kernelGroup + 3) * kernelGroup;
        // Whole groups start on a cache line: a vector that straddles two costs double.
        constexpr std::size_t lineBytes = kernelGroup * sizeof(std::uint32_t);
        std::vector<std::uint32_t> storage(3 * static_cast<std::size_t>(pitch) + kernelGroup);
        void* start = storage.data();
        std::size_t room = storage.size() * sizeof(std::uint32_t);
        auto* aligned = static_cast<std::uint32_t*>(std::align(lineBytes, room - lineBytes, start, room));
        std::array<std::uint32_t*, 3> lanes{aligned, aligned + pitch, aligned + 2 * pitch};

        for (int sum = height + width; sum >= 0; --sum) {
            lanes = {lanes[2], lanes[0], lanes[1]};
            const Range rows{std::max(0, sum - width + 1), std::min(height - 1, sum)};
            if (!rows.empty()) {
                const int first = rows.low / kernelGroup * kernelGroup;
                const int firstColumn = block.columns.low + sum - first;
                kernel_.run(lanes[0] + first, lanes[1] + first, lanes[2] + first + 1,
                            &left_[block.rows.low + first],
                            &reversedRight_[kernelGroup + size_ - 1 - firstColumn],
                            (rows.high - first) / kernelGroup + 1);
                visit(Diagonal{sum, rows, lanes[0]});
            }
            if (sum >= height) {
                lanes[0][height] = static_cast<std::uint32_t>(south[sum - height]);
            }
            if (sum >= width && sum - width < height) {
                lanes[0][sum - width] = static_cast<std::uint32_t>(east[sum - width]);
            }
        }
    }

private:
    std::vector<int> left_;
    std::vector<int> reversedRight_; ///< Down an anti-diagonal the column falls, so this reads forwards.
    int size_;
    Kernel kernel_;
};

} // namespace stepboard::card
