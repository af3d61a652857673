#pragma once

#include "engine/card/input.h"
#include "engine/card/kernel.h"
#include "engine/core/cell.h"

#include <array>
#include <span>

namespace stepboard::card {

/// Computes any block of the table from the values on its two far edges, one anti-diagonal at a time.
class Sweeper {
public:
    Sweeper(const Input& input, Kernel kernel)
        : left_(input.left), reversedRight_(input.right.rbegin(), input.right.rend()), size_(input.size()),
          kernel_(kernel) {
        left_.resize(size_ + kernelGroup);
        reversedRight_.resize(size_ + kernelGroup);
    }

    /// One anti-diagonal of a block: the cells (a, `sum` − a) for a in `rows`, counted from its corner.
    struct Diagonal {
        int sum;
        Range rows;
        const std::uint32_t* values; ///< By a.

        /// Calls `visit(a, value)` for each a that leaves `remainder` when divided by `stride`.
        template <typename Visit>
        void every(int stride, int remainder, Visit visit) const {
            for (int a = rows.low + (remainder + stride - rows.low % stride) % stride; a <= rows.high;
                 a += stride) {
                visit(a, static_cast<int>(values[a]));
            }
        }
    };

    /// `south` is the row below the block, with the corner cell; `east` is the column to its right.
    template <typename Visit>
    void sweep(CellRect block, const int* south, const int* east, Visit visit) const {
        const int height = block.rows.size();
        const int width = block.columns.size();
        const int pitch = (height / kernelGroup + 3) * kernelGroup;
        std::vector<std::uint32_t> storage(3 * static_cast<std::size_t>(pitch));
        std::array<std::uint32_t*, 3> lanes{storage.data(), storage.data() + pitch,
                                            storage.data() + 2 * pitch};

        for (int sum = height + width; sum >= 0; --sum) {
            lanes = {lanes[2], lanes[0], lanes[1]};
            const Range rows{std::max(0, sum - width + 1), std::min(height - 1, sum)};
            if (!rows.empty()) {
                const int firstColumn = block.columns.low + sum - rows.low;
                kernel_.run(lanes[0] + rows.low, lanes[1] + rows.low, lanes[2] + rows.low + 1,
                            &left_[block.rows.low + rows.low], &reversedRight_[size_ - 1 - firstColumn],
                            (rows.size() + kernelGroup - 1) / kernelGroup);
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
