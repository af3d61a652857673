#include "ui/problems/coin/chart.h"

#include "ui/base/text.h"
#include "ui/figure/cell_markers.h"
#include "ui/figure/grid_figure.h"
#include "ui/figure/paths.h"
#include "ui/problems/coin/query_markers.h"
#include "ui/problems/coin/shading.h"

namespace stepboard::coin {
namespace {

constexpr double smallestHatched = 16;

QPen boundPen(const Theme& theme, Player player) {
    return player == Player::Younghee ? roundPen(theme.blue.strong, 2, {3, 3})
                                      : roundPen(theme.orange.strong, 2, {5, 2.5, 0.5, 2.5});
}

QColor claimColour(const Theme& theme, bool falseYes) {
    return falseYes ? theme.red.full : theme.foreground;
}

/// A false yes is hatched one way, and a false no both ways.
void paintFalseClaim(Canvas& canvas, const QRectF& rect, bool falseYes) {
    hatch(canvas, rect, claimColour(canvas.theme(), falseYes), true);
    if (!falseYes) {
        hatch(canvas, rect, claimColour(canvas.theme(), falseYes), false);
    }
}

class Chart final : public GridFigure {
public:
    Chart(ModelPtr model, std::optional<PlayedGame> played)
        : model_(std::move(model)), rounds_(model_->rounds), played_(std::move(played)) {}

private:
    GridShape shape() const override { return chartShapeOf(*model_->input); }
    Axes axes() const override {
        return {Text::tr("Dongsu's score N"), Text::tr("Younghee's score M (tosses first)")};
    }

    bool showsQueries(const ViewState& view) const {
        return view.showsLayer(layers::queries) && !model_->input->queries.empty();
    }
    /// What the class has shaded takes the region's place.
    bool isShaded(const ViewState& view) const {
        return model_->showsRegion(view) && cellMarkersLegend(view).empty();
    }
    bool showsBounds(const ViewState& view) const {
        return view.showsLayer(layers::bounds) && model_->showsRegion(view) &&
               model_->programAnswers.empty() && model_->margins.younghee < 100;
    }
    int boundOf(Player player) const {
        return player == Player::Younghee ? youngheeBound(rounds_, model_->margins)
                                          : dongsuBound(rounds_, model_->margins);
    }
    QString boundText(Player player, const QString& relation) const {
        return fill(player == Player::Younghee ? "2M − N %1 %2" : "2N − M %1 %2", relation, boundOf(player));
    }

    Legend ownLegend(const ViewState& view) const override {
        if (view.concealed) {
            return {};
        }
        Legend legend = isShaded(view) ? shadingLegend(*model_, view.settings.display[overlayKey]) : Legend{};
        for (const bool yes : {true, false}) {
            if (isShaded(view) && (yes ? model_->hasFalsePositive : model_->hasFalseNegative)) {
                legend.entries.push_back(
                    {yes ? Text::tr("Wrongly accepted") : Text::tr("Wrongly refused"),
                     [yes](Canvas& c, const QRectF& rect) { paintFalseClaim(c, rect, yes); }});
            }
        }
        if (showsQueries(view)) {
            addQueryEntries(legend, model_, view);
        }
        for (const Player player : {Player::Dongsu, Player::Younghee}) {
            if (showsBounds(view)) {
                legend.entries.push_back(lineEntry(boundText(player, "="), [player](const Theme& theme) {
                    return boundPen(theme, player);
                }));
                legend.entries.back().isDrawn = [chart = *this, player](const Viewport& viewport) {
                    return chart.boundLine(viewport, player).has_value();
                };
            }
        }
        return legend;
    }

    ScoreHistory courseOf(const ViewState& view) const {
        return played_ ? played_->history : model_->historyOf(view);
    }

    std::optional<QPointF> cameraTarget(const ViewState& view) const override {
        const auto pointAt = [history = courseOf(view)](int tosses) {
            return centreOf(cellOf(history(tosses)));
        };
        const QPointF now = pointAt(tossesOf(view));
        const double fraction = view.position.fraction;
        return fraction == 0 ? now : now + (pointAt(tossesOf(view) + 1) - now) * fraction;
    }

