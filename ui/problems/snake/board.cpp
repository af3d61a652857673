#include "ui/problems/snake/board.h"

#include "ui/base/text.h"
#include "ui/figure/grid_figure.h"
#include "ui/problems/snake/artwork.h"
#include "ui/problems/snake/body.h"

namespace stepboard::snake {
namespace {

constexpr int maxDrawnApples = 2500;
constexpr int maxDrawnTurns = 300;
constexpr double smallestHead = 17;
constexpr double largestBadge = 24;

class Board final : public GridFigure {
public:
    Board(ModelPtr model, const Solution& game) : model_(std::move(model)), game_(game) {}

private:
    /// A mistaken program may believe in a larger board, and both sides of a comparison show it.
    GridShape shape() const override {
        const Range believed = model_->otherGame.setup().board.rows;
        const Range side{std::min(1, believed.low), std::max(model_->input->size, believed.high)};
        return {{side, side}};
    }

    Axes axes() const override { return {.labelGap = 17}; }

    Legend ownLegend(const ViewState& view) const override {
        Legend legend;
        if (view.showsLayer(layers::occupied)) {
            legend.entries.push_back(swatchEntry(Text::tr("Occupied"), &Board::occupiedColour));
        }
        const auto made = turnsOnShow(view);
        for (const Side side : {Side::Left, Side::Right}) {
            if (view.showsLayer(layers::turns) && std::ranges::find(made, side, &Turn::side) != made.end()) {
                legend.entries.push_back(
                    {side == Side::Left ? Text::tr("Left turn") : Text::tr("Right turn"),
                     [side](Canvas& c, const QRectF& r) { paintTurn(c, r.center(), largestBadge, side); },
                     [board = *this, view](const Viewport& viewport) {
                         return board.drawsTurnBadges(viewport, view);
                     }});
            }
        }
        if (view.showsLayer(layers::turns) && countOf(made) > maxDrawnTurns) {
            legend.entries.push_back(
                {Text::tr("Turns"),
                 [](Canvas& c, const QRectF& r) { c.box(r.adjusted(7, 7, -7, -7), c.theme().blue.full); },
                 [board = *this, view](const Viewport& viewport) {
                     return !board.drawsTurnBadges(viewport, view);
                 }});
        }
        return legend;
    }

    std::optional<QPointF> cameraTarget(const ViewState& view) const override {
        const Pose pose(game_, view);
        return pose.pointAt(pose.head);
    }

    static QColor occupiedColour(const Theme& theme) { return theme.orange.soft; }

    void paintCells(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const Theme& theme = canvas.theme();
        const Pose pose(game_, view);
        const CellRect board = boardShapeOf(*model_->input).cells;
        const bool chequered = viewport.cellHeight() >= 9;
        const std::array<QRgb, 2> squares{mix(theme.background, theme.faint, chequered ? 0.3 : 0.6).rgb(),
                                          theme.faint.rgb()};
        CellLayer layer(canvas, viewport, CellLayer::Style::NoGaps,
                        [&](int row, std::span<const int> columns, std::span<QRgb> colours) {
                            for (std::size_t at = 0; at < columns.size(); ++at) {
                                colours[at] = board.contains({row, columns[at]})
                                                  ? squares[chequered ? (row + columns[at]) & 1 : 0]
                                                  : theme.background.rgb();
                            }
                        });
        if (view.showsLayer(layers::occupied)) {
            paintOccupied(layer, theme, viewport, pose.snapshot);
        }
        if (!drawsSmoothly(viewport, pose, view.showsLayer(layers::trail)) &&
            view.showsLayer(layers::trail)) {
            paintCoarseTrail(layer, theme, viewport, pose);
        }
        if (!drawsSmoothly(viewport, pose, false)) {
            paintCoarseBody(layer, theme, viewport, pose);
        }
        if (hasManyApples(viewport)) {
            forEachApple(viewport, pose.snapshot,
                         [&](Cell cell) { layer.bar(rectOf(cell), theme.red.full.rgb(), 0.5); });
        }
        if (view.showsLayer(layers::turns) && !drawsTurnBadges(viewport, view)) {
            forEachTurn(viewport, view,
                        [&](Cell cell, Side) { layer.bar(rectOf(cell), theme.blue.full.rgb(), 0.4, 3); });
        }
        layer.draw();
    }

    void paintForeground(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const Theme& theme = canvas.theme();
        const Pose pose(game_, view);
        const double unit = viewport.cellHeight();
        paintWall(canvas, viewport, boardShapeOf(*model_->input).cells, roundPen(theme.foreground, 3));
        if (game_.setup().board != boardShapeOf(*model_->input).cells) {
            paintWall(canvas, viewport, game_.setup().board, roundPen(theme.red.full, 3, {2, 2.5}));
        }
        if (view.showsLayer(layers::trail) && drawsSmoothly(viewport, pose, true)) {
            paintSmoothTrail(canvas, viewport, pose);
        }
        if (drawsSmoothly(viewport, pose, false)) {
            paintSmoothBody(canvas, viewport, pose);
        } else if (pose.head - pose.tail >= 1) {
            canvas.disc(viewport.map(pose.pointAt(pose.tail)), std::max(3.5, unit * 0.3), theme.background,
                        roundPen(theme.green.full, 2));
        }
        if (!hasManyApples(viewport)) {
            std::vector<QPointF> apples;
            forEachApple(viewport, pose.snapshot, [&](Cell cell) { apples.push_back(viewport.map(cell)); });
            canvas.stamps(apples, std::max(3.0, unit / 2),
                          [&](Canvas& on, QPointF centre) { paintApple(on, centre, unit); });
        }
        paintHead(canvas, viewport.map(pose.pointAt(pose.head)), std::max(unit, smallestHead),
                  pose.snapshot.direction);
        if (view.showsLayer(layers::turns) && drawsTurnBadges(viewport, view)) {
            paintTurnBadges(canvas, viewport, view);
        }
        paintCellAhead(canvas, viewport, pose.snapshot);
    }

