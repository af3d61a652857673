#include "ui/figure/cell_markers.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// Draws one marker around `rect`. Its sign is centred on `badge` and has radius `reach`. Right is a ring,
/// since a tick means wrong in a Korean classroom.
void paintMark(Canvas& canvas, const QRectF& rect, CellMarker::Kind kind, QPointF badge, double reach) {
    const Theme& theme = canvas.theme();
    switch (kind) {
    case CellMarker::Kind::Cursor:
        canvas.box(rect, Qt::NoBrush, 4, roundPen(theme.foreground, 2.5, {1.5, 2}));
        break;
    case CellMarker::Kind::Chosen:
        hatch(canvas, rect, theme.blue.full, true);
        canvas.box(rect, Qt::NoBrush, 4, roundPen(theme.blue.full, 2.5));
        break;
    case CellMarker::Kind::Right:
        canvas.box(rect, Qt::NoBrush, 4, roundPen(theme.green.strong, 2));
        canvas.disc(badge, reach * 0.8, Qt::NoBrush, roundPen(theme.green.strong, 2.4));
        break;
    case CellMarker::Kind::Wrong:
        canvas.box(rect, Qt::NoBrush, 4, roundPen(theme.red.full, 2));
        canvas.cross(badge, reach * 0.8, roundPen(theme.red.strong, 2.4));
        break;
    case CellMarker::Kind::Missed:
        canvas.box(rect, Qt::NoBrush, 4, roundPen(theme.blue.strong, 2, {1.5, 2}));
        canvas.line(badge - QPointF(reach, 0), badge + QPointF(reach, 0), roundPen(theme.blue.strong, 2.4));
        canvas.line(badge - QPointF(0, reach), badge + QPointF(0, reach), roundPen(theme.blue.strong, 2.4));
        break;
    case CellMarker::Kind::Blank:
        canvas.box(rect, theme.background, 4, roundPen(theme.foreground, 1.5));
        break;
    }
}

} // namespace

void paintCellMarkers(Canvas& canvas, const Viewport& viewport, const ViewState& view) {
    const double inset = std::min(3.0, viewport.cellHeight() / 12);
    for (const CellMarker& mark : view.cellMarkers) {
        const QRectF rect = viewport.visibleRectOf(mark.cell, 10).adjusted(inset, inset, -inset, -inset);
        if (viewport.shape().isChart) {
            paintMark(canvas, rect, mark.kind, rect.center(), std::min(12.0, rect.height() / 4));
        } else {
            // In the corner, it leaves the cell's own content readable.
            const double reach = std::clamp(rect.height() / 9, 2.5, 6.0);
            paintMark(canvas, rect, mark.kind, rect.topRight() + QPointF(-2 * reach, 2 * reach), reach);
        }
    }
}

Legend cellMarkersLegend(const ViewState& view) {
    Legend legend;
    for (const auto& [kind, text] : {std::pair(CellMarker::Kind::Right, Text::tr("Correct: %1")),
                                     std::pair(CellMarker::Kind::Wrong, Text::tr("Wrong: %1")),
                                     std::pair(CellMarker::Kind::Missed, Text::tr("Missed: %1"))}) {
        if (const auto count = std::ranges::count(view.cellMarkers, kind, &CellMarker::kind); count > 0) {
            legend.entries.push_back({fill(text, count), [shown = kind](Canvas& canvas, const QRectF& rect) {
                                          canvas.box(rect, markerFill(canvas.theme(), shown), 4);
                                          paintMark(canvas, rect, shown, rect.center(), 5);
                                      }});
        }
    }
    return legend;
}

QColor markerFill(const Theme& theme, CellMarker::Kind kind) {
    if (kind == CellMarker::Kind::Right || kind == CellMarker::Kind::Wrong) {
        return kind == CellMarker::Kind::Right ? theme.green.soft : theme.red.soft;
    }
    return theme.background;
}

} // namespace stepboard
