#pragma once

#include <QWidget>

class QBoxLayout;
class QTabBar;
class QToolButton;

namespace stepboard {

class Commands;

/// The toolbar and the tabs: side by side where they fit, and otherwise one above the other.
class TopBar : public QWidget {
public:
    explicit TopBar(QTabBar* tabs);

    /// Makes the buttons again, for these commands and the menus in `menuBar`.
    void build(const Commands& commands, const QWidget& menuBar);
    /// For when the tabs have changed.
    void arrange();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void showEvent(QShowEvent* /*event*/) override { arrange(); }

private:
    QTabBar* tabs_;
    QToolButton* list_;
    QBoxLayout* buttons_;
    QBoxLayout* tabRow_;
    QBoxLayout* both_;
};

} // namespace stepboard
