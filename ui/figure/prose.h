#pragma once

#include "engine/core/range.h"
#include "ui/figure/canvas.h"
#include "ui/figure/markdown.h"

#include <mutex>

namespace stepboard {

/// Lays out and draws a slide's text, in the largest font at which all of its blocks fit. The layout includes
/// blocks that are not shown yet, so revealing one does not move the others.
class Prose {
public:
    explicit Prose(std::vector<Passage> passages) : passages_(std::move(passages)) {}

    /// Returns the number of blocks. A slide reveals them one at a time.
    int items() const { return countOf(passages_); }
    const std::vector<Passage>& passages() const { return passages_; }
    /// Returns the height that the text takes when it is laid out in an area of this size.
    double heightIn(QSizeF room) const { return setIn(room)->height; }
    /// Returns the font size of ordinary paragraphs in an area of this size.
    int sizeIn(QSizeF room) const { return setIn(room)->size; }
    /// Draws the first `itemsShown` blocks.
    void paint(Canvas& canvas, const QRectF& area, int itemsShown) const;

    /// Returns the blocks of each page. There is one page if everything fits this area in a small font.
    /// Otherwise the pages are filled in a font that is easy to read, and a long block continues on the next
    /// page. Each of several pages ends in a blank block that pads it to its full height.
    std::vector<std::vector<Passage>> pagesIn(QSizeF room) const;

private:
    struct Placed {
        QRectF rect;
        int size = 0;
        std::vector<TextRuns> lines{};
    };
    struct Typeset {
        QSizeF room;
        int size = 0;
        std::vector<Placed> passages{};
        double height = 0;
    };

    /// Returns the layout at the largest font size that fits. The last result is cached.
    std::shared_ptr<const Typeset> setIn(QSizeF room) const;
    Typeset setAt(int size, QSizeF room) const;
    static Placed place(const Passage& passage, int size, QSizeF room);

    std::vector<Passage> passages_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Typeset> last_;
};

} // namespace stepboard
