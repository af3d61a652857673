#include "ui/export/crop.h"

namespace stepboard {

QRect drawnPartOf(const QImage& image, QRgb blank) {
    const auto isDrawn = [blank](QRgb pixel) { return pixel != blank; };
    QRect drawn;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        if (const auto first = std::ranges::find_if(row, isDrawn); first != row.end()) {
            const auto last = std::ranges::find_if(row.rbegin(), row.rend(), isDrawn).base();
            drawn |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(last - first), 1);
        }
    }
    return drawn;
}

Sheets cropped(Sheets sheets) {
    Sheets onGlass = sheets;
    onGlass.transparent = true;
    if (const QRect drawn = drawnPartOf(onGlass.image(sheets.at(0)), qRgba(0, 0, 0, 0)); !drawn.isEmpty()) {
        const int margin = qRound(metrics::gap * figureScale(sheets.size));
        const QRect kept = drawn.adjusted(-margin, -margin, margin, margin) & QRect({}, sheets.size);
        sheets.uncroppedPage = QRect(-kept.topLeft(), sheets.size);
        sheets.size = kept.size();
        sheets.isA4 = false;
    }
    return sheets;
}

} // namespace stepboard
