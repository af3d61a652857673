#include "ui/problems/coin/game_figure.h"

#include "ui/figure/paths.h"
#include "ui/figure/side_by_side.h"
#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/coins.h"

namespace stepboard::coin {
namespace {

constexpr double textHeight = 27;
constexpr double scaleHeight = 32; ///< Between the two bars.
constexpr double widestRound = 104;

/// The parts of a score bar: the points so far, and those that the remaining tosses could add.
enum class Stretch : std::uint8_t { Points, Left };

void paintStretch(Canvas& canvas, const QRectF& rect, Stretch stretch, const QColor& colour) {
    if (stretch == Stretch::Points) {
        canvas.box(rect, colour);
    } else {
        canvas.box(rect.adjusted(0, 1, 0, -1), mix(canvas.theme().background, colour, 0.12), 0,
                   roundPen(colour, 2, {2.5, 2.5}));
    }
}

class GameFigure final : public Figure {
public:
    /// The picture stays as it is once `length` tosses are made.
    GameFigure(int rounds, ScoreHistory history, int length)
        : rounds_(rounds), length_(length), course_(std::move(history)), coins_(rounds, course_) {}

    void paint(Canvas& canvas, const QRectF& given, const ViewState& asked) const override {
        ViewState view = asked;
        if (tossesOf(view) >= length_) {
            view.position = {view.position.track, length_};
        }
        // A few rounds stand in the middle.
        const double spare =
            std::max(0.0, given.width() - namesWidth() - std::max(rounds_, 2) * widestRound) / 2;
        const QRectF area = given.adjusted(spare, 0, -spare / 2, 0);
        const double available = area.height() - 2 * textHeight - scaleHeight;
        const double coinsHeight = std::max(coins_.heightFor(area.width()),
                                            std::min(coins_.fullHeight(area.width()), available * 0.58));
        const double barHeight = std::clamp((available - coinsHeight) * 0.3, 16.0, 44.0);
        const double slack = std::max(0.0, available - coinsHeight - 2 * barHeight);
        const double gap = std::min(slack, 44.0);
        const QRectF coins(area.left(), area.top() + (slack - gap) / 2, area.width(), coinsHeight);
        coins_.paint(canvas, coins, view);
        const double divider = coins.bottom() + gap / 2;
        canvas.line({area.left(), divider}, {area.right(), divider}, roundPen(canvas.theme().border, 1.5));
        paintRace(canvas,
                  {area.left(), coins.bottom() + gap + textHeight, area.width(), 2 * barHeight + scaleHeight},
                  view.concealed ? 0 : tossesOf(view));
    }

