#include "ui/figure/cell_layer.h"

#include <cmath>
#include <numeric>

namespace stepboard {
namespace {

constexpr int maxRoundedCells = 26 * 26;
constexpr int maxVectorCells = 64 * 64;
constexpr double smallestTile = 7;

/// Which cell each pixel along one side shows.
struct Sampling {
    std::vector<int> cells; ///< Each once, in the order of the pixels.
    std::vector<int> ends;  ///< The pixel after each one's last.

    Sampling(int pixels, double origin, double pitch, Range range) {
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const int cell = range.clamp(static_cast<int>(std::floor((pixel + 0.5 - origin) / pitch + 0.5)));
            if (cells.empty() || cell != cells.back()) {
                cells.push_back(cell);
                ends.push_back(0);
            }
            ends.back() = pixel + 1;
        }
    }
};

} // namespace

ColourRamp::ColourRamp(const QColor& low, const QColor& high) {
    for (int level = 0; level < countOf(colours_); ++level) {
        colours_[level] = mix(low, high, level / 255.0).rgb();
    }
}

CellLayer::CellLayer(Canvas& canvas, const Viewport& viewport, Style style, const Shader& shader)
    : canvas_(canvas), viewport_(viewport),
      style_(viewport.cellHeight() < smallestTile ? Style::NoGaps : style) {
    const bool rounded = style_ == Style::Tiles && viewport.shape().cells.area() <= maxRoundedCells;
    if (rounded || (canvas.isVector() && viewport.visibleCells().area() <= maxVectorCells)) {
        paintShapes(shader);
    } else {
        paintImage(shader);
    }
}

void CellLayer::draw() {
    if (!image_.isNull()) {
        canvas_.pixels(corner_, image_);
    }
}

int CellLayer::gapPixels() const {
    return style_ == Style::Tiles ? std::max(1, static_cast<int>(std::min(1.6, viewport_.cellHeight() / 24) *
                                                                 canvas_.pixelsPerUnit()))
                                  : 0;
}

void CellLayer::paintShapes(const Shader& shader) {
    const CellRect visible = viewport_.visibleCells();
    std::vector<int> columns(visible.columns.size());
    std::iota(columns.begin(), columns.end(), visible.columns.low);
    std::vector<QRgb> colours(columns.size());
    const bool tiles = style_ == Style::Tiles;
    const bool rounded = tiles && viewport_.shape().cells.area() <= maxRoundedCells;
    const double inset =
        rounded ? std::min(1.2, viewport_.cellHeight() / 24) : gapPixels() / canvas_.pixelsPerUnit() / 2;
    const double radius = rounded ? std::min(5.0, viewport_.cellHeight() / 10) : 0;
    const Theme& theme = canvas_.theme();
    for (int row = visible.rows.low; row <= visible.rows.high; ++row) {
        shader(row, columns, colours);
        for (int at = 0; at < countOf(columns); ++at) {
            const QRectF rect =
                viewport_.rectOf(Cell{row, columns[at]}).adjusted(inset, inset, -inset, -inset);
            if (colours[at] != theme.background.rgb()) {
                canvas_.box(rect, QColor(colours[at]), radius);
            } else if (tiles) {
                canvas_.box(rect.adjusted(0.4, 0.4, -0.4, -0.4), Qt::NoBrush, radius,
                            roundPen(mix(theme.border, theme.muted, 0.15), 1.1));
            }
        }
    }
}

void CellLayer::paintImage(const Shader& shader) {
    corner_ = canvas_.toPixels(viewport_.plot().topLeft()).toPoint();
    const QPoint size = canvas_.toPixels(viewport_.plot().bottomRight()).toPoint() - corner_;
    image_ = QImage(std::max(1, size.x()), std::max(1, size.y()), QImage::Format_RGB32);
    if (image_.isNull()) {
        throw std::bad_alloc();
    }
    bits_ = reinterpret_cast<QRgb*>(image_.bits());
    const QPointF zero = canvas_.toPixels(viewport_.map(Cell{0, 0}));
    origin_ = zero - corner_;
    pitch_ = canvas_.toPixels(viewport_.map(Cell{1, 1})) - zero;

    const CellRect visible = viewport_.visibleCells();
    const Sampling columns(image_.width(), origin_.x(), pitch_.x(), visible.columns);
    const Sampling rows(image_.height(), origin_.y(), pitch_.y(), visible.rows);
    const int gap = gapPixels();
    const QRgb paper = canvas_.theme().background.rgb();
    const QRgb outline = mix(canvas_.theme().background, canvas_.theme().border, 0.7).rgb();

    std::vector<QRgb> colours(columns.cells.size());
    // Fills one line of pixels; with `isGap`, the line between two rows.
    const auto spread = [&](QRgb* line, bool isGap) {
        for (int at = 0, x = 0; at < countOf(colours); x = columns.ends[at++]) {
            const int end = columns.ends[at];
            const int inner = isGap ? x : std::max(x, end - (end == image_.width() ? 0 : gap));
            std::fill(line + x, line + inner, colours[at]);
            std::fill(line + inner, line + end, colours[at] == paper ? outline : paper);
        }
    };
    const bool pixelEach = gap == 0 && countOf(colours) == image_.width();
    for (int at = 0, y = 0; at < countOf(rows.cells); y = rows.ends[at++]) {
        canvas_.progress().throwIfCancelled();
        shader(rows.cells[at], columns.cells, pixelEach ? std::span(lineAt(y), colours.size()) : colours);
        if (!pixelEach) {
            spread(lineAt(y), false);
        }
        const int end = rows.ends[at];
        const int inner = std::max(y + 1, end - (end == image_.height() ? 0 : gap));
        for (int copy = y + 1; copy < inner; ++copy) {
            std::copy_n(lineAt(y), image_.width(), lineAt(copy));
        }
        for (int between = inner; between < end; ++between) {
            spread(lineAt(between), true);
        }
    }
}

void CellLayer::bar(CellRect cells, QRgb colour, double fraction, int minPixels) {
    if (image_.isNull()) {
        const QSizeF inset = viewport_.cellSize() * (1 - fraction) / 2;
        canvas_.box(
            viewport_.rectOf(cells).adjusted(inset.width(), inset.height(), -inset.width(), -inset.height()),
            QColor(colour));
        return;
    }
    const auto pixelsOf = [&](Range range, double origin, double pitch, int size) {
        const double thickness = std::max<double>(minPixels, std::abs(pitch) * fraction);
        const double a = origin + range.low * pitch;
        const double b = origin + range.high * pitch;
        const double first = std::floor(std::min(a, b) - thickness / 2 + 0.5);
        const double last = first + std::floor(std::abs(b - a) + thickness + 0.5) - 1;
        return Range{static_cast<int>(std::clamp<double>(first, 0, size)),
                     static_cast<int>(std::clamp<double>(last, -1, size - 1))};
    };
    const Range xs = pixelsOf(cells.columns, origin_.x(), pitch_.x(), image_.width());
    const Range ys = pixelsOf(cells.rows, origin_.y(), pitch_.y(), image_.height());
    for (int y = ys.low; y <= ys.high; ++y) {
        std::fill_n(lineAt(y) + xs.low, xs.size(), colour);
    }
}

} // namespace stepboard
