#pragma once

#include "ui/figure/figure.h"

#include <QWidget>

namespace stepboard {

/// Shows a panel's figure, and takes the height that the figure needs at the current width.
class FigureBox : public QWidget {
public:
    FigureBox();

    void setFigure(FigurePtr figure, const ViewState& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    FigurePtr figure_;
    ViewState view_;
};

} // namespace stepboard