    Legend legend(const ViewState& /*view*/) const override {
        Legend legend;
        for (const auto& [stretch, label] : {std::pair(Stretch::Points, Text::tr("Points")),
                                             std::pair(Stretch::Left, Text::tr("Tosses left"))}) {
            legend.entries.push_back({label, [shown = stretch](Canvas& canvas, const QRectF& rect) {
                                          paintStretch(canvas, rect, shown, canvas.theme().muted);
                                      }});
        }
        legend.entries.push_back({Text::tr("Score to reach"), [](Canvas& canvas, const QRectF& rect) {
                                      canvas.line(rect.center() - QPointF(0, 10),
                                                  rect.center() + QPointF(0, 10),
                                                  roundPen(canvas.theme().foreground, 3));
                                  }});
        return legend;
    }

private:
    void paintRace(Canvas& canvas, const QRectF& area, int tosses) const {
        const Theme& theme = canvas.theme();
        const Score score = course_(tosses);
        const int lead = std::max(score.m, score.n);
        const double barHeight = (area.height() - scaleHeight) / 2;
        const double left = area.left() + namesWidth();
        const double block =
            (area.right() - left - digitsWidth(digitCount(rounds_), metrics::labelSize) / 2) / rounds_;
        paintScale(canvas, {left, area.top() + barHeight, block * rounds_, scaleHeight});
        const bool isDecided = score.m != score.n && isOver(rounds_, score, tosses);
        for (const Player player : {Player::Younghee, Player::Dongsu}) {
            const bool isUpper = player == Player::Younghee;
            const QRectF bar(left, isUpper ? area.top() : area.bottom() - barHeight, block * rounds_,
                             barHeight);
            const int points = isUpper ? score.m : score.n;
            const int best = points + rounds_ - tossesBy(player, tosses);
            paintPlayerName(canvas, bar.translated(-namesWidth(), 0), player);
            const auto between = [&](int from, int to) {
                return QRectF(left + from * block, bar.top(), (to - from) * block, barHeight);
            };
            canvas.box(bar, theme.faint);
            if (best > points) {
                paintStretch(canvas, between(points, best), Stretch::Left, hueOf(theme, player).full);
            }
            paintStretch(canvas, between(0, points), Stretch::Points, hueOf(theme, player).full);

            const bool isOut = isDecided && points < lead;
            const QString text =
                fill(isOut ? Text::tr("%2 at best, but needs %3") : Text::tr("%1 now, %2 at best"), points,
                     best, lead);
            const TextStyle style{metrics::labelSize, isOut ? theme.red.strong : hueOf(theme, player).strong,
                                  isOut ? FontFace::Bold : FontFace::Regular};
            const double start =
                std::max(area.left(), std::min(left + 2, area.right() - textWidth(text, style)));
            canvas.text({start, isUpper ? bar.top() - textHeight - 2 : bar.bottom() + 3, area.right() - start,
                         textHeight},
                        text, style, Qt::AlignLeft);
        }
        if (lead > 0) {
            const double x = left + lead * block;
            const QPen pen = roundPen(isDecided ? theme.red.full : theme.foreground, isDecided ? 4.5 : 3);
            for (const double top : {area.top(), area.bottom() - barHeight}) {
                canvas.line({x, top - 3}, {x, top + barHeight + 3}, pen);
            }
        }
    }

    /// Draws the scale of points that both bars share, so that they are not taken for rounds.
    void paintScale(Canvas& canvas, const QRectF& scale) const {
        const TextStyle style{metrics::labelSize, canvas.theme().muted};
        const double width = digitsWidth(digitCount(rounds_), style.size);
        canvas.text({scale.left() - namesWidth(), scale.top(), namesWidth() - 12, scale.height()},
                    Text::tr("points"), style, Qt::AlignRight);
        const int stride = niceTickStep((width + 10) * rounds_ / scale.width());
        for (int points = 0; points <= rounds_; points += stride) {
            const double x = scale.left() + scale.width() * points / rounds_;
            canvas.text({x - width / 2, scale.top(), width, scale.height()}, QString::number(points), style);
            for (const double y : {scale.top(), scale.bottom() - 4}) {
                canvas.line({x, y}, {x, y + 4}, roundPen(style.colour, 1.2));
            }
        }
    }

    int rounds_;
    int length_;
    ScoreHistory course_;
    CoinRows coins_;
};

} // namespace

FigurePtr gameFigure(FigurePtr chart, int rounds, ScoreHistory history) {
    const auto game = std::make_shared<GameFigure>(rounds, std::move(history), 2 * rounds);
    return chart ? std::make_shared<SideBySide>(SideBySide::Side{game}, SideBySide::Side{std::move(chart)},
                                                0.56)
                 : withLegendBelow(game);
}

FigurePtr twoGamesFigure(const Model& model, const ViewState& view) {
    const TossSequence game = model.gameOf(view);
    const auto side = [&](const QString& heading, int length, bool isPossible) {
        const Score score = game.scoreAfter(std::min(tossesOf(view), length));
        return SideBySide::Side{
            std::make_shared<GameFigure>(model.rounds, model.historyOf(view), length), heading,
            tossesOf(view) < length ? toText(score)
                                    : fill(Text::tr("ended at %1: answer %2"), score, isPossible ? 1 : 0)};
    };
    return std::make_shared<SideBySide>(
        side("A: " + Text::tr("Correct"), game.length(), game.reachesTarget()),
        side("B: " + Text::tr("With the mistake"), model.claimedLengthOf(game),
             model.claimsPossible(game.target())));
}

} // namespace stepboard::coin
