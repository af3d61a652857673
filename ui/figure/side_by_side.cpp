#include "ui/figure/side_by_side.h"

namespace stepboard {
namespace {

constexpr double headingHeight = 28;
constexpr double statusHeight = 26;

int sideAt(const QRectF& area, QPointF point) {
    return point.x() <= area.center().x() ? 0 : 1;
}

/// No higher than a square grid needs, so that the headings stay close to it.
QRectF pictureOf(const QRectF& area, int side) {
    const double width = (area.width() - metrics::gap) / 2;
    const double room = area.height() - headingHeight - statusHeight;
    const double height = std::min(room, width + metrics::gap);
    return {area.left() + side * (width + metrics::gap), area.bottom() - (room + height) / 2, width, height};
}

ViewState withoutLegend(ViewState view) {
    view.parts.legend = false;
    return view;
}

} // namespace

void SideBySide::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    for (int side = 0; side < 2; ++side) {
        const QRectF picture = pictureOf(area, side);
        const QRectF status(picture.left(), picture.top() - statusHeight, picture.width(), statusHeight - 4);
        canvas.text({status.left(), status.top() - headingHeight, status.width(), headingHeight},
                    sides_[side].heading, {metrics::answer, canvas.theme().ink, Face::Bold});
        canvas.text(status, sides_[side].status, {metrics::label, canvas.theme().muted});
        sides_[side].figure->paint(canvas, picture, withoutLegend(view));
    }
}

Pick SideBySide::pick(const QRectF& area, QPointF point, const ViewState& view) const {
    const int side = sideAt(area, point);
    return sides_[side].figure->pick(pictureOf(area, side), point, withoutLegend(view));
}

std::optional<Viewport> SideBySide::viewport(const QRectF& area, QPointF point, const ViewState& view) const {
    const int side = sideAt(area, point);
    return sides_[side].figure->viewport(pictureOf(area, side), point, withoutLegend(view));
}

} // namespace stepboard
