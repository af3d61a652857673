#include "ui/problems/snake/body.h"

#include "ui/figure/paths.h"
#include "ui/problems/snake/artwork.h"

#include <QLinearGradient>

#include <cmath>

namespace stepboard::snake {
namespace {

constexpr double bodyWidth = 0.62;
constexpr double tailTipWidth = 0.26;
/// How far the head leans towards a cell that it has not entered, or cannot.
constexpr double lean = 0.14;

/// The cells of a straight run of the path.
CellRect spanOf(const Solution& game, int from, int to) {
    const Cell a = game.path()[from];
    const Cell b = game.path()[to];
    return {{std::min(a.row, b.row), std::max(a.row, b.row)},
            {std::min(a.column, b.column), std::max(a.column, b.column)}};
}

/// Calls `visit(from, to)` for each straight run of the path within `part` that can be seen.
template <typename Visit>
void forEachRun(const Solution& game, Range part, CellRect visible, Visit visit) {
    const std::vector<Turn>& turns = game.setup().turns;
    auto turn = std::ranges::upper_bound(turns, part.low, {}, &Turn::second);
    for (int from = part.low; from < part.high;) {
        const int to = turn == turns.end() ? part.high : std::min(part.high, turn++->second);
        if (!spanOf(game, from, to).intersected(visible.grown(1)).empty()) {
            visit(from, to);
        }
        from = to;
    }
}

Range covering(double from, double to) {
    return {static_cast<int>(std::floor(from)), static_cast<int>(std::ceil(to))};
}

double shareOf(const Pose& pose, double along) {
    return pose.head > pose.tail ? (along - pose.tail) / (pose.head - pose.tail) : 1;
}

std::optional<QLineF> visibleLine(const Viewport& viewport, QPointF from, QPointF to) {
    const double margin = 2 * viewport.cellHeight();
    return clipLine({viewport.map(from), viewport.map(to)},
                    viewport.plot().adjusted(-margin, -margin, margin, margin));
}

} // namespace

Pose::Pose(const Solution& played, const ViewState& view) : game(played), snapshot(snapshotOf(played, view)) {
    const auto ends = [](const Snapshot& m) {
        const double front = m.body.high + (m.body.high < m.second ? lean : 0);
        return std::pair(m.body.size() == 1 && m.body.high < m.second ? front
                                                                      : std::min<double>(m.body.low, front),
                         front);
    };
    const auto now = ends(snapshot);
    const auto next = ends(snapshotOf(played, view, 1));
    tail = std::lerp(now.first, next.first, view.position.fraction);
    head = std::lerp(now.second, next.second, view.position.fraction);
}

QPointF Pose::pointAt(double along) const {
    const Range ends = covering(along, along);
    const QPointF from = centreOf(game.path()[ends.low]);
    return from + (centreOf(game.path()[std::min(ends.high, game.lastSecond())]) - from) * (along - ends.low);
}

bool drawsSmoothly(const Viewport& viewport, const Pose& pose, bool withTrail) {
    constexpr int maxRuns = 120;
    constexpr int smallBoard = 32 * 32;
    if (viewport.cellHeight() < 12) {
        return false;
    }
    int runs = 0;
    int cells = 0;
    const CellRect visible = viewport.visibleCells();
    forEachRun(pose.game, covering(withTrail ? 0 : pose.tail, pose.head), visible, [&](int from, int to) {
        ++runs;
        cells += static_cast<int>(spanOf(pose.game, from, to).intersected(visible).area());
    });
    return runs <= maxRuns &&
           (viewport.shape().cells.area() <= smallBoard || cells * viewport.cellHeight() < 9000);
}

void paintSmoothTrail(Canvas& canvas, const Viewport& viewport, const Pose& pose) {
    // Dots at fixed places, so that they neither crawl nor double up where the path crosses itself.
    const int perCell = viewport.cellHeight() >= 40 ? 4 : 2;
    const CellRect visible = viewport.visibleCells().grown(1);
    std::vector<QPointF> dots;
    forEachRun(pose.game, covering(0, pose.tail), visible, [&](int from, int to) {
        for (int at = from; at < to; ++at) {
            for (int dot = 0; dot < perCell && visible.contains(pose.game.path()[at]); ++dot) {
                if (const double along = at + static_cast<double>(dot) / perCell; along < pose.tail) {
                    dots.push_back(viewport.map(pose.pointAt(along)));
                }
            }
        }
    });
    const auto before = [](QPointF a, QPointF b) {
        return std::pair(a.x(), a.y()) < std::pair(b.x(), b.y());
    };
    std::ranges::sort(dots, before);
    dots.erase(std::ranges::unique(dots).begin(), dots.end());
    const double radius = std::clamp(viewport.cellHeight() / 34, 1.2, 2.6);
    canvas.stamps(dots, radius,
                  [&](Canvas& on, QPointF centre) { on.disc(centre, radius, bodyColour(on.theme(), 0.45)); });
}

void paintSmoothBody(Canvas& canvas, const Viewport& viewport, const Pose& pose) {
    const Theme& theme = canvas.theme();
    const double width = bodyWidth * viewport.cellHeight();
    const double taperEnd = std::min(pose.head, pose.tail + 1.2);
    // The tail narrows to a tip, in pieces short enough to follow a corner.
    constexpr int pieces = 24;
    for (int piece = 0; piece < pieces && taperEnd > pose.tail; ++piece) {
        const double from = std::lerp(pose.tail, taperEnd, static_cast<double>(piece) / pieces);
        const double to = std::lerp(pose.tail, taperEnd, (piece + 1.0) / pieces);
        const double thickness =
            std::lerp(tailTipWidth * viewport.cellHeight(), width, std::sqrt((piece + 1.0) / pieces));
        canvas.line(viewport.map(pose.pointAt(from)), viewport.map(pose.pointAt(to)),
                    roundPen(bodyColour(theme, shareOf(pose, to)), thickness));
    }
    forEachRun(pose.game, covering(taperEnd, pose.head), viewport.visibleCells(), [&](int first, int last) {
        const double from = std::max<double>(first, taperEnd);
        const double to = std::min<double>(last, pose.head);
        const auto line = visibleLine(viewport, pose.pointAt(from), pose.pointAt(to));
        if (from < to && line) {
            QLinearGradient gradient(viewport.map(pose.pointAt(from)), viewport.map(pose.pointAt(to)));
            gradient.setStops(
                {{0, bodyColour(theme, shareOf(pose, from))}, {1, bodyColour(theme, shareOf(pose, to))}});
            canvas.line(line->p1(), line->p2(), roundPen(gradient, width));
        }
    });
}

void paintCoarseTrail(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Pose& pose) {
    const QRgb colour = theme.green.soft.rgb();
    forEachRun(pose.game, {0, static_cast<int>(pose.tail)}, viewport.visibleCells(),
               [&](int from, int to) { layer.bar(spanOf(pose.game, from, to), colour, 0.16); });
}

void paintCoarseBody(CellLayer& layer, const Theme& theme, const Viewport& viewport, const Pose& pose) {
    constexpr int shades = 64;
    const ColourRamp ramp(bodyColour(theme, 0.25), bodyColour(theme, 1));
    const Range body{static_cast<int>(std::lround(pose.tail)), static_cast<int>(pose.head)};
    const int piece = std::max(1, body.size() / shades);
    // A short snake on a huge board is thickened; a long one would become a blot.
    const int minPixels = body.size() * viewport.cellHeight() < 4000 ? 3 : 1;
    forEachRun(pose.game, body, viewport.visibleCells(), [&](int first, int last) {
        for (int from = first; from < last; from += piece) {
            const int to = std::min(last, from + piece);
            layer.bar(spanOf(pose.game, from, to), ramp.at(shareOf(pose, to)), bodyWidth + 0.08, minPixels);
        }
    });
}

} // namespace stepboard::snake
