#include "ui/problems/card/piles_figure.h"

#include "ui/problems/card/artwork.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {
namespace {

constexpr double headingHeight = 30;
constexpr double largestCard = 180;
constexpr double cardShape = 1.25;

QRectF between(const QRectF& from, const QRectF& to, double fraction) {
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * fraction,
            from.size() + (to.size() - from.size()) * fraction};
}

/// By `Pile`, and for the trays first the discarded cards and then the scored.
struct Places {
    std::array<QRectF, 2> tops;
    std::array<QRectF, 2> trays;
    double column = 0; ///< The width that a heading may take.
    double strip = 0;  ///< How much of a card shows below the one that covers it.
    double bottom = 0; ///< Of the piles.

    Places(QRectF area, int cards, bool hasTrays) {
        const bool traysBeside = hasTrays && area.width() > area.height();
        column = area.width() / (traysBeside ? 4 : 2);
        const double width =
            std::min({column * 0.72, area.height() * (hasTrays && !traysBeside ? 0.22 : 0.32), largestCard});
        const QSizeF top(width, width * cardShape);
        const QSizeF tray = top * (traysBeside ? 0.8 : 0.6);
        const double below = hasTrays && !traysBeside ? headingHeight + tray.height() + metrics::gap : 0;
        column = std::min(column, std::max(150.0, width * 1.55));
        strip = std::clamp(width * 0.3, 26.0, 46.0);
        const double slack =
            std::max(0.0, area.height() - headingHeight - top.height() - (cards - 1) * strip - below - 8);
        area.adjust(0, slack / 2 + headingHeight + 2, 0, -slack / 2 - 2);
        bottom = area.bottom() - below;
        for (int side = 0; side < 2; ++side) {
            const double outwards = side == 0 ? -column : column;
            tops[side] = {QPointF(area.center().x() + outwards / 2 - width / 2, area.top()), top};
            trays[side] = {
                QPointF(area.center().x() + outwards * (traysBeside ? 1.5 : 0.5) - tray.width() / 2,
                        traysBeside ? area.top() : area.bottom() - tray.height()),
                tray};
        }
    }
};

class PilesFigure final : public Figure {
public:
    PilesFigure(ModelPtr model, std::shared_ptr<const MoveSequence> game)
        : model_(std::move(model)), input_(*model_->input), game_(std::move(game)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        const Places places(area, model_->size, game_ != nullptr);
        const Cell cell = cellOf(view);
        const double fraction = game_ && !view.concealed ? view.position.fraction : 0;
        const double eased = fraction * fraction * (3 - 2 * fraction);
        const Cell next = fraction > 0 ? game_->cells()[movesOf(view) + 1] : cell;
        if (game_) {
            paintTrays(canvas, places, movesOf(view));
        }
        paintPile(canvas, places, Pile::Left, cell.row, next.row > cell.row ? eased : 0);
        paintPile(canvas, places, Pile::Right, cell.column, next.column > cell.column ? eased : 0);
        if (fraction == 0 && !isOver(input_, cell) && !view.concealed) {
            paintRelation(canvas, places, input_.mayTake(cell.row, cell.column));
        }
        if (next.row > cell.row) {
            paintTop(canvas, between(places.tops[0], places.trays[0], eased), Pile::Left, cell.row);
        }
        if (next.column > cell.column) {
            paintTop(canvas, between(places.tops[1], places.trays[next.row > cell.row ? 0 : 1], eased),
                     Pile::Right, cell.column);
        }
    }

    /// A card is picked as it is in the table's headers.
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override {
        const Places places(area, model_->size, game_ != nullptr);
        for (int side = 0; side < 2; ++side) {
            const QRectF top = places.tops[side];
            if (QRectF(top.topLeft(), QPointF(top.right(), places.bottom)).contains(point)) {
                Cell cell = cellOf(view);
                (side == 0 ? cell.row : cell.column) +=
                    static_cast<int>(std::ceil(std::max(0.0, point.y() - top.bottom()) / places.strip));
                return {side == 0 ? Pick::Part::RowHeader : Pick::Part::ColumnHeader,
                        model_->shape.cells.clamp(cell)};
            }
        }
        return {};
    }

private:
    static int movesOf(const ViewState& view) {
        return view.concealed ? 0 : static_cast<int>(view.position.step);
    }

    Cell cellOf(const ViewState& view) const {
        return game_ ? game_->cells()[movesOf(view)] : walkthroughOf(*model_, view)->focus().value_or(Cell{});
    }

    int numberOf(Pile pile, int index) const {
        return pile == Pile::Left ? input_.left[index] : input_.right[index];
    }

    static void paintHeading(Canvas& canvas, const Places& places, const QRectF& card, const QString& text,
                             const TextStyle& style) {
        canvas.text({card.center().x() - places.column / 2, card.top() - headingHeight, places.column,
                     headingHeight - 4},
                    text, style);
    }

