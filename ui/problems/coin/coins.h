#pragma once

#include "ui/figure/figure.h"
#include "ui/problems/coin/model.h"

namespace stepboard::coin {

/// Draws a row of coins for each player, as they are after the view's step. It shows as many rounds as fit,
/// and scrolls with the game. The view's fraction animates the next toss.
class CoinRows final : public Figure {
public:
    CoinRows(int rounds, ScoreHistory history) : rounds_(rounds), history_(std::move(history)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    /// Returns the height with the smallest coins, whatever the width. The coins grow with the height of the
    /// area; see `fullHeight`.
    double heightFor(double width) const override;
    /// Returns the height at which the coins are as large as `width` allows, with up to 10 rounds in sight.
    /// The size of a coin has a lower and an upper limit.
    double fullHeight(double width) const;

private:
    int rounds_;
    ScoreHistory history_;
};

const Hue& hueOf(const Theme& theme, Player player);
/// Draws a player's name in the first `namesWidth` units of `row`.
void paintPlayerName(Canvas& canvas, const QRectF& row, Player player);
/// Returns the width of the column that holds the players' names.
double namesWidth();

} // namespace stepboard::coin
