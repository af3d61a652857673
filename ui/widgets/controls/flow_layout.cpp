#include "ui/widgets/controls/flow_layout.h"

namespace stepboard {

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect& rect, bool moves) const {
    constexpr int gap = 8;
    const QRect area = rect.marginsRemoved(contentsMargins());
    QList<QLayoutItem*> rest = items_;
    rest.removeIf([](const QLayoutItem* item) { return item->isEmpty(); });
    int y = area.top();
    while (!rest.isEmpty()) {
        QSize row(-gap, 0);
        qsizetype length = 0;
        do {
            const QSize size = rest[length++]->sizeHint();
            row = {row.width() + gap + size.width(), std::max(row.height(), size.height())};
        } while (length < rest.size() &&
                 row.width() + gap + rest[length]->sizeHint().width() <= area.width());

        int x = area.left() + std::max(0, area.width() - row.width()) / 2;
        for (; length > 0; --length) {
            QLayoutItem* item = rest.takeFirst();
            const QSize size = item->sizeHint();
            if (moves) {
                item->setGeometry({QPoint(x, y + (row.height() - size.height()) / 2), size});
            }
            x += size.width() + gap;
        }
        y += row.height() + (rest.isEmpty() ? 0 : gap / 2);
    }
    return y - rect.top() + contentsMargins().bottom();
}

} // namespace stepboard
