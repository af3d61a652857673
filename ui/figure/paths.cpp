#include "ui/figure/paths.h"

#include <cmath>

namespace stepboard {
namespace {

/// Detail smaller than this is lost in the width of the line.
constexpr double finestDetail = 5;

void appendMerged(QPolygonF& points, QPointF point) {
    if (!points.isEmpty() && points.back() == point) {
        return;
    }
    if (points.size() >= 2) {
        const QPointF before = points.back() - points[points.size() - 2];
        const QPointF next = point - points.back();
        if (std::abs(before.x() * next.y() - before.y() * next.x()) < 1e-6) {
            points.removeLast();
        }
    }
    points << point;
}

} // namespace

std::optional<QLineF> clipLine(const QLineF& line, const QRectF& window) {
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change == 0) {
            leave = start < low || start > high ? -1 : leave;
            return;
        }
        const double a = (low - start) / change;
        const double b = (high - start) / change;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    };
    narrow(line.x1(), line.dx(), window.left(), window.right());
    narrow(line.y1(), line.dy(), window.top(), window.bottom());
    return enter <= leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave))) : std::nullopt;
}

void paintMonotonePath(Canvas& canvas, const Viewport& viewport, int last,
                       const std::function<QPointF(int)>& pointAt, std::initializer_list<QPen> pens) {
    const double margin = viewport.cellSize().width() + finestDetail;
    const QRectF window = viewport.plot().adjusted(-margin, -margin, margin, margin);
    QPolygonF points;
    // Between two of its points the path stays in their bounding box, so halving can skip what is hidden or
    // tiny.
    const std::function<void(int, QPointF, int, QPointF)> visit = [&](int from, QPointF a, int to,
                                                                      QPointF b) {
        const QRectF box = QRectF(a, b).normalized().adjusted(-0.01, -0.01, 0.01, 0.01);
        if (!box.intersects(window)) {
            return;
        }
        if (to - from <= 1 || std::max(box.width(), box.height()) < finestDetail) {
            appendMerged(points, a);
            appendMerged(points, b);
            return;
        }
        const int middle = (from + to) / 2;
        const QPointF m = viewport.map(pointAt(middle));
        visit(from, a, middle, m);
        visit(middle, m, to, b);
    };
    visit(0, viewport.map(pointAt(0)), last, viewport.map(pointAt(last)));

    // Qt fills a stroke at a cost that grows faster than its length, so a long one goes in pieces.
    constexpr qsizetype piece = 12;
    for (const QPen& pen : pens) {
        const qsizetype stride = canvas.isVector() || pen.style() != Qt::SolidLine ? points.size() : piece;
        for (qsizetype at = 0; at + 1 < points.size(); at += stride) {
            canvas.polyline(points.mid(at, stride + 1), pen);
        }
    }
}

int niceTickStep(double least) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power >= least || power == 100'000'000) {
                return factor * power;
            }
        }
    }
}

} // namespace stepboard
