#include "ui/figure/cell_marks.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// Draws one marker around `rect`. Its tick, cross or ring is centred on `badge` and has radius `reach`.
void paintMark(Canvas& canvas, const QRectF& rect, CellMark::Kind kind, QPointF badge, double reach) {
    const Theme& theme = canvas.theme();
    switch (kind) {
    case CellMark::Kind::Cursor:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.ink, 2.5, {1.5, 2}));
        break;
    case CellMark::Kind::Chosen:
        hatch(canvas, rect, theme.blue.full, true);
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.blue.full, 2.5));
        break;
    case CellMark::Kind::Right:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.green.strong, 2));
        canvas.polyline(QPolygonF({badge + QPointF(-reach, 0), badge + QPointF(-reach / 3, reach * 0.8),
                                   badge + QPointF(reach, -reach * 0.8)}),
                        stroke(theme.green.strong, 2.4));
        break;
    case CellMark::Kind::Wrong:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.red.full, 2));
        canvas.cross(badge, reach * 0.8, stroke(theme.red.strong, 2.4));
        break;
    case CellMark::Kind::Missed:
        canvas.box(rect, Qt::NoBrush, 4, stroke(theme.blue.strong, 2, {1.5, 2}));
        canvas.disc(badge, reach * 0.8, Qt::NoBrush, stroke(theme.blue.strong, 2.4));
        break;
    case CellMark::Kind::Blank:
        canvas.box(rect, theme.paper, 4, stroke(theme.ink, 1.5));
        break;
    }
}

} // namespace

void paintCellMarks(Canvas& canvas, const Viewport& viewport, const ViewState& view) {
    const double inset = std::min(3.0, viewport.unit() / 12);
    for (const CellMark& mark : view.marks) {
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

Legend cellMarksLegend(const ViewState& view) {
    Legend legend;
    for (const auto& [kind, words] : {std::pair(CellMark::Kind::Right, Text::tr("Right cells: %1")),
                                      std::pair(CellMark::Kind::Wrong, Text::tr("Wrong: %1")),
                                      std::pair(CellMark::Kind::Missed, Text::tr("Missed: %1"))}) {
        if (const auto count = std::ranges::count(view.marks, kind, &CellMark::kind); count > 0) {
            legend.entries.push_back({fill(words, count), [shown = kind](Canvas& canvas, const QRectF& rect) {
                                          canvas.box(rect, fillOf(canvas.theme(), shown), 4);
                                          paintMark(canvas, rect, shown, rect.center(), 5);
                                      }});
        }
    }
    return legend;
}

QColor fillOf(const Theme& theme, CellMark::Kind kind) {
    if (kind == CellMark::Kind::Right || kind == CellMark::Kind::Wrong) {
        return kind == CellMark::Kind::Right ? theme.green.soft : theme.red.soft;
    }
    return theme.paper;
}

} // namespace stepboard
