#pragma once

#include <QTabBar>

namespace stepboard {

/// A tab bar that is drawn as one rounded box with equal segments, for the pages of a side panel.
class SegmentedTabs : public QTabBar {
public:
    explicit SegmentedTabs(const QStringList& labels);

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace stepboard