    static void paintSlot(Canvas& canvas, const QRectF& rect) {
        canvas.box(rect, Qt::NoBrush, metrics::radius,
                   roundPen(mix(canvas.theme().neutral, canvas.theme().muted, 0.3), 1.4, {3, 4}));
    }

    void paintTop(Canvas& canvas, const QRectF& rect, Pile pile, int index, bool highlighted = true) const {
        paintCard(canvas, rect, pile, numberOf(pile, index),
                  {.highlighted = highlighted,
                   .maxFontSize = std::max(metrics::labelSize, static_cast<int>(rect.width() * 0.45))});
    }

    /// While the top card is `leaving`, it is not drawn here, and the others slide up.
    void paintPile(Canvas& canvas, const Places& places, Pile pile, int gone, double leaving) const {
        const Theme& theme = canvas.theme();
        const QRectF top = places.tops[static_cast<int>(pile)];
        paintHeading(
            canvas, places, top, pile == Pile::Left ? Text::tr("Left pile") : Text::tr("Right pile"),
            {metrics::labelSize, (pile == Pile::Left ? theme.blue : theme.orange).strong, FontFace::Bold});
        paintSlot(canvas, top);
        const int left = model_->size - gone;
        const int strips = std::max(0, static_cast<int>((places.bottom - top.bottom()) / places.strip));
        const int shown = left <= strips + 1 ? left : std::max(1, strips);
        if (shown < left && strips > 0) {
            canvas.text({top.center().x() - places.column / 2, top.bottom() + (shown - 1) * places.strip,
                         places.column, places.strip},
                        fill("+%1", left - shown), {metrics::labelSize, theme.muted});
        }
        for (int index = shown - 1; index > 0; --index) {
            const QRectF card = top.translated(0, (index - leaving) * places.strip);
            const double uncovered = index == 1 ? leaving : 0;
            const int largest = qRound(metrics::captionSize + 2 +
                                       (top.width() * 0.45 - metrics::captionSize - 2) * uncovered);
            paintCard(canvas, card, pile, numberOf(pile, gone + index),
                      {.maxFontSize = largest,
                       .numberRect =
                           between(card.adjusted(0, card.height() - places.strip, 0, 0), card, uncovered)});
        }
        if (left > 0 && leaving == 0) {
            paintTop(canvas, top, pile, gone);
        }
    }

    static void paintRelation(Canvas& canvas, const Places& places, bool mayTake) {
        const QRectF gap(places.tops[0].topRight(), places.tops[1].bottomLeft());
        const int size = std::clamp(static_cast<int>(gap.width() * 0.6), metrics::labelSize, 44);
        canvas.text(gap, mayTake ? ">" : "≤",
                    {size, mayTake ? canvas.theme().green.strong : canvas.theme().muted, FontFace::Bold});
    }

    /// Each shows the last card that went there, on the edges of those before it.
    void paintTrays(Canvas& canvas, const Places& places, int moves) const {
        const Theme& theme = canvas.theme();
        paintHeading(canvas, places, places.trays[0], Text::tr("Discarded"),
                     {metrics::labelSize, theme.muted});
        constexpr int longScore = 100'000;
        const int score = game_->scoreAfter(moves);
        paintHeading(canvas, places, places.trays[1],
                     score < longScore ? fill(Text::tr("Score %1"), score) : formatThousands(score),
                     {metrics::answerSize, theme.foreground, FontFace::Bold});
        for (int side = 0; side < 2; ++side) {
            const QRectF tray = places.trays[side];
            const auto made = std::span(game_->moves()).first(moves);
            const auto goesHere = [side](Move move) { return (move == Move::TakeRight) == (side == 1); };
            const auto last = std::ranges::find_if(made.rbegin(), made.rend(), goesHere);
            if (last == made.rend()) {
                paintSlot(canvas, tray);
                continue;
            }
            for (auto under = std::min<std::ptrdiff_t>(2, std::ranges::count_if(made, goesHere) - 1);
                 under > 0; --under) {
                canvas.box(tray.translated(QPointF(side == 0 ? -4 : 4, 1) * static_cast<double>(under)),
                           theme.faint, metrics::radius, roundPen(theme.neutral, 1.2));
            }
            const Cell from = game_->cells()[made.rend() - last - 1];
            paintTop(canvas, tray, *last == Move::DiscardLeft ? Pile::Left : Pile::Right,
                     *last == Move::DiscardLeft ? from.row : from.column, false);
        }
    }

    ModelPtr model_;
    const Input& input_;
    std::shared_ptr<const MoveSequence> game_;
};

} // namespace

FigurePtr pilesFigure(ModelPtr model, std::shared_ptr<const MoveSequence> game) {
    return std::make_shared<PilesFigure>(std::move(model), std::move(game));
}

} // namespace stepboard::card
