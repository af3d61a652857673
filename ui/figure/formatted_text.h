#pragma once

#include "engine/core/range.h"
#include "ui/figure/canvas.h"
#include "ui/figure/markdown.h"

#include <mutex>

namespace stepboard {

/// Lays out and draws a slide's text, in the largest font at which all of its blocks fit. The layout includes
/// blocks that are not shown yet, so revealing one does not move the others.
class FormattedText {
public:
    explicit FormattedText(std::vector<TextBlock> blocks) : blocks_(std::move(blocks)) {}

    /// Returns the number of blocks, which a slide can reveal one at a time. It includes the blank block at
    /// the end of a page from `splitIntoPages`.
    int itemCount() const { return countOf(blocks_); }
    const std::vector<TextBlock>& blocks() const { return blocks_; }
    /// Returns the height that the text takes when it is laid out in an area of this size.
    double heightIn(QSizeF area) const { return layoutIn(area)->height; }
    /// Returns the font size of ordinary paragraphs in an area of this size.
    int fontSizeIn(QSizeF area) const { return layoutIn(area)->size; }
    /// Draws the first `itemsShown` blocks.
    void paint(Canvas& canvas, const QRectF& area, int itemsShown) const;

    /// Returns the blocks of each page. There is one page if everything fits this area in a small font.
    /// Otherwise the pages are filled in a font that is easy to read, and a long block continues on the next
    /// page. Each of several pages ends in a blank block that pads it to its full height.
    std::vector<std::vector<TextBlock>> splitIntoPages(QSizeF area) const;

private:
    struct PlacedBlock {
        QRectF rect;
        int size = 0;
        std::vector<TextRuns> lines{};
    };
    struct TextLayout {
        QSizeF area;
        int size = 0;
        std::vector<PlacedBlock> blocks{};
        double height = 0;
    };

    /// Returns the layout at the largest font size that fits. The last result is cached.
    std::shared_ptr<const TextLayout> layoutIn(QSizeF area) const;
    TextLayout layoutAt(int size, QSizeF area) const;
    static PlacedBlock place(const TextBlock& block, int size, QSizeF area);

    std::vector<TextBlock> blocks_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const TextLayout> cachedLayout_;
};

} // namespace stepboard
