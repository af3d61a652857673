#pragma once

#include "engine/core/cell.h"
#include "ui/figure/canvas.h"

namespace stepboard {

/// What one cell of a `ValueGrid` shows.
struct ValueCell {
    enum class Look : std::uint8_t {
        Empty,   ///< It has no value yet.
        Quiet,   ///< It has the value that it started with.
        Written, ///< It has been changed since.
        Changed, ///< It has just been changed.
        Wrong,
    };

    QString text{};
    Look look = Look::Empty;
};

/// A grid of values with headers. If it has too many cells for their text to be read, it shows those around
/// `focus`, so its cost depends only on the area.
struct ValueGrid {
    CellRect cells;
    std::function<ValueCell(Cell)> cellAt;
    std::optional<Cell> focus{}; ///< It is outlined.
    /// These draw a header into its rectangle. By default it is the index.
    std::function<void(Canvas&, const QRectF&, int row)> paintRowHeader{};
    std::function<void(Canvas&, const QRectF&, int column)> paintColumnHeader{};

    /// Draws it centred across `area`, from the top.
    void paint(Canvas& canvas, const QRectF& area) const;
};

/// Draws one cell.
void paintValueCell(Canvas& canvas, const QRectF& rect, const ValueCell& cell);

} // namespace stepboard