    /// On a blank chart, the scores that games have been seen to end on.
    std::vector<Score> foundIn(const ViewState& view) const {
        std::vector<Score> found = played_ ? played_->earlierResults : std::vector<Score>();
        if (const Score now = courseOf(view)(tossesOf(view));
            !view.concealed && isOver(rounds_, now, tossesOf(view))) {
            found.push_back(now);
        }
        return found;
    }

    CellLayer::Shader blankShader(const Theme& theme, const ViewState& view) const {
        std::vector<std::pair<Cell, QRgb>> filled;
        for (const Score score : foundIn(view)) {
            filled.emplace_back(cellOf(score), colourOf(theme, endingOf(rounds_, score)).rgb());
        }
        for (const CellMarker& mark : view.cellMarkers) {
            filled.emplace_back(mark.cell, markerFill(theme, mark.kind).rgb());
        }
        return [filled, paper = theme.background.rgb()](int n, std::span<const int> columns,
                                                        std::span<QRgb> colours) {
            std::ranges::fill(colours, paper);
            for (const auto& [cell, colour] : filled) {
                if (cell.row == n && std::ranges::binary_search(columns, cell.column)) {
                    colours[std::ranges::lower_bound(columns, cell.column) - columns.begin()] = colour;
                }
            }
        };
    }

    void paintCells(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const Theme& theme = canvas.theme();
        CellLayer::Shader shader = isShaded(view) ? shaderOf(*model_, theme, view) : blankShader(theme, view);
        if (model_->hasClaims() && isShaded(view) && viewport.cellHeight() < smallestHatched) {
            shader = [&, plain = shader](int n, std::span<const int> columns, std::span<QRgb> colours) {
                plain(n, columns, colours);
                const std::array wrong{claimColour(theme, false).rgb(), claimColour(theme, true).rgb()};
                for (std::size_t at = 0; at < columns.size(); ++at) {
                    const bool claimed = model_->claimsPossible({columns[at], n});
                    colours[at] = claimed == isPossible(rounds_, {columns[at], n}) ? colours[at]
                                                                                   : wrong[claimed ? 1 : 0];
                }
            };
        }
        CellLayer layer(canvas, viewport, CellLayer::Style::Tiles, shader);
        if (view.settings.display[overlayKey] == Overlay::Mirror && isShaded(view) &&
            viewport.cellHeight() < 3) {
            paintThinMirror(layer, theme);
        }
        const bool isMinimap = viewport.plot().width() <= maxMinimapSide + 1;
        if (showsQueries(view) && !isMinimap) {
            paintDenseQueries(layer, theme, viewport, *model_, view);
        }
        layer.draw();
    }

    /// The one-way scores are a single cell thick, which sampling would lose.
    void paintThinMirror(CellLayer& layer, const Theme& theme) const {
        for (int m = (youngheeBound(rounds_) + 1) / 2; m <= rounds_; m += 1 + rounds_ / 2000) {
            const int n = 2 * m - youngheeBound(rounds_);
            layer.bar({{n, n}, {m, m}}, theme.coolPeak.rgb(), 1, 5);
            layer.bar({{m, m}, {n, n}}, theme.red.soft.rgb(), 1, 5);
        }
    }

