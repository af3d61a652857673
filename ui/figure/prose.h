#pragma once

#include "engine/core/range.h"
#include "ui/figure/canvas.h"
#include "ui/figure/markdown.h"

#include <mutex>

namespace stepboard {

/// A slide's words, set in the largest type at which all of them fit, so that revealing one moves no other.
class Prose {
public:
    explicit Prose(std::vector<Passage> passages) : passages_(std::move(passages)) {}

    int items() const { return countOf(passages_); }
    const std::vector<Passage>& passages() const { return passages_; }
    /// The height that they take in this much room.
    double heightIn(QSizeF room) const { return setIn(room)->height; }
    /// The size of their usual type there.
    int sizeIn(QSizeF room) const { return setIn(room)->size; }
    void paint(Canvas& canvas, const QRectF& area, int itemsShown) const;

    /// Returns the passages of each page. There is one page if all of them fit this room in small type.
    /// Otherwise the pages are filled in type that is easy to read, and a long passage goes on over the
    /// break.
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

    std::shared_ptr<const Typeset> setIn(QSizeF room) const;
    Typeset setAt(int size, QSizeF room) const;
    static Placed place(const Passage& passage, int size, QSizeF room);

    std::vector<Passage> passages_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Typeset> last_;
};

} // namespace stepboard
