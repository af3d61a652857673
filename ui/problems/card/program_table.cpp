#include "ui/problems/card/program_table.h"

#include "engine/card/checking.h"
#include "ui/problems/card/captions.h"

namespace stepboard::card {
namespace {

class ProgramWalkthrough final : public Walkthrough {
public:
    ProgramWalkthrough(const Model& solved, const ViewState& shown)
        : Walkthrough(solved, shown, FillOrder{solved.size}.length()), order_{solved.size} {
        if (step > 0) {
            current = order_.cellAt(step);
        }
    }

    // Only its figure is shown. The text comes from the correct table beside it.
    Track track() const override { return {}; }
    std::vector<Panel> panels() const override { return {}; }
    QString caption() const override { return {}; }

    bool isKnown(Cell cell) const override { return isOver(input, cell) || order_.stepOf(cell) <= step; }
    std::optional<ArrowStyle> arrowOf(Move /*move*/) const override { return std::nullopt; }
    std::optional<double> movesTraced() const override { return std::nullopt; }
    bool worksOnCurrent() const override { return false; }
    int largestNumber() const override {
        return std::max(model.table->highest(), std::ranges::max(model.programTable));
    }

    std::optional<int> numberAt(Cell cell, const TileSet& /*tiles*/) const override {
        return isKnown(cell) && valueAt(cell) >= 0 ? std::optional(valueAt(cell)) : std::nullopt;
    }

    CellLayer::Shader shader(const TileSet& /*tiles*/, const Theme& theme) const override {
        return [this, &theme](int row, std::span<const int> columns, std::span<QRgb> colours) {
            std::ranges::transform(columns, colours.begin(), [&](int column) {
                const Cell cell{row, column};
                const QColor known =
                    valueAt(cell) == model.table->valueAt(cell) ? theme.faint : theme.red.soft;
                return (isKnown(cell) ? known : theme.background).rgb();
            });
        };
    }

    Legend legend() const override {
        return {.entries = {swatchEntry(Text::tr("The program differs"),
                                        [](const Theme& theme) { return theme.red.soft; })}};
    }

private:
    int valueAt(Cell cell) const {
        return isOver(input, cell) ? 0 : model.programTable[cell.row * model.size + cell.column];
    }

    FillOrder order_;
};

} // namespace

FailureAnalysis analyzeProgramTable(const std::shared_ptr<const Input>& input, const Runner& program) {
    constexpr int maxCards = 10;
    if (input->size() > maxCards) {
        return {};
    }
    const Table right(input);
    const FillOrder order{input->size()};
    FailureAnalysis analysis{write(*input)};
    for (Step step = order.length(); step > 0; --step) {
        const Cell cell = order.cellAt(step);
        const int value =
            std::max(-1, numberPrintedBy(program(write(remainingInput(*input, cell)))).value_or(-1));
        analysis.output += std::to_string(value) + ' ';
        if (const int wanted = right.valueAt(cell); value != wanted) {
            analysis.divergesAt = step;
            analysis.clue = [=] {
                return fill(Text::tr("A table of its answers for the remaining cards first goes wrong at %1, "
                                     "which should be %2."),
                            dpEntryText(cell), wanted);
            };
        }
    }
    return analysis;
}

std::vector<int> programTableOf(const Input& input, const Comparison& comparison) {
    const std::string text = comparison.programOutput ? write(input) : std::string();
    std::vector<int> values;
    if (!text.empty() && comparison.programOutput->starts_with(text)) {
        for (const QString& word :
             toText(comparison.programOutput->substr(text.size())).split(' ', Qt::SkipEmptyParts)) {
            values.push_back(word.toInt());
        }
    }
    return std::ssize(values) == FillOrder{input.size()}.length() ? values : std::vector<int>();
}

WalkthroughPtr programWalkthrough(const Model& model, const ViewState& view) {
    return std::make_unique<ProgramWalkthrough>(model, view);
}

} // namespace stepboard::card
