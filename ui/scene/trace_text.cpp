#include "ui/scene/trace_text.h"

#include "ui/base/text.h"

namespace stepboard {

QString textOf(const Trace& trace, Atom atom) {
    if (const std::optional<int> index = atom.text()) {
        return printable(toText(trace.texts[*index])).replace('\n', "\\n");
    }
    const std::optional<std::int64_t> number = atom.number();
    return number ? QString::number(*number) : QString();
}

QString variableName(std::string_view name) {
    return printable(toText(name)).simplified();
}

QString nameOf(const TraceVariable& variable) {
    return variableName(variable.name);
}

QString nameOf(const TraceVariable& variable, Cell cell) {
    return fill("%1[%2][%3]", nameOf(variable), cell.row, cell.column);
}

QString severalCellsText(const Trace& trace, const TraceVariable& grid, int step) {
    const int changed = countOf(grid.cellsChangedAt(step));
    if (changed < 2 || step <= grid.firstStep()) {
        return {};
    }
    QString text = fill(Text::tr("Line %1 changes %2 cells of %3 at once."),
                        QString::number(trace.steps[step].line), changed, nameOf(grid));
    const auto& shapes = grid.shape.entries();
    auto made = std::ranges::upper_bound(shapes, step, {}, &History<ValueShape>::Entry::step);
    if (grid.shape.at(step).kind == ValueShape::Kind::SharedRows) {
        while (made != shapes.begin() && std::prev(made)->value.kind == ValueShape::Kind::SharedRows) {
            --made;
        }
        text += ' ' + fill(Text::tr("All the rows of %1 are one list, made on line %2."), nameOf(grid),
                           QString::number(trace.steps[made->step].line));
    }
    return text;
}

} // namespace stepboard
