#include "ui/figure/formatted_text.h"

namespace stepboard {
namespace {

void paintListMarker(Canvas& canvas, const QRectF& rect, const TextBlock& block, int size) {
    const Theme& theme = canvas.theme();
    const QRectF before(rect.left() - markerWidth(block, size), rect.top(), markerWidth(block, size),
                        size * metrics::lineHeight);
    if (block.listMarker == "•") {
        canvas.disc(before.center() - QPointF(size * 0.2, 0), size * 0.16, theme.blue.full);
    } else {
        canvas.text(before, block.listMarker, {size, theme.blue.strong, FontFace::Bold}, Qt::AlignLeft);
    }
}

} // namespace

std::shared_ptr<const TextLayout> FormattedText::layoutIn(QSizeF area) const {
    const std::scoped_lock lock(mutex_);
    if (!cachedLayout_ || cachedLayout_->area != area) {
        cachedLayout_ = std::make_shared<const TextLayout>(layOutText(blocks_, area, largestSize_));
    }
    return cachedLayout_;
}

void FormattedText::paint(Canvas& canvas, const QRectF& area, int itemsShown) const {
    using enum TextBlock::Kind;
    const Theme& theme = canvas.theme();
    const auto layout = layoutIn(area.size());
    const Canvas::Clip clip(canvas, area.adjusted(-2, -2, metrics::gap, 2));
    for (int index = 0; index < std::min(itemsShown, countOf(layout->blocks)); ++index) {
        const TextBlock& block = blocks_[index];
        const auto& [box, size, lines, table] = layout->blocks[index];
        const QRectF rect = box.translated(area.topLeft());
        if (block.kind == Picture) {
            canvas.picture(rect, block.image);
        } else if (block.kind == Table) {
            paintTable(canvas, rect.topLeft(), block.table, table, size);
        } else if (block.kind == Code) {
            canvas.box(rect, theme.background, metrics::radius, roundPen(theme.border, 1.2));
            paintLines(canvas, rect.adjusted(codePadding, 0, 0, 0), lines, {size, {}, theme.foreground});
        } else if (block.kind == Equation) {
            const bool leadsOn = index + 1 < itemCount() && blocks_[index + 1].kind == Equation;
            canvas.box(rect, leadsOn ? theme.faint : theme.highlight, metrics::radius + 2);
            paintLines(canvas, rect, lines, {size, theme.foreground, theme.blue.strong, Qt::AlignHCenter});
        } else {
            paintListMarker(canvas, rect, block, size);
            paintLines(
                canvas, rect, lines,
                {size, block.kind == Heading ? theme.blue.strong : theme.foreground, theme.blue.strong});
        }
    }
}

} // namespace stepboard
