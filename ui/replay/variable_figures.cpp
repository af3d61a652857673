#include "ui/replay/variable_figures.h"

#include "ui/figure/value_grid.h"
#include "ui/scene/page_title.h"
#include "ui/scene/trace_text.h"

namespace stepboard {
namespace {

constexpr double chipHeight = variableRowHeight - 4;
constexpr TextStyle nameType{metrics::labelSize, {}, FontFace::Mono};

/// Returns the step in which a cell last changed, or 0 if it has not changed since it was made.
int lastChangeOf(const History<Atom>& history, int step) {
    const int changed = history.lastChangeBy(step);
    return changed > 0 && changed > history.entries().front().step ? changed : 0;
}

ValueCell::Look lookOf(const History<Atom>& history, int step) {
    if (history.at(step).isMissing()) {
        return ValueCell::Look::Empty;
    }
    if (history.changesAt(step)) {
        return ValueCell::Look::Changed;
    }
    return lastChangeOf(history, step) > 0 ? ValueCell::Look::Written : ValueCell::Look::Quiet;
}

std::optional<Cell> lastChangedCellOf(const TraceVariable& variable, int step) {
    std::optional<Cell> latest;
    int latestStep = 0;
    for (int row = 0; row < countOf(variable.cells); ++row) {
        for (int column = 0; column < countOf(variable.cells[row]); ++column) {
            if (const int changed = lastChangeOf(variable.cells[row][column], step); changed > latestStep) {
                latest = {row, column};
                latestStep = changed;
            }
        }
    }
    return latest;
}

/// Returns one element of a list, or one record of a list of them, as a cell.
ValueCell elementOf(const Trace& trace, const TraceVariable& list, int index, int step) {
    const ValueShape shape = list.shape.at(step);
    if (shape.kind < ValueShape::Kind::Records) {
        return {textOf(trace, list.at({0, index}, step)), lookOf(list.historyOf({0, index}), step)};
    }
    QStringList fields;
    ValueCell::Look look = ValueCell::Look::Quiet;
    for (int column = 0; column < std::min(shape.columns, 4); ++column) {
        fields << textOf(trace, list.at({index, column}, step));
        look = std::max(look, lookOf(list.historyOf({index, column}), step));
    }
    return {fields.join(','), look};
}

double chipWidthFor(const QString& text) {
    return std::clamp(textWidth(text, {metrics::smallSize}) + 14, chipHeight, 150.0);
}

/// Draws a name at the left of `rest`, and removes its width from that.
void takeName(Canvas& canvas, QRectF& rest, const QString& name) {
    const double width = std::min(textWidth(name, nameType), 160.0);
    canvas.text({rest.topLeft(), QSizeF(width, chipHeight)}, name,
                {nameType.size, canvas.theme().muted, nameType.face}, Qt::AlignLeft);
    rest.setLeft(rest.left() + width + 6);
}

} // namespace

void paintGrids(Canvas& canvas, const QRectF& area, const Trace& trace, Variables grids, int step) {
    QRectF place(area.topLeft(), QSizeF(area.width() / countOf(grids), area.height()));
    for (const TraceVariable* grid : grids) {
        QRectF rest = place.adjusted(metrics::gap / 2, 0, -metrics::gap / 2, 0);
        canvas.text(takeTop(rest, 24), nameOf(*grid),
                    {metrics::captionSize, canvas.theme().foreground, FontFace::Bold});
        const ValueShape shape = grid->shape.at(step);
        const auto cellAt = [&](Cell cell) {
            return ValueCell{textOf(trace, grid->at(cell, step)), lookOf(grid->historyOf(cell), step)};
        };
        ValueGrid{{{0, shape.rows - 1}, {0, shape.columns - 1}}, cellAt, lastChangedCellOf(*grid, step)}
            .paint(canvas, rest);
        place.translate(place.width(), 0);
    }
}

void paintList(Canvas& canvas, const QRectF& row, const Trace& trace, const TraceVariable& list, int step) {
    constexpr double dotsWidth = 22;
    const ValueShape shape = list.shape.at(step);
    const bool hasRecords = shape.kind >= ValueShape::Kind::Records;
    const int count = hasRecords ? shape.rows : shape.columns;
    const Cell changed = lastChangedCellOf(list, step).value_or(Cell{});
    const int focus = std::min(hasRecords ? changed.row : changed.column, count - 1);
    QRectF rest = row;
    takeName(canvas, rest, nameOf(list));
    const auto paintDots = [&] {
        canvas.text({rest.topLeft(), QSizeF(dotsWidth, chipHeight)}, "…",
                    {metrics::labelSize, canvas.theme().muted});
        rest.setLeft(rest.left() + dotsWidth);
    };
    int first = std::max(0, focus);
    for (double used = 2 * dotsWidth + 150; first > 0; --first) {
        used += chipWidthFor(elementOf(trace, list, first - 1, step).text) + 2;
        if (used > rest.width()) {
            paintDots();
            break;
        }
    }
    for (int index = first; index < count; ++index) {
        const ValueCell cell = elementOf(trace, list, index, step);
        const double width = chipWidthFor(cell.text);
        if (width + (index + 1 < count ? dotsWidth : 0) > rest.width()) {
            paintDots();
            break;
        }
        paintValueCell(canvas, {rest.topLeft(), QSizeF(width, chipHeight)}, cell);
        rest.setLeft(rest.left() + width + 2);
    }
}

void paintScalars(Canvas& canvas, const QRectF& area, const Trace& trace, Variables scalars, int step) {
    QRectF rest = area;
    for (const TraceVariable* scalar : scalars) {
        const ValueCell cell{textOf(trace, scalar->at({}, step)), scalar->historyOf({}).changesAt(step)
                                                                      ? ValueCell::Look::Changed
                                                                      : ValueCell::Look::Written};
        const double width = chipWidthFor(cell.text);
        if (textWidth(nameOf(*scalar), nameType) + 6 + width > rest.width()) {
            rest = QRectF(QPointF(area.left(), rest.top() + variableRowHeight), area.bottomRight());
        }
        if (rest.height() < chipHeight) {
            return;
        }
        takeName(canvas, rest, nameOf(*scalar));
        paintValueCell(canvas, {rest.topLeft(), QSizeF(width, chipHeight)}, cell);
        rest.setLeft(rest.left() + width + 16);
    }
}

} // namespace stepboard