    void paintForeground(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {

        if (showsBounds(view)) {
            paintBound(canvas, viewport, Player::Younghee, cellMarkersLegend(view).empty());
            paintBound(canvas, viewport, Player::Dongsu, cellMarkersLegend(view).empty());
        }
        if (viewport.cellHeight() < 7) {
            canvas.box(viewport.plot(), Qt::NoBrush, 0, roundPen(canvas.theme().border, 1));
        }
        const bool walks = view.showsLayer(layers::path) && !view.concealed;
        const double radius = std::clamp(viewport.cellHeight() * 0.19, 4.0, 11.0);
        const QPointF now = *cameraTarget(view);
        if (walks) {
            paintWalk(canvas, viewport, view, now);
        }
        if (showsQueries(view)) {
            paintQueries(canvas, viewport, *model_, view, radius);
        }
        if (model_->hasClaims() && isShaded(view) && viewport.cellHeight() >= smallestHatched) {
            paintFalseClaims(canvas, viewport);
        }
        if (walks) {
            canvas.disc(viewport.map(now), radius + 3, Qt::NoBrush, roundPen(canvas.theme().foreground, 2.5));
        }
        if (const TossSequence game = model_->gameOf(view); walks && !played_) {
            outlineCell(canvas, viewport, cellOf(game.target()), canvas.theme().foreground);
            if (!game.reachesTarget() && tossesOf(view) == game.length() && !isShaded(view)) {
                paintQuery(canvas, viewport.map(cellOf(game.target())), radius, false);
            }
        }
    }

    void paintFalseClaims(Canvas& canvas, const Viewport& viewport) const {
        const CellRect visible = viewport.visibleCells();
        for (const bool falseYes : {true, false}) {
            std::vector<QPointF> centres;
            for (int n = visible.rows.low; n <= visible.rows.high; ++n) {
                for (int m = visible.columns.low; m <= visible.columns.high; ++m) {
                    if (model_->claimsPossible({m, n}) == falseYes &&
                        isPossible(rounds_, {m, n}) != falseYes) {
                        centres.push_back(viewport.map(cellOf({m, n})));
                    }
                }
            }
            const QPointF half = QPointF(1, 1) * (viewport.cellHeight() / 2 - 2.5);
            canvas.stamps(centres, viewport.cellHeight() / 2, [&](Canvas& on, QPointF at) {
                paintFalseClaim(on, {at - half, at + half}, falseYes);
            });
        }
    }

    std::optional<QLineF> boundLine(const Viewport& viewport, Player player) const {
        const auto point = [&](double leader, double trailer) {
            return viewport.map(player == Player::Younghee ? QPointF(leader, trailer)
                                                           : QPointF(trailer, leader));
        };
        const double bound = boundOf(player);
        const QLineF whole(point((bound - 1) / 2, -1), point((bound + rounds_ + 1) / 2, rounds_ + 1));
        return clipLine(whole, viewport.plot());
    }

    void paintBound(Canvas& canvas, const Viewport& viewport, Player player, bool isLabelled) const {
        const QPen pen = boundPen(canvas.theme(), player);
        if (const auto line = boundLine(viewport, player)) {
            canvas.line(line->p1(), line->p2(), pen);
        }

        // The inequality stands in the empty corner, where there is room and no query is in its way.
        const TextStyle style{metrics::labelSize, pen.color(), FontFace::Bold};
        const QString text = boundText(player, ">");
        QRectF label(0, 0, textWidth(text, style) + 12, 26);
        const QRectF chart = viewport.rectOf(shape().cells).adjusted(10, 10, -10, -10);
        if (player == Player::Younghee) {
            label.moveBottomRight(chart.bottomRight());
        } else {
            label.moveTopLeft(chart.topLeft());
        }
        const Cell a = viewport.cellAt(label.bottomLeft());
        const Cell b = viewport.cellAt(label.topRight());
        const Cell innermost =
            viewport.cellAt(player == Player::Younghee ? label.topLeft() : label.bottomRight());
        const bool clear = !isPossible(rounds_, scoreOf(innermost)) &&
                           !model_->claimsPossible(scoreOf(innermost)) &&
                           model_->queries.countIn({{a.row, b.row}, {a.column, b.column}}) == 0;
        if (isLabelled && clear && viewport.plot().contains(label)) {
            canvas.box(label, canvas.theme().background, 4);
            canvas.text(label, text, style);
        }
    }

    void paintWalk(Canvas& canvas, const Viewport& viewport, const ViewState& view, QPointF now) const {
        const auto pointAt = [&, history = courseOf(view)](int tosses) {
            return tosses > tossesOf(view) ? now : centreOf(cellOf(history(tosses)));
        };
        paintMonotonePath(
            canvas, viewport, tossesOf(view) + 1, pointAt,
            {roundPen(canvas.theme().foreground, std::clamp(viewport.cellHeight() / 13, 2.5, 4.5))});
    }

    ModelPtr model_;
    int rounds_;
    std::optional<PlayedGame> played_;
};

} // namespace

FigurePtr chartFigure(ModelPtr model, std::optional<PlayedGame> played) {
    return std::make_shared<Chart>(std::move(model), std::move(played));
}

} // namespace stepboard::coin
