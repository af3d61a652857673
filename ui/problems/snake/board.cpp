#include "ui/problems/snake/board.h"

#include "ui/base/text.h"
#include "ui/figure/grid_figure.h"
#include "ui/problems/snake/artwork.h"
#include "ui/problems/snake/body.h"

namespace stepboard::snake {
namespace {

constexpr int mostDrawnApples = 2500;
constexpr int mostDrawnTurns = 300;
constexpr double smallestHead = 17;
constexpr double largestBadge = 24;

class Board final : public GridFigure {
public:
    Board(ModelPtr model, const Solution& game) : model_(std::move(model)), game_(game) {}

private:
    /// A mistaken program may believe in a larger board, and both sides of a comparison show it.
    GridShape shape() const override {
        const Range believed = model_->rival.setup().board.rows;
        const Range side{std::min(1, believed.low), std::max(model_->input->size, believed.high)};
        return {{side, side}};
    }

    Axes axes() const override { return {.labelGap = 17}; }

    Legend ownLegend(const ViewState& view) const override {
        Legend legend;
        if (view.shows(layers::occupied)) {
            legend.entries.push_back(swatch(Text::tr("Occupied"), &Board::occupiedColour));
        }
        const auto made = turnsOnShow(view);
        for (const Side side : {Side::Left, Side::Right}) {
            if (view.shows(layers::turns) && std::ranges::find(made, side, &Turn::side) != made.end()) {
                legend.entries.push_back(
                    {side == Side::Left ? Text::tr("Left turn") : Text::tr("Right turn"),
                     [side](Canvas& c, const QRectF& r) { paintTurn(c, r.center(), largestBadge, side); },
                     [board = *this, view](const Viewport& viewport) {
                         return board.drawsTurnBadges(viewport, view);
                     }});
            }
        }
        if (view.shows(layers::turns) && countOf(made) > mostDrawnTurns) {
            legend.entries.push_back(
                {Text::tr("Turns"),
                 [](Canvas& c, const QRectF& r) { c.box(r.adjusted(7, 7, -7, -7), c.theme().blue.full); },
                 [board = *this, view](const Viewport& viewport) {
                     return !board.drawsTurnBadges(viewport, view);
                 }});
        }
        return legend;
    }

    std::optional<QPointF> focus(const ViewState& view) const override {
        const Pose pose(game_, view);
        return pose.pointAt(pose.head);
    }

    static QColor occupiedColour(const Theme& theme) { return theme.orange.soft; }

    void paintCells(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const Theme& theme = canvas.theme();
        const Pose pose(game_, view);
        const CellRect board = boardOf(*model_->input).cells;
        const bool chequered = viewport.unit() >= 9;
        const std::array<QRgb, 2> squares{mix(theme.paper, theme.faint, chequered ? 0.3 : 0.6).rgb(),
                                          theme.faint.rgb()};
        CellLayer layer(canvas, viewport, CellLayer::Style::Flush,
                        [&](int row, std::span<const int> columns, std::span<QRgb> colours) {
                            for (std::size_t at = 0; at < columns.size(); ++at) {
                                colours[at] = board.contains({row, columns[at]})
                                                  ? squares[chequered ? (row + columns[at]) & 1 : 0]
                                                  : theme.paper.rgb();
                            }
                        });
        if (view.shows(layers::occupied)) {
            paintOccupied(layer, theme, viewport, pose.moment);
        }
        if (!drawsSmoothly(viewport, pose, view.shows(layers::trail)) && view.shows(layers::trail)) {
            paintCoarseTrail(layer, theme, viewport, pose);
        }
        if (!drawsSmoothly(viewport, pose, false)) {
            paintCoarseBody(layer, theme, viewport, pose);
        }
        if (hasManyApples(viewport)) {
            forEachApple(viewport, pose.moment,
                         [&](Cell cell) { layer.bar(rectOf(cell), theme.red.full.rgb(), 0.5); });
        }
        if (view.shows(layers::turns) && !drawsTurnBadges(viewport, view)) {
            forEachTurn(viewport, view,
                        [&](Cell cell, Side) { layer.bar(rectOf(cell), theme.blue.full.rgb(), 0.4, 3); });
        }
        layer.draw();
    }

    void paintMarks(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const Theme& theme = canvas.theme();
        const Pose pose(game_, view);
        const double unit = viewport.unit();
        paintWall(canvas, viewport, boardOf(*model_->input).cells, stroke(theme.ink, 3));
        if (game_.setup().board != boardOf(*model_->input).cells) {
            paintWall(canvas, viewport, game_.setup().board, stroke(theme.red.full, 3, {2, 2.5}));
        }
        if (view.shows(layers::trail) && drawsSmoothly(viewport, pose, true)) {
            paintSmoothTrail(canvas, viewport, pose);
        }
        if (drawsSmoothly(viewport, pose, false)) {
            paintSmoothBody(canvas, viewport, pose);
        } else if (pose.head - pose.tail >= 1) {
            canvas.disc(viewport.map(pose.pointAt(pose.tail)), std::max(3.5, unit * 0.3), theme.paper,
                        stroke(theme.green.full, 2));
        }
        if (!hasManyApples(viewport)) {
            std::vector<QPointF> apples;
            forEachApple(viewport, pose.moment, [&](Cell cell) { apples.push_back(viewport.map(cell)); });
            canvas.stamps(apples, std::max(3.0, unit / 2),
                          [&](Canvas& on, QPointF centre) { paintApple(on, centre, unit); });
        }
        paintHead(canvas, viewport.map(pose.pointAt(pose.head)), std::max(unit, smallestHead),
                  pose.moment.heading);
        if (view.shows(layers::turns) && drawsTurnBadges(viewport, view)) {
            paintTurnBadges(canvas, viewport, view);
        }
        paintCellAhead(canvas, viewport, pose.moment);
    }

