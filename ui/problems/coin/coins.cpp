#include "ui/problems/coin/coins.h"

#include "ui/figure/paths.h"
#include "ui/problems/coin/captions.h"

#include <QPainterPath>

#include <map>
#include <numbers>

namespace stepboard::coin {
namespace {

constexpr double numbersHeight = 26;
constexpr double smallestPitch = 32;
constexpr double largestPitch = 104;
constexpr TextStyle nameType{metrics::labelSize, {}, FontFace::Bold};

/// Draws a coin without its letter. `breadth` scales its width, and is below 1 while the coin turns.
void paintCoinDisc(Canvas& canvas, QPointF centre, double radius, Player player, bool showsHeads,
                   double breadth) {
    const Theme& theme = canvas.theme();
    const Hue& hue = hueOf(theme, player);
    const QColor rim = showsHeads ? hue.full : mix(theme.neutral, theme.muted, 0.5);
    const auto ring = [&](double fraction, const QBrush& brush, double width) {
        QPainterPath path;
        path.addEllipse(centre, radius * fraction * breadth, radius * fraction);
        canvas.shape(path, brush, roundPen(rim, width));
    };
    ring(1, showsHeads ? hue.soft : theme.faint, std::max(1.5, radius / 16));
    if (radius > 24) {
        ring(0.8, Qt::NoBrush, 1);
    }
}

void paintLetter(Canvas& canvas, QPointF centre, double radius, bool showsHeads) {
    canvas.text({centre.x() - radius, centre.y(), 2 * radius, 0},
                showsHeads ? Text::tr("H", "heads") : Text::tr("T", "tails"),
                {std::max(metrics::labelSize, static_cast<int>(radius * 0.8)), canvas.theme().foreground,
                 FontFace::Bold});
}

/// In the air, `fraction` of the way through its toss.
void paintTossed(Canvas& canvas, QPointF rest, double radius, Player player, bool heads, double fraction) {
    const QPointF centre = rest - QPointF(0, radius * 0.4 * std::sin(std::numbers::pi * fraction));
    const double facing = std::cos((1 - fraction) * 2.5 * std::numbers::pi);
    const bool showsHeads = heads == (facing >= 0);
    paintCoinDisc(canvas, centre, radius, player, showsHeads, std::max(0.08, std::abs(facing)));
    if (std::abs(facing) > 0.65) {
        paintLetter(canvas, centre, radius, showsHeads);
    }
}

/// Where coins lie, by whose they are and whether they show heads.
using LandedCoins = std::map<std::pair<Player, bool>, std::vector<QPointF>>;

void paintLandedCoins(Canvas& canvas, const LandedCoins& fallen, double radius) {
    for (const auto& coins : fallen) {
        canvas.stamps(coins.second, radius * 1.1, [&](Canvas& on, QPointF centre) {
            paintCoinDisc(on, centre, radius, coins.first.first, coins.first.second, 1);
        });
        for (const QPointF centre : coins.second) {
            paintLetter(canvas, centre, radius, coins.first.second);
        }
    }
}

} // namespace

const Hue& hueOf(const Theme& theme, Player player) {
    return player == Player::Younghee ? theme.blue : theme.orange;
}

double namesWidth() {
    return std::max({textWidth(nameOf(Player::Younghee), nameType),
                     textWidth(Text::tr("round"), {metrics::labelSize}),
                     textWidth(Text::tr("points"), {metrics::labelSize})}) +
           metrics::gap;
}

void paintPlayerName(Canvas& canvas, const QRectF& row, Player player) {
    canvas.text({row.topLeft(), QSizeF(namesWidth() - 8, row.height())}, nameOf(player),
                {nameType.size, hueOf(canvas.theme(), player).strong, nameType.face}, Qt::AlignRight);
}

double CoinRows::heightFor(double /*width*/) const {
    return numbersHeight + 2 * smallestPitch;
}

double CoinRows::fullHeight(double width) const {
    constexpr int maxAtAGlance = 10;
    return numbersHeight + 2 * std::clamp((width - namesWidth()) / std::min(rounds_, maxAtAGlance),
                                          smallestPitch, largestPitch);
}

void CoinRows::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    const Theme& theme = canvas.theme();
    const int tosses = view.concealed ? 0 : tossesOf(view);
    const double fraction = view.concealed ? 0 : view.position.fraction;
    const double pitch = (area.height() - numbersHeight) / 2;
    const double radius = pitch * 0.42;
    const double left = area.left() + namesWidth();
    const int count = std::clamp(static_cast<int>((area.right() - left) / pitch + 0.01), 1, rounds_);
    const int first = std::clamp(roundOf(tosses) - count + 2, 1, rounds_ - count + 1);

    const TextStyle number{metrics::labelSize, theme.muted};
    const double numberWidth = digitsWidth(digitCount(first + count - 1), number.size);
    const int stride = niceTickStep((numberWidth + 6) / pitch);
    canvas.text({area.topLeft(), QSizeF(namesWidth() - 8, numbersHeight)}, Text::tr("round"), number,
                Qt::AlignRight);
    for (const Player player : {Player::Younghee, Player::Dongsu}) {
        paintPlayerName(
            canvas, {area.left(), area.top() + numbersHeight + static_cast<int>(player) * pitch, 0, pitch},
            player);
    }
    LandedCoins fallen;
    for (int toss = tossOf(Player::Younghee, first); toss <= tossOf(Player::Dongsu, first + count - 1);
         ++toss) {
        const Player player = playerOf(toss);
        const QPointF centre(left + (roundOf(toss) - first + 0.5) * pitch,
                             area.top() + numbersHeight + (static_cast<int>(player) + 0.5) * pitch);
        const QRectF above(centre.x() - numberWidth / 2, area.top(), numberWidth, numbersHeight);
        if (player == Player::Younghee && roundOf(toss) % stride == 0 && above.left() >= left - 4 &&
            above.right() <= area.right()) {
            canvas.text(above, QString::number(roundOf(toss)), number);
        }
        if (toss <= tosses) {
            fallen[{player, history_(toss) != history_(toss - 1)}].push_back(centre);
        } else if (toss == tosses + 1 && fraction > 0) {
            paintTossed(canvas, centre, radius, player, history_(toss) != history_(toss - 1), fraction);
        } else {
            canvas.disc(centre, radius, Qt::NoBrush,
                        roundPen(mix(theme.neutral, theme.muted, 0.3), 1.3, {3, 4}));
        }
        if (toss == tosses && fraction == 0) {
            canvas.disc(centre, pitch * 0.49, Qt::NoBrush,
                        roundPen(theme.foreground, std::max(2.0, pitch / 32)));
        }
    }
    paintLandedCoins(canvas, fallen, radius);
}

} // namespace stepboard::coin
