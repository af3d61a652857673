#include "ui/widgets/controls/segmented_tabs.h"

#include "ui/figure/canvas.h"
#include "ui/widgets/controls/appearance.h"

#include <QPainter>

namespace stepboard {

SegmentedTabs::SegmentedTabs(const QStringList& labels) {
    setUsesScrollButtons(false);
    for (const QString& label : labels) {
        addTab(label);
    }
}

QSize SegmentedTabs::tabSizeHint(int /*index*/) const {
    return {60, 34}; // They are equal, and expand to fill the bar.
}

void SegmentedTabs::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    Canvas canvas(painter, theme, 1, Medium::Screen);
    canvas.box(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.background, metrics::radius,
               roundPen(theme.border, 1));
    canvas.box(tabRect(currentIndex()).adjusted(2, 2, -2, -2), mix(theme.background, theme.blue.soft, 0.7),
               metrics::radius - 1, hasFocus() ? roundPen(theme.foreground, 2) : Qt::NoPen);
    for (int index = 0; index < count(); ++index) {
        painter.setPen(index == currentIndex() ? theme.blue.strong : theme.foreground);
        painter.drawText(tabRect(index), Qt::AlignCenter, tabText(index));
    }
}

} // namespace stepboard