    static CellRect rectOf(Cell cell) { return {{cell.row, cell.row}, {cell.column, cell.column}}; }

    static void paintWall(Canvas& canvas, const Viewport& viewport, CellRect board, const QPen& pen) {
        const double out = pen.widthF() / 2; // Beside the outer cells, however small they are.
        canvas.box(viewport.rectOf(board).adjusted(-out, -out, out, out) &
                       viewport.plot().adjusted(-40, -40, 40, 40),
                   Qt::NoBrush, 2, pen);
    }

    void paintOccupied(CellLayer& layer, const Theme& theme, const Viewport& viewport,
                       const Moment& moment) const {
        const CellRect visible = viewport.visible();
        const QRgb colour = occupiedColour(theme).rgb();
        for (int at = moment.body.low; at <= moment.body.high; ++at) {
            if (visible.contains(game_.path()[at])) {
                layer.bar(rectOf(game_.path()[at]), colour, 0.96);
            }
        }
    }

    /// The cell that the head is about to try, or the one that ended the game.
    void paintCellAhead(Canvas& canvas, const Viewport& viewport, const Moment& moment) const {
        if (moment.body.high >= moment.second) {
            return;
        }
        const Theme& theme = canvas.theme();
        const Cell cell = game_.path()[moment.second];
        const QPen pen = moment.ended ? stroke(theme.red.full, 4) : stroke(theme.blue.full, 3, {1.5, 2});
        const double unit = viewport.unit();
        if (shape().cells.contains(cell)) {
            if (unit >= smallestHead || !moment.ended) {
                canvas.box(viewport.visibleRectOf(cell, 10), Qt::NoBrush, metrics::radius, pen);
            }
            if (moment.ended && unit < smallestHead) {
                paintCrash(canvas, viewport.map(cell), 8);
            } else if (moment.ended) {
                // With no badge behind it, so that the part of the body that was hit shows.
                canvas.cross(viewport.map(cell), unit * 0.15, stroke(theme.paper, unit * 0.1));
                canvas.cross(viewport.map(cell), unit * 0.15, stroke(theme.red.full, unit * 0.06));
            }
            return;
        }
        // There is no cell beyond the wall, so the stretch of wall is marked.
        const QPointF forward = directionOf(moment.heading);
        const QPointF onWall = viewport.map(cell) - forward * unit / 2;
        const QPointF along = QPointF(-forward.y(), forward.x()) * std::max(unit / 2, 12.0);
        canvas.line(onWall - along, onWall + along,
                    moment.ended ? stroke(theme.red.full, 6) : stroke(theme.blue.full, 6));
        if (moment.ended) {
            const double reach = std::clamp(unit * 0.2, 7.0, 12.0);
            paintCrash(canvas, onWall + forward * (unit < 2 * smallestHead ? reach : 0), reach);
        }
    }

    bool hasManyApples(const Viewport& viewport) const {
        return game_.appleIndex().countIn(viewport.visible()) > mostDrawnApples;
    }

    template <typename Visit>
    void forEachApple(const Viewport& viewport, const Moment& moment, Visit visit) const {
        game_.appleIndex().forEachIn(viewport.visible(), [&](Cell cell, int apple) {
            if (game_.isOnBoard(apple, moment.fedThrough)) {
                visit(cell);
            }
        });
    }

    /// Concealed, only those made so far.
    std::span<const Turn> turnsOnShow(const ViewState& view) const {
        return view.concealed ? game_.turnsMade().first(momentOf(game_, view).turnsMade) : game_.turnsMade();
    }

    template <typename Visit>
    void forEachTurn(const Viewport& viewport, const ViewState& view, Visit visit) const {
        const CellRect visible = viewport.visible();
        for (const Turn turn : turnsOnShow(view)) {
            if (visible.contains(game_.path()[turn.second])) {
                visit(game_.path()[turn.second], turn.side);
            }
        }
    }

    /// One that would cover another is left out.
    void paintTurnBadges(Canvas& canvas, const Viewport& viewport, const ViewState& view) const {
        const double size = std::clamp(viewport.unit() * 0.36, canvas.smallestType() / 0.75, largestBadge);
        const QPointF corner = QPointF(1, 1) * std::max(0.0, (viewport.unit() - size) / 2 - 2);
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
        return count <= mostDrawnTurns;
    }

    ModelPtr model_;
    const Solution& game_;
};

} // namespace

FigurePtr boardFigure(ModelPtr model, const Solution& game) {
    return std::make_shared<Board>(std::move(model), game);
}

} // namespace stepboard::snake
