#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"

namespace stepboard::card {
namespace {

class TableWalkthrough final : public Walkthrough {
public:
    TableWalkthrough(const Model& solved, const ViewState& shown)
        : Walkthrough(solved, shown, FillOrder{solved.size}.length()), order_{solved.size} {
        if (step > 0) {
            current = order_.cellAt(step);
        }
    }

    Track track() const override {
        const auto rowEnd = [size = model.size](Step from) {
            return std::optional((std::max<Step>(from, 1) + size - 1) / size * size);
        };
        return {.length = length,
                .unit = Text::tr("cell"),
                .events = {{EventSeries::Shape::Tick, Text::tr("A row is finished"), rowEnd}}};
    }

    /// Those of the cell that the caption explains, which may be a selected one.
    QStringList codeTags() const override {
        if (!current || isOver(input, *focus())) {
            return {};
        }
        return {isLegal(input, *focus(), Move::TakeRight) ? "take" : "discard", "store"};
    }

    std::vector<Panel> panels() const override {
        const Cell cell = focus().value_or(order_.cellAt(1));
        return {
            movesPanel(*this, cell), pilesPanel(model, cell),
            statePanel({{"i, j", current ? QString("%1, %2").arg(current->row).arg(current->column) : "–"},
                        {Text::tr("cells filled"), formatThousands(step)}})};
    }

    QString caption() const override {
        return step == 0 ? Text::tr("With a pile empty nothing more can be scored, so the last row and "
                                    "column are 0. The table fills backwards from there.")
                         : explainFocus();
    }

    bool isKnown(Cell cell) const override { return isOver(input, cell) || order_.stepOf(cell) <= step; }
    void stopAt(Cell cell) override { step = std::min(step, order_.stepOf(cell)); }
    Step nextFillStep() const override { return std::min(step + 1, length); }

private:
    /// A row fills from its end, so the known cells are found by halving.
    void hideUnknown(int row, std::span<const int> columns, std::span<QRgb> colours,
                     QRgb paper) const override {
        const auto known = std::ranges::partition_point(columns, [&](int column) {
            return !isKnown({row, column});
        });
        std::fill_n(colours.begin(), known - columns.begin(), paper);
    }

    FillOrder order_;
};

} // namespace

WalkthroughPtr tableWalkthrough(const Model& model, const ViewState& view) {
    return std::make_unique<TableWalkthrough>(model, view);
}

} // namespace stepboard::card
