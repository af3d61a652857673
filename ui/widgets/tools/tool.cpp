#include "ui/widgets/tools/tool.h"

#include "ui/widgets/controls/flow_layout.h"

#include <QKeyEvent>

namespace stepboard {

void Tool::click(const Pick& pick) {
    document_.viewer().changeView([&](ViewState& view) {
        const Scene& scene = *document_.scene();
        if (!pick.isOnGrid() || (view.selection == pick.cell && !scene.keepsSelection())) {
            view.selection = scene.keepsSelection() ? view.selection : std::nullopt;
            return;
        }
        // A row header changes only the selection's row, and a column header only its column.
        Cell cell = pick.cell;
        if (view.selection && pick.part == Pick::Part::RowHeader) {
            cell.column = view.selection->column;
        } else if (view.selection && pick.part == Pick::Part::ColumnHeader) {
            cell.row = view.selection->row;
        }
        scene.select(cell, view);
    });
}

bool Tool::takesKey(const QKeyEvent& event) const {
    return document_.viewer().activity().tool() != ToolKind::Inspect &&
           (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

void Tool::pressKey(const QKeyEvent& /*event*/) {
    if (const std::optional<Cell> cell = document_.view().selection) {
        click({Pick::Part::Cell, *cell});
    }
}

Cell Tool::neighbourOf(std::optional<Cell> from, int right, int down) const {
    const GridShape grid = document_.scene()->grid();
    return grid.cells.clamp(from ? Cell{from->row + (grid.isChart ? -down : down), from->column + right}
                                 : Cell{});
}

void Tool::moveSelection(int right, int down) {
    document_.viewer().changeView([&](ViewState& view) {
        const Cell cell = neighbourOf(view.selection, right, down);
        document_.scene()->select(cell, view);
        view.camera = {view.camera.zoom, centreOf(cell)};
    });
}

QLayout* Tool::makeBar() {
    setAutoFillBackground(true);
    auto* bar = new FlowLayout(this);
    bar->setContentsMargins(10, 8, 10, 8);
    return bar;
}

} // namespace stepboard
