#include "ui/widgets/controls/figure_box.h"

#include "ui/widgets/controls/appearance.h"

#include <QPainter>

#include <cmath>

namespace stepboard {
namespace {

/// Panels are sized for a projector, so they are drawn smaller in the window.
constexpr double scale = 0.78;

} // namespace

FigureBox::FigureBox() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FigureBox::setFigure(FigurePtr figure, const ViewState& view) {
    figure_ = std::move(figure);
    view_ = view;
    fitHeight();
    update();
}

void FigureBox::paintEvent(QPaintEvent* /*event*/) {
    if (figure_) {
        QPainter painter(this);
        stepboard::render(painter, size(), *figure_, view_, currentTheme(), {Medium::Screen, scale, true});
    }
}

void FigureBox::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void FigureBox::fitHeight() {
    setFixedHeight(figure_ ? static_cast<int>(std::ceil(figure_->heightFor(width() / scale) * scale)) : 0);
}

} // namespace stepboard
