#include "ui/figure/figure.h"

#include <QPainter>

namespace stepboard {

double figureScale(QSizeF size) {
    const auto fitting = [&](QSizeF page) {
        return std::min(size.width() / page.width(), size.height() / page.height());
    };
    constexpr QSizeF smallestSlide(860, 720);
    constexpr QSizeF smallestPhone(560, 1220);
    return std::max(fitting(smallestSlide), fitting(smallestPhone));
}

bool render(QPainter& painter, QSizeF size, const Figure& figure, const ViewState& view, const Theme& theme,
            const RenderOptions& options) {
    if (!options.transparent) {
        painter.fillRect(QRectF({}, size), theme.background);
    }
    const double scale = options.scale > 0 ? options.scale : figureScale(size);
    Canvas canvas(painter, theme, scale, options.medium, options.progress, options.textOptions);
    figure.paint(canvas, QRectF({}, size / scale), view);
    return !canvas.isDraft();
}

} // namespace stepboard
