#include "ui/problems/coin/game_figure.h"

#include "ui/figure/side_by_side.h"
#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/coins.h"

namespace stepboard::coin {
namespace {

constexpr double textHeight = 27;
constexpr double barGap = 8;
constexpr double widestBlock = 104;
/// Below this, a bar is not cut into points.
constexpr double narrowestBlock = 16;

enum class Stretch : std::uint8_t { Points, Left, Lost };

void paintStretch(Canvas& canvas, const QRectF& rect, Stretch stretch, const QColor& colour) {
    const Theme& theme = canvas.theme();
    const double radius = std::min(metrics::radius, rect.width() / 4);
    if (stretch == Stretch::Points) {
        canvas.box(rect, colour, radius);
    } else if (stretch == Stretch::Left) {
        canvas.box(rect, Qt::NoBrush, radius, roundPen(colour, 2, {2.5, 2.5}));
    } else {
        canvas.box(rect, theme.faint, radius);
        if (rect.width() > 10) {
            canvas.cross(rect.center(), std::min({rect.width() / 5, rect.height() / 5, 6.0}),
                         roundPen(mix(theme.neutral, theme.muted, 0.5), 1.6));
        }
    }
}

class GameFigure final : public Figure {
public:
    GameFigure(int rounds, ScoreHistory history)
        : rounds_(rounds), course_(std::move(history)), coins_(rounds, course_) {}

    void paint(Canvas& canvas, const QRectF& given, const ViewState& view) const override {
        // A few rounds stand in the middle.
        const double spare =
            std::max(0.0, given.width() - namesWidth() - std::max(rounds_, 2) * widestBlock) / 2;
        const QRectF area = given.adjusted(spare, 0, -spare / 2, 0);
        const double available = area.height() - 2 * textHeight - barGap;
        const double coinsHeight = std::max(coins_.heightFor(area.width()),
                                            std::min(coins_.fullHeight(area.width()), available * 0.58));
        const double barHeight = std::clamp((available - coinsHeight) * 0.36, 20.0, 62.0);
        const double slack = std::max(0.0, available - coinsHeight - 2 * barHeight);
        const double gap = std::min(slack, 36.0);
        const QRectF coins(area.left(), area.top() + (slack - gap) / 2, area.width(), coinsHeight);
        coins_.paint(canvas, coins, view);
        paintRace(canvas,
                  {area.left(), coins.bottom() + gap + textHeight, area.width(), 2 * barHeight + barGap},
                  view.concealed ? 0 : tossesOf(view));
    }

    Legend legend(const ViewState& /*view*/) const override {
        Legend legend;
        for (const auto& [stretch, label] : {std::pair(Stretch::Points, Text::tr("Points")),
                                             std::pair(Stretch::Left, Text::tr("Tosses left")),
                                             std::pair(Stretch::Lost, Text::tr("Missed (tails)"))}) {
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
        const double barHeight = (area.height() - barGap) / 2;
        const double left = area.left() + namesWidth();
        const double block = std::min((area.right() - left) / rounds_, widestBlock);
        const bool isDecided = score.m != score.n && isOver(rounds_, score, tosses);
        for (const Player player : {Player::Younghee, Player::Dongsu}) {
            const bool isUpper = player == Player::Younghee;
            const QRectF bar(left, isUpper ? area.top() : area.bottom() - barHeight, block * rounds_,
                             barHeight);
            const int points = isUpper ? score.m : score.n;
            const int best = points + rounds_ - tossesBy(player, tosses);
            paintPlayerName(canvas, bar.translated(-namesWidth(), 0), player);
            paintBar(canvas, bar, {0, points, best, rounds_}, hueOf(theme, player).full);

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
            canvas.line({x, area.top() - 3}, {x, area.bottom() + 3},
                        roundPen(isDecided ? theme.red.full : theme.foreground, isDecided ? 4.5 : 3));
        }
    }

    /// Each stretch runs from one of `ends` to the next.
    void paintBar(Canvas& canvas, const QRectF& bar, std::array<int, 4> ends, const QColor& colour) const {
        const double block = bar.width() / rounds_;
        const double inset = block >= narrowestBlock ? std::min(3.5, block / 8) : 0;
        for (const Stretch stretch : {Stretch::Lost, Stretch::Left, Stretch::Points}) {
            const int start = ends[static_cast<int>(stretch)];
            const int end = ends[static_cast<int>(stretch) + 1];
            const int stride = block >= narrowestBlock ? 1 : end - start;
            for (int at = start; at < end; at += stride) {
                paintStretch(
                    canvas,
                    {bar.left() + at * block + inset, bar.top(), stride * block - 2 * inset, bar.height()},
                    stretch, colour);
            }
        }
    }

    int rounds_;
    ScoreHistory course_;
    CoinRows coins_;
};

} // namespace

FigurePtr gameFigure(FigurePtr chart, int rounds, ScoreHistory history) {
    const auto game = std::make_shared<GameFigure>(rounds, std::move(history));
    return chart ? std::make_shared<SideBySide>(SideBySide::Side{game}, SideBySide::Side{std::move(chart)},
                                                0.56)
                 : withLegendBelow(game);
}

} // namespace stepboard::coin
