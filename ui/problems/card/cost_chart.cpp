#include "ui/problems/card/cost_chart.h"

#include "ui/base/text.h"
#include "ui/figure/legend.h"
#include "ui/figure/paths.h"
#include "ui/problems/card/captions.h"

#include <cmath>

namespace stepboard::card {
namespace {

/// Brute force leaves the chart here, or the other two would lie flat on the axis.
constexpr int highestExponent = 16;
constexpr int aSecondsWork = 8;
constexpr int maxLinearCards = 40;

/// The table's is a broad, light band, so that it shows on both sides of an equal curve.
QPen penOf(const Theme& theme, Algorithm algorithm) {
    const std::array pens{roundPen(mix(theme.blue.soft, theme.blue.full, 0.3), 11),
                          roundPen(theme.green.strong, 4, {0.2, 2}), roundPen(theme.red.full, 3.5, {3, 2})};
    return pens[static_cast<int>(algorithm)];
}

double exponentOf(const Cost& cost, Algorithm algorithm) {
    if (algorithm == Algorithm::Brute) {
        return cost.brute.log10;
    }
    return std::log10(static_cast<double>(algorithm == Algorithm::Memo ? cost.memo : cost.table));
}

class Plot {
public:
    explicit Plot(const std::vector<Cost>& costs)
        : costs_(costs), size_(countOf(costs)),
          top_(std::clamp(static_cast<int>(std::ceil(costs.back().brute.log10)), 2, highestExponent)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
        Legend legend;
        for (const Algorithm algorithm : {Algorithm::Brute, Algorithm::Table, Algorithm::Memo}) {
            if (view.parts.legend) {
                legend.entries.push_back(lineEntry(
                    nameOf(algorithm), [algorithm](const Theme& theme) { return penOf(theme, algorithm); }));
            }
        }
        const double legendHeight = legend.rowsHeight(area.width());
        legend.paintRows(canvas, area.adjusted(0, area.height() - legendHeight, 0, 0));
        const QRectF plot = area.adjusted(84, 16, -24, -legendHeight - 62);
        paintAxes(canvas, plot);
        for (const Algorithm algorithm : {Algorithm::Table, Algorithm::Memo, Algorithm::Brute}) {
            paintCurve(canvas, plot, algorithm);
        }
    }

private:
    bool isLinear() const { return size_ <= maxLinearCards; }

    QPointF map(const QRectF& plot, int cards, double exponent) const {
        const double fraction =
            isLinear() ? (cards - 1.0) / std::max(1, size_ - 1) : std::log(cards) / std::log(size_);
        return {plot.left() + plot.width() * fraction, plot.bottom() - plot.height() * exponent / top_};
    }

    void paintAxes(Canvas& canvas, const QRectF& plot) const {
        const Theme& theme = canvas.theme();
        const TextStyle label{metrics::labelSize, theme.muted};
        for (int exponent = 0; exponent <= top_;
             exponent += niceTickStep(30 * top_ / std::max(1.0, plot.height()))) {
            const double y = map(plot, 1, exponent).y();
            canvas.line({plot.left(), y}, {plot.right(), y}, roundPen(theme.border, 1));
            canvas.text({plot.left() - 58, y, 50, 0}, powerOfTen(exponent), label, Qt::AlignRight);
        }
        if (top_ > aSecondsWork) {
            const double y = map(plot, 1, aSecondsWork).y();
            canvas.line({plot.left(), y}, {plot.right(), y}, roundPen(theme.muted, 1.5));
            canvas.text({plot.left() + 8, y - 14, plot.width() - 8, 0}, Text::tr("about one second"),
                        {metrics::labelSize, theme.muted}, Qt::AlignLeft);
        }
        double free = -metrics::pageMargin;
        const int stride = niceTickStep(44.0 * size_ / plot.width());
        for (int cards = isLinear() ? stride : 1; cards <= size_;
             cards = isLinear() ? cards + stride : niceTickStep(cards + 1)) {
            const double x = map(plot, cards, 0).x();
            canvas.line({x, plot.bottom()}, {x, plot.bottom() + 5}, roundPen(theme.muted, 1));
            if (const double half = digitsWidth(digitCount(cards), label.size) / 2; x - half >= free) {
                canvas.text({x - half, plot.bottom() + 18, 2 * half, 0}, QString::number(cards), label);
                free = x + half + 8;
            }
        }
        canvas.text({plot.left(), plot.bottom() + 44, plot.width(), 0},
                    isLinear() ? Text::tr("cards in each pile") : Text::tr("cards in each pile (log scale)"),
                    {metrics::labelSize, theme.foreground});
        canvas.sidewaysText({plot.left() - 84, plot.top(), 26, plot.height()},
                            Text::tr("states visited (log scale)"), {metrics::labelSize, theme.foreground});
    }

    void paintCurve(Canvas& canvas, const QRectF& plot, Algorithm algorithm) const {
        const QPen pen = penOf(canvas.theme(), algorithm);
        QPolygonF points;
        for (int cards = 1; cards <= size_;
             cards = std::max(cards + 1, std::min(size_, cards + cards / 30))) {
            const QPointF point = map(plot, cards, exponentOf(costs_[cards - 1], algorithm));
            if (point.y() < plot.top()) {
                const QPointF exit = clipLine({points.back(), point}, plot.adjusted(-1, 0, 1, 1))
                                         .value_or(QLineF(point, point))
                                         .p2();
                canvas.polyline(points << exit, pen);
                canvas.arrow(exit,
                             exit + (exit - points[points.size() - 2]) * 14 /
                                        std::max(0.01, QLineF(exit, points[points.size() - 2]).length()),
                             roundPen(pen.color(), 3), 14);
                return;
            }
            points << point;
        }
        canvas.polyline(points, pen);
        canvas.disc(points.back(), pen.widthF() / 2 + 3, pen.color());
    }

    const std::vector<Cost>& costs_;
    int size_;
    int top_;
};

/// The screen does not wait for the costs to be counted.
class CostChart final : public Figure {
public:
    explicit CostChart(ModelPtr model) : model_(std::move(model)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        if (canvas.isScreen() && !model_->costs->ifReady()) {
            canvas.markDraft();
        } else {
            Plot(model_->costs->wait(canvas.progress())).paint(canvas, area, view);
        }
    }

private:
    ModelPtr model_;
};

} // namespace

FigurePtr costChart(ModelPtr model) {
    return std::make_shared<CostChart>(std::move(model));
}

QString costCaption(const Model& model) {
    const std::vector<Cost>* costs = model.costs->ifReady();
    if (!costs) {
        return Text::tr("Counting the states of each algorithm…");
    }
    return fill(Text::tr("For N = %1, brute force visits %2 states, the table %3 and memoized recursion %4."),
                model.size, costs->back().brute, costs->back().table, costs->back().memo);
}

} // namespace stepboard::card
