#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {
namespace {

/// Its cells hold the score so far, and are blank until they are reached.
class ForwardWalkthrough final : public Walkthrough {
public:
    ForwardWalkthrough(const Model& solved, const ViewState& shown, const ForwardTable& table)
        : Walkthrough(solved, shown, table.length()), table_(table) {
        if (step > 0) {
            current = table.cellAt(step);
        }
    }

    Track track() const override { return tableWalkthrough(model, view)->track(); }
    Algorithm listingAlgorithm() const override { return Algorithm::Forward; }

    QStringList codeTags() const override {
        if (!current || isOver(input, *focus())) {
            return {};
        }
        if (!scoreAt(*focus())) {
            return {"skip"};
        }
        return isLegal(input, *focus(), Move::TakeRight) ? QStringList{"discard", "take"}
                                                         : QStringList{"discard"};
    }

    std::vector<Panel> panels() const override {
        const Cell cell = focus().value_or(Cell{});
        std::vector<NameValueTable::Row> rows;
        for (const Move move : allMoves) {
            NameValueTable::Row& row =
                rows.emplace_back(NameValueTable::Row{nameOf(move), view.concealed ? "?" : "–"});
            if (!view.concealed && !isOver(input, cell) && !isLegal(input, cell, move)) {
                row.value = illegalTakeText(input, cell);
            } else if (!view.concealed && hasPassedOn(cell)) {
                row.value = fill("%1 → %2", offerOf(cell, move), cellAfterMove(cell, move));
                row.highlighted = raises(cell, move);
            }
        }
        return {{fill(Text::tr("Passed from %1"), cell), std::make_shared<NameValueTable>(std::move(rows)),
                 "moves"},
                pilesPanel(model, cell)};
    }

    QString caption() const override {
        if (step == 0) {
            return Text::tr("Only f[0][0] = 0 is reached at first. Each reached cell, row by row, passes its "
                            "score on along its moves.");
        }
        if (isFinished()) {
            return fill(Text::tr("Every cell has passed its score on. The answer is the largest in the last "
                                 "row and column: %1 = %2."),
                        forwardEntryText(table_.bestEnd()), table_.answer());
        }
        return explainFocus();
    }

    QString explainFocus() const override {
        const Cell cell = *focus();
        const QString entry = forwardEntryText(cell);
        const std::optional<int> score = scoreAt(cell);
        if (!score) {
            return fill(model.isReachable(cell)
                            ? Text::tr("%1 has not been reached yet.")
                            : Text::tr("No game reaches %1, so it stays blank and passes nothing on."),
                        entry);
        }
        if (isOver(input, cell)) {
            return fill(Text::tr("%1 = %2: a pile is empty, so a game can end with this score."), entry,
                        *score);
        }
        if (!hasPassedOn(cell)) {
            return fill(Text::tr("%1 = %2 so far. It has not passed this score on yet."), entry, *score);
        }
        return forwardStepSentence(input, cell, *score);
    }

    QString tooltip(Cell cell) const override {
        return scoreAt(cell) ? fill("%1 = %2", forwardEntryText(cell), *scoreAt(cell))
                             : forwardEntryText(cell);
    }

    bool isKnown(Cell /*cell*/) const override { return false; }

    CellLayer::Shader shader(const TileSet& /*tiles*/, const Theme& theme) const override {
        const ColourRamp ramp(scaleLow(theme, false), scaleHigh(theme, false));
        const double toShare = view.concealed ? 0 : 1.0 / std::max(1, table_.answer());
        const bool marksWrong = &table_ != model.forward.get();
        return [=, this, paper = theme.background.rgb(), wrong = theme.red.soft.rgb()](
                   int row, std::span<const int> columns, std::span<QRgb> colours) {
            std::ranges::fill(colours, paper);
            const bool isUntouched = !marksWrong && table_.stepOf({row - 1, 0}) > step;
            for (std::size_t at = 0; !isUntouched && at < columns.size(); ++at) {
                const Cell cell{row, columns[at]};
                if (const int score = table_.valueAfter(cell, step); score != ForwardTable::unreached) {
                    colours[at] = marksWrong && score != model.forward->valueAfter(cell, step)
                                      ? wrong
                                      : ramp.at(score * toShare);
                }
            }
        };
    }

    std::optional<int> numberAt(Cell cell, const TileSet& /*tiles*/) const override { return scoreAt(cell); }
    QString valuesTitle() const override { return Text::tr("Score so far"); }

    Legend legend() const override {
        if (&table_ != model.forward.get()) {
            return {.entries = {
                        swatchEntry(Text::tr("Differs"), [](const Theme& theme) { return theme.red.soft; })}};
        }
        Legend legend{
            Legend::Scale{valuesTitle(), "0", scoreTextOrHidden(std::max(1, table_.answer()))},
            {swatchEntry(Text::tr("Not reached"), [](const Theme& theme) { return theme.background; })}};
        addPathEntry(legend);
        addArrowEntries(
            legend, {{ArrowStyle::Best, Text::tr("New best")}, {ArrowStyle::Plain, Text::tr("No change")}});
        return legend;
    }

    std::optional<ArrowStyle> arrowOf(Move move) const override {
        if (!hasPassedOn(*focus())) {
            return std::nullopt;
        }
        return raises(*focus(), move) ? ArrowStyle::Best : ArrowStyle::Plain;
    }

    bool flowsOutwards() const override { return true; }

private:
    std::optional<int> scoreAt(Cell cell) const {
        const int score = table_.valueAfter(cell, step);
        return score == ForwardTable::unreached ? std::nullopt : std::optional(score);
    }
    bool hasPassedOn(Cell cell) const {
        return !isOver(input, cell) && table_.stepOf(cell) <= step && scoreAt(cell);
    }
    int offerOf(Cell cell, Move move) const { return *scoreAt(cell) + gainOf(input, cell, move); }
    bool raises(Cell cell, Move move) const {
        return offerOf(cell, move) > table_.valueAfter(cellAfterMove(cell, move), table_.stepOf(cell) - 1);
    }

    const ForwardTable& table_;
};

} // namespace

WalkthroughPtr forwardWalkthrough(const Model& model, const ViewState& view, const ForwardTable& table) {
    return std::make_unique<ForwardWalkthrough>(model, view, table);
}

} // namespace stepboard::card
