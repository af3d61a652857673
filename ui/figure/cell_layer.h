#pragma once

#include "ui/figure/canvas.h"
#include "ui/figure/viewport.h"

#include <QImage>

#include <array>

namespace stepboard {

/// A table of 256 colours, evenly spaced from `low` to `high`.
class ColourRamp {
public:
    ColourRamp(const QColor& low, const QColor& high);

    /// Returns the colour at a position from 0 (low) to 1 (high). Other values are clamped.
    QRgb at(double fraction) const { return colours_[std::clamp(static_cast<int>(fraction * 255), 0, 255)]; }
    /// Returns the colour at `level`, from 0 to 255.
    QRgb operator[](std::size_t level) const { return colours_[level]; }

private:
    std::array<QRgb, 256> colours_{};
};

/// Fills the visible cells of a grid with colours, in time proportional to the pixels, not the cells. A few
/// cells are drawn immediately as shapes; many are collected in one image, which covers whatever was drawn
/// under it. Construct it, add any bars and dots, and then call `draw`.
class CellLayer {
public:
    /// A function that fills `colours` with the colour of each of `columns` in one row. `columns` is
    /// ascending, and skips cells where several share a pixel.
    using Shader = std::function<void(int row, std::span<const int> columns, std::span<QRgb> colours)>;
    enum class Style : std::uint8_t {
        NoGaps,
        /// With gaps, if the cells are large enough. A background-coloured cell gets an outline.
        Tiles,
    };

    /// Colours the visible cells, calling `shader` now and never later. The layer keeps references to
    /// `canvas` and `viewport`, so both must outlive it. May throw `Cancelled` or `std::bad_alloc`.
    CellLayer(Canvas& canvas, const Viewport& viewport, Style style, const Shader& shader);

    Q_DISABLE_COPY_MOVE(CellLayer)

    /// Draws the collected image on the canvas. Does nothing if the cells were drawn as shapes.
    void draw();

    /// Draws a bar through the centres of `cells`. Its thickness is `fraction` of a cell, and in an image at
    /// least `minPixels`.
    void bar(CellRect cells, QRgb colour, double fraction, int minPixels = 1);

    /// Draws a square, `fraction` of a cell wide, on the cell of each item in one row. Each item needs a
    /// `column`, and `colourOf(item)` returns its `QRgb`. It is like calling `bar` for each, but fast enough
    /// for a million items. Pass only visible cells: others may be drawn on the edge.
    template <typename Items, typename ColourOf>
    void dots(int row, const Items& items, double fraction, ColourOf colourOf) {
        if (image_.isNull() || viewport_.cellHeight() * canvas_.pixelsPerUnit() > 1) {
            for (const auto& item : items) {
                bar({{row, row}, {item.column, item.column}}, colourOf(item), fraction);
            }
            return;
        }
        QRgb* line =
            lineAt(std::clamp(static_cast<int>(origin_.y() + row * pitch_.y()), 0, image_.height() - 1));
        const int last = image_.width() - 1;
        for (const auto& item : items) {
            line[std::clamp(static_cast<int>(origin_.x() + item.column * pitch_.x()), 0, last)] =
                colourOf(item);
        }
    }

private:
    int gapPixels() const;
    void paintShapes(const Shader& shader);
    void paintImage(const Shader& shader);
    QRgb* lineAt(int y) { return bits_ + static_cast<std::ptrdiff_t>(y) * image_.width(); }

    Canvas& canvas_;
    const Viewport& viewport_;
    Style style_;
    QImage image_;
    QRgb* bits_ = nullptr;
    QPoint corner_;
    QPointF origin_; ///< The centre of cell (0, 0), in the image's pixels.
    QPointF pitch_;  ///< Pixels from one cell to the next.
};

} // namespace stepboard