    static CellRect rectOf(Cell cell) { return {{cell.row, cell.row}, {cell.column, cell.column}}; }

    static void paintWall(Canvas& canvas, const Viewport& viewport, CellRect board, const QPen& pen) {
        const double out = pen.widthF() / 2; // Beside the outer cells, however small they are.
        canvas.box(viewport.rectOf(board).adjusted(-out, -out, out, out) &
                       viewport.plot().adjusted(-40, -40, 40, 40),
                   Qt::NoBrush, 2, pen);
    }

    void paintOccupied(CellLayer& layer, const Theme& theme, const Viewport& viewport,
                       const Snapshot& snapshot) const {
        const CellRect visible = viewport.visibleCells();
        const QRgb colour = occupiedColour(theme).rgb();
        for (int at = snapshot.body.low; at <= snapshot.body.high; ++at) {
            if (visible.contains(game_.path()[at])) {
                layer.bar(rectOf(game_.path()[at]), colour, 0.96);
            }
        }
    }

    /// The cell that the head is about to try, or the one that ended the game.
    void paintCellAhead(Canvas& canvas, const Viewport& viewport, const Snapshot& snapshot) const {
        if (snapshot.body.high >= snapshot.second) {
            return;
        }
        const Theme& theme = canvas.theme();
        const Cell cell = game_.path()[snapshot.second];
        const QPen pen =
            snapshot.ended ? roundPen(theme.red.full, 4) : roundPen(theme.blue.full, 3, {1.5, 2});
        const double unit = viewport.cellHeight();
        if (shape().cells.contains(cell)) {
            if (unit >= smallestHead || !snapshot.ended) {
                canvas.box(viewport.visibleRectOf(cell, 10), Qt::NoBrush, metrics::radius, pen);
            }
            if (snapshot.ended && unit < smallestHead) {
                paintCrash(canvas, viewport.map(cell), 8);
            } else if (snapshot.ended) {
                // With no badge behind it, so that the part of the body that was hit shows.
                canvas.cross(viewport.map(cell), unit * 0.15, roundPen(theme.background, unit * 0.1));
                canvas.cross(viewport.map(cell), unit * 0.15, roundPen(theme.red.full, unit * 0.06));
            }
            return;
        }
        // There is no cell beyond the wall, so the stretch of wall is marked.
        const QPointF forward = unitVectorOf(snapshot.direction);
        const QPointF onWall = viewport.map(cell) - forward * unit / 2;
        const QPointF along = QPointF(-forward.y(), forward.x()) * std::max(unit / 2, 12.0);
        canvas.line(onWall - along, onWall + along,
                    snapshot.ended ? roundPen(theme.red.full, 6) : roundPen(theme.blue.full, 6));
        if (snapshot.ended) {
            const double reach = std::clamp(unit * 0.2, 7.0, 12.0);
            paintCrash(canvas, onWall + forward * (unit < 2 * smallestHead ? reach : 0), reach);
        }
    }

    bool hasManyApples(const Viewport& viewport) const {
        return game_.appleIndex().countIn(viewport.visibleCells()) > maxDrawnApples;
    }

    template <typename Visit>
    void forEachApple(const Viewport& viewport, const Snapshot& snapshot, Visit visit) const {
        game_.appleIndex().forEachIn(viewport.visibleCells(), [&](Cell cell, int apple) {
            if (game_.isOnBoard(apple, snapshot.eatenThrough)) {
                visit(cell);
            }
        });
    }

    /// Concealed, only those made so far.
    std::span<const Turn> turnsOnShow(const ViewState& view) const {
        return view.concealed ? game_.turnsMade().first(snapshotOf(game_, view).turnsMade)
                              : game_.turnsMade();
    }

    template <typename Visit>
    void forEachTurn(const Viewport& viewport, const ViewState& view, Visit visit) const {
        const CellRect visible = viewport.visibleCells();
        for (const Turn turn : turnsOnShow(view)) {
            if (visible.contains(game_.path()[turn.second])) {
                visit(game_.path()[turn.second], turn.side);
            }
        }
    }

    /// One that would cover another is left out.
    void paintTurnBadges(Canvas& canvas, const Viewport& viewport, const ViewState& view) const {
        const double size =
            std::clamp(viewport.cellHeight() * 0.36, canvas.minFontSize() / 0.75, largestBadge);
        const QPointF corner = QPointF(1, 1) * std::max(0.0, (viewport.cellHeight() - size) / 2 - 2);
        std::vector<QPointF> placed;
        forEachTurn(viewport, view, [&](Cell cell, Side side) {
            const QPointF centre = viewport.map(cell) - corner;
            if (std::ranges::none_of(placed, [&](QPointF other) {
                    return std::max(std::abs(other.x() - centre.x()), std::abs(other.y() - centre.y())) <
                           size;
                })) {
                paintTurn(canvas, placed.emplace_back(centre), size, side);
            }
        });
    }

    bool drawsTurnBadges(const Viewport& viewport, const ViewState& view) const {
        int count = 0;
        forEachTurn(viewport, view, [&](Cell, Side) { ++count; });
        return count <= maxDrawnTurns;
    }

    ModelPtr model_;
    const Solution& game_;
};

} // namespace

FigurePtr boardFigure(ModelPtr model, const Solution& game) {
    return std::make_shared<Board>(std::move(model), game);
}

} // namespace stepboard::snake
