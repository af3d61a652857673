#pragma once

#include "ui/figure/figure.h"

#include <array>

namespace stepboard {

/// Draws two figures next to each other, with the same view and one shared legend below them. In a portrait
/// area, the first is above the second.
class SideBySide final : public Figure {
public:
    struct Side {
        FigurePtr figure;
        QString heading{};
        QString status{};                  ///< A line between the heading and the figure.
        bool isSecondary = false;          ///< Adds nothing to the legend, and ignores the camera.
        std::vector<Layer> hiddenLayers{}; ///< Layers that are always off on this side.
    };

    /// Creates the pair. The first side gets `fraction` of the space, from 0 to 1, but at most 0.55 when it
    /// is above the second.
    SideBySide(Side first, Side second, double fraction = 0.5)
        : sides_{std::move(first), std::move(second)}, firstFraction_(fraction) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override;
    std::optional<Viewport> viewport(const QRectF& area, QPointF point, const ViewState& view) const override;
    Legend legend(const ViewState& view) const override;

private:
    struct Layout;
    Layout layOut(const QRectF& area, const ViewState& view) const;
    ViewState viewOf(int side, ViewState view) const;
    std::optional<Viewport> viewportOf(int side, const Layout& layout, const ViewState& view) const;

    std::array<Side, 2> sides_;
    double firstFraction_;
};

/// Returns `figure` with its legend below it, for a figure that does not draw its own legend.
FigurePtr withLegendBelow(FigurePtr figure);

} // namespace stepboard
