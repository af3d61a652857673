#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/prompts.h"

namespace stepboard {

void showCellDialog(DocumentView& shown) {
    SceneDocument& document = shown.document();
    const GridShape grid = document.scene()->grid();
    const auto [firstRange, secondRange] = grid.coordinateRanges();
    const auto [a, b] = grid.coordinatesOf(document.view().selection.value_or(Cell{}));
    QSpinBox* first = spinBox("first", firstRange, a);
    QSpinBox* second = spinBox("second", secondRange, b);
    QFormLayout* form = openFormDialog(&shown, "cell-dialog", Text::tr("Go to Cell"), [=, &shown, &document] {
        const Cell cell = grid.cellOf(first->value(), second->value());
        if (document.scene() && !document.view().concealed) {
            document.viewer().changeView([&](ViewState& view) { document.scene()->select(cell, view); });
        }
        shown.figure().goTo(cell);
    });
    const auto [firstName, secondName] = document.scene()->problem().coordinateNames();
    form->addRow(firstName, first);
    form->addRow(secondName, second);
    first->selectAll();
}

} // namespace stepboard
