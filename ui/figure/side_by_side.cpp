#include "ui/figure/side_by_side.h"

namespace stepboard {
namespace {

constexpr double lineHeight = 26;

class FigureWithLegend final : public WrappedFigure {
public:
    using WrappedFigure::WrappedFigure;

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        WrappedFigure::paint(canvas, area, view);
        if (view.parts.legend) {
            inner().legend(view).paintRows(canvas, {innerArea(area, view).bottomLeft(), area.bottomRight()});
        }
    }
    QRectF innerArea(const QRectF& area, const ViewState& view) const override {
        return view.parts.legend ? area.adjusted(0, 0, 0, -inner().legend(view).rowsHeight(area.width()))
                                 : area;
    }
};

} // namespace

struct SideBySide::Layout {
    std::array<QRectF, 2> pictures;
    QRectF legend;
    bool isStacked = false;

    int sideAt(QPointF point) const {
        return static_cast<int>(isStacked ? point.y() > pictures[0].bottom()
                                          : point.x() > pictures[0].right());
    }
};

SideBySide::Layout SideBySide::layOut(const QRectF& area, const ViewState& view) const {
    const double legendHeight = view.parts.legend ? legend(view).rowsHeight(area.width()) : 0;
    QRectF available = area.adjusted(0, 0, 0, -legendHeight);
    const bool isStacked = area.height() > area.width() * 1.1;
    if (!isStacked) {
        // No higher than a square grid needs, so that the headings and the legend stay close to it.
        const double slack =
            std::max(0.0, available.height() - 3 * lineHeight -
                              available.width() * std::max(firstFraction_, 1 - firstFraction_));
        available.adjust(0, slack / 2, 0, -slack / 2);
    }
    Layout layout{
        {available, available}, {available.bottomLeft(), QSizeF(area.width(), legendHeight)}, isStacked};
    auto& [first, second] = layout.pictures;
    if (isStacked) {
        first.setHeight((available.height() - metrics::gap) * std::min(firstFraction_, 0.55));
        second.setTop(first.bottom() + metrics::gap);
    } else {
        first.setWidth((available.width() - metrics::gap) * firstFraction_);
        second.setLeft(first.right() + metrics::gap);
    }
    for (int side = 0; side < 2; ++side) {
        const int lines = (sides_[side].heading.isEmpty() ? 0 : 1) + (sides_[side].status.isEmpty() ? 0 : 1);
        QRectF& picture = layout.pictures[side];
        picture.adjust(0, lines * lineHeight, 0, 0);
        const double slack =
            sides_[side].isSecondary ? std::max(0.0, picture.height() - picture.width()) / 2 : 0;
        picture.adjust(0, slack, 0, -slack);
    }
    return layout;
}

ViewState SideBySide::viewOf(int side, ViewState view) const {
    view.parts.legend = false;
    if (sides_[side].isSecondary) {
        view.camera = {};
    }
    for (const Layer layer : sides_[side].hiddenLayers) {
        view.setLayerVisible(layer, false);
    }
    return view;
}

std::optional<Viewport> SideBySide::viewportOf(int side, const Layout& layout, const ViewState& view) const {
    return sides_[side].isSecondary
               ? std::nullopt
               : sides_[side].figure->viewport(layout.pictures[side], {}, viewOf(side, view));
}

Legend SideBySide::legend(const ViewState& view) const {
    Legend both;
    for (const Side& side : sides_) {
        both.merge(side.isSecondary ? Legend{} : side.figure->legend(view));
    }
    return both;
}

void SideBySide::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    for (int index = 0; index < 2; ++index) {
        const Side& side = sides_[index];
        const QRectF picture = layout.pictures[index];
        const QRectF above(picture.left(), picture.top() - lineHeight, picture.width(), lineHeight - 2);
        canvas.text(above.translated(0, side.status.isEmpty() ? 0 : -lineHeight), side.heading,
                    {metrics::answerSize, canvas.theme().foreground, FontFace::Bold});
        canvas.text(above, side.status, {metrics::labelSize, canvas.theme().muted});
        side.figure->paint(canvas, picture, viewOf(index, view));
    }
    if (view.parts.legend) {
        legend(view).filteredFor(viewport(area, {}, view)).paintRows(canvas, layout.legend);
    }
}

Pick SideBySide::pick(const QRectF& area, QPointF point, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    const int side = layout.sideAt(point);
    return sides_[side].figure->pick(layout.pictures[side], point, viewOf(side, view));
}

std::optional<Viewport> SideBySide::viewport(const QRectF& area, QPointF point, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    const int side = layout.sideAt(point);
    const std::optional<Viewport> nearest = viewportOf(side, layout, view);
    return nearest ? nearest : viewportOf(1 - side, layout, view);
}

FigurePtr withLegendBelow(FigurePtr figure) {
    return std::make_shared<FigureWithLegend>(std::move(figure));
}

} // namespace stepboard
