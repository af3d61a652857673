#include "ui/problems/card/panels.h"

#include "ui/base/text.h"
#include "ui/problems/card/artwork.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/headers.h"

namespace stepboard::card {
namespace {

/// Each pile as a row, small enough for a panel.
class PileRows final : public Figure {
public:
    PileRows(const Model& model, Cell cell)
        : input_(model.input), pitch_(headerCardWidth(model) + 2), cell_(cell) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        const TextStyle name{metrics::labelSize, canvas.theme().muted};
        const double nameWidth =
            std::max(textWidth(nameOf(Pile::Left), name), textWidth(nameOf(Pile::Right), name)) +
            metrics::gap;
        for (const Pile pile : {Pile::Left, Pile::Right}) {
            const QRectF row(area.left() + 4, area.top() + static_cast<int>(pile) * rowPitch,
                             area.width() - 4, rowPitch);
            canvas.text(row, nameOf(pile), name, Qt::AlignLeft);
            paintPile(canvas, row.adjusted(nameWidth, 3, 0, -3), pile,
                      pile == Pile::Left ? cell_.row : cell_.column);
        }
    }

    double heightFor(double /*width*/) const override { return 2 * rowPitch; }

private:
    static constexpr double rowPitch = 46;

    void paintPile(Canvas& canvas, const QRectF& row, Pile pile, int gone) const {
        const std::vector<int>& cards = pile == Pile::Left ? input_->left : input_->right;
        const TextStyle note{metrics::labelSize, canvas.theme().muted};
        const int left = countOf(cards) - gone;
        const bool fits = left * pitch_ <= row.width();
        const int shown =
            fits ? left
                 : std::max(1, static_cast<int>((row.width() - textWidth(fill("+%1", left), note)) / pitch_));
        for (int index = 0; index < shown; ++index) {
            paintCard(canvas, {row.left() + index * pitch_, row.top(), pitch_ - 4, row.height()}, pile,
                      cards[gone + index], {index == 0});
        }
        if (left == 0 || !fits) {
            canvas.text(row.adjusted(shown * pitch_, 0, 0, 0),
                        fits ? Text::tr("empty") : fill("+%1", left - shown), note, Qt::AlignLeft);
        }
    }

    std::shared_ptr<const Input> input_;
    double pitch_;
    Cell cell_;
};

} // namespace

Panel pilesPanel(const Model& model, Cell cell) {
    return {fill(Text::tr("The piles at %1, top first"), cell), std::make_shared<PileRows>(model, cell),
            "piles"};
}

Panel movesPanel(const Walkthrough& walkthrough, Cell cell) {
    const Input& input = walkthrough.input;
    const bool concealed = walkthrough.view.concealed;
    const std::optional<MoveChoice> choice = walkthrough.choice();
    const int bests = choice ? static_cast<int>(std::ranges::count_if(
                                   allMoves, [&](Move move) { return choice->isBest(move); }))
                             : 0;
    std::vector<NameValueTable::Row> rows;
    for (const Move move : allMoves) {
        NameValueTable::Row& row = rows.emplace_back(NameValueTable::Row{nameOf(move), "?"});
        if (concealed || isOver(input, cell)) {
            row.value = concealed ? "?" : "–";
        } else if (!isLegal(input, cell, move)) {
            row.value = illegalTakeText(input, cell);
        } else if (choice) {
            const MoveChoice::Option& option = (*choice)[move];
            constexpr int longestSum = 99'999;
            row.value = move == Move::TakeRight && option.total() <= longestSum
                            ? fill("%1 + %2 = %3", option.gain, option.rest, option.total())
                            : formatThousands(option.total());
            row.highlighted = choice->isBest(move);
            row.name = row.highlighted && bests > 1 ? fill(Text::tr("%1 (tie)"), row.name) : row.name;
        }
    }
    return {fill(Text::tr("The three moves from %1"), cell),
            std::make_shared<NameValueTable>(std::move(rows)), "moves"};
}

Panel statePanel(std::vector<NameValueTable::Row> rows) {
    return {Text::tr("State"), std::make_shared<NameValueTable>(std::move(rows)), "state"};
}

} // namespace stepboard::card
