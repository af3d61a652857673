#pragma once

#include "ui/figure/figure.h"

#include <array>

namespace stepboard {

/// Two figures under one view, each with a heading and a line of status.
class SideBySide final : public Figure {
public:
    struct Side {
        FigurePtr figure;
        QString heading;
        QString status;
    };

    SideBySide(Side left, Side right) : sides_{std::move(left), std::move(right)} {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override;
    std::optional<Viewport> viewport(const QRectF& area, QPointF point, const ViewState& view) const override;

private:
    std::array<Side, 2> sides_;
};

} // namespace stepboard
