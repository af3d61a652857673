#include "ui/scene/page_title.h"

namespace stepboard {
namespace {

constexpr double slideTitleHeight = 52;

} // namespace

QRectF withinMargins(const QRectF& page, PageStyle style) {
    if (style == PageStyle::Plain) {
        return page.adjusted(metrics::pageMargin, metrics::gap + 4, -metrics::pageMargin, -metrics::gap / 2);
    }
    // A 4:3 slide needs its width for the figure, and a 16:9 one has some to spare.
    const double margin = std::clamp(page.width() * 0.075 - 44, metrics::pageMargin, 52.0);
    const double side = style == PageStyle::Cover ? 1.75 * margin : margin;
    return page.adjusted(side, margin * 0.7, -side, -metrics::gap / 2);
}

QRectF takeTop(QRectF& rest, double height) {
    const QRectF strip(rest.topLeft(), QSizeF(rest.width(), height));
    rest.setTop(strip.bottom() + metrics::gap * 0.75);
    return strip;
}

QRectF takeBottom(QRectF& rest, double height) {
    rest.setHeight(rest.height() - height);
    return {rest.bottomLeft(), QSizeF(rest.width(), height)};
}

QRectF takeTitle(QRectF& rest, PageStyle style) {
    if (style == PageStyle::Cover) {
        const QRectF title(rest.left(), rest.top() + rest.height() * 0.12, rest.width(),
                           rest.height() * 0.36);
        rest.setTop(accentBelow(title, style).bottom() + metrics::gap);
        return title;
    }
    return takeTop(rest, style == PageStyle::Slide ? slideTitleHeight : titleHeight);
}

int titleFontSize(PageStyle style) {
    constexpr std::array sizes{metrics::titleSize, 38, 68};
    return sizes[static_cast<int>(style)];
}

QRectF accentBelow(const QRectF& title, PageStyle style) {
    return style == PageStyle::Cover ? QRectF(title.left(), title.bottom() + 16, 120, 9)
                                     : QRectF(title.left(), title.bottom() + 3, 64, 5);
}

void paintTitle(Canvas& canvas, const QRectF& rect, const QString& title, PageStyle style) {
    const TextStyle type{titleFontSize(style), canvas.theme().foreground, FontFace::Bold};
    const TextStyle smallest{type.size * 2 / 3, type.colour, type.face};
    if (style == PageStyle::Cover) {
        canvas.paragraph(rect, title, type, Qt::AlignLeft | Qt::AlignBottom);
    } else if (textWidth(title, smallest) <= rect.width()) {
        canvas.text(rect, title, type, Qt::AlignLeft);
    } else {
        canvas.paragraph(
            rect.adjusted(0, style == PageStyle::Slide ? -16 : -7, 0, style == PageStyle::Slide ? 0 : 7),
            title, smallest, Qt::AlignLeft);
    }
    if (style != PageStyle::Plain && !title.isEmpty()) {
        canvas.box(accentBelow(rect, style), canvas.theme().green.full, 1);
    }
}

} // namespace stepboard
