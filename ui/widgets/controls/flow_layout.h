#pragma once

#include <QLayout>
#include <QWidget>

namespace stepboard {

/// A layout that wraps its items into centred rows, as many as the width requires.
class FlowLayout final : public QLayout {
public:
    using QLayout::QLayout;
    ~FlowLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {0, heightForWidth(QWIDGETSIZE_MAX)}; }
    Qt::Orientations expandingDirections() const override { return {}; }
    void setGeometry(const QRect& rect) override;

private:
    /// Returns the height that the items need in `rect`. If `moves` is true, it also puts them in place.
    int arrange(const QRect& rect, bool moves) const;

    QList<QLayoutItem*> items_;
};

} // namespace stepboard
