#pragma once

#include "engine/core/range.h"
#include "ui/figure/text_layout.h"

#include <mutex>

namespace stepboard {

/// Draws one page of a slide's text, in the largest font at which all of its blocks fit. The layout includes
/// blocks that are not shown yet, so revealing one does not move the others.
class FormattedText {
public:
    static constexpr int usualLargestSize = 34;

    explicit FormattedText(std::vector<TextBlock> blocks, int largestSize = usualLargestSize)
        : blocks_(std::move(blocks)), largestSize_(largestSize) {}

    /// Returns the number of blocks, which a slide can reveal one at a time.
    int itemCount() const { return countOf(blocks_); }
    const std::vector<TextBlock>& blocks() const { return blocks_; }
    int largestSize() const { return largestSize_; }
    /// Returns where the blocks go in an area of this size. The last result is cached.
    std::shared_ptr<const TextLayout> layoutIn(QSizeF area) const;
    /// Draws the first `itemsShown` blocks.
    void paint(Canvas& canvas, const QRectF& area, int itemsShown) const;

private:
    std::vector<TextBlock> blocks_;
    int largestSize_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const TextLayout> cachedLayout_;
};

} // namespace stepboard
