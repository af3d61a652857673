#pragma once

#include <QWidget>

class QBoxLayout;
class QTabBar;
class QToolButton;

namespace stepboard {

class Commands;

/// Holds the toolbar and the tab bar: side by side if they fit, and otherwise one above the other.
class TopBar : public QWidget {
public:
    /// Makes toolbar buttons for some of the `commands`, and for some of the menus in `menuBar`.
    TopBar(QTabBar* tabs, const Commands& commands, const QWidget& menuBar);
    /// Chooses between one row and two. Call it when the tabs have changed.
    void arrange();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void showEvent(QShowEvent* /*event*/) override { arrange(); }

private:
    void addButtons(const Commands& commands, const QWidget& menuBar);

    QTabBar* tabs_;
    QToolButton* list_;
    QBoxLayout* buttons_;
    QBoxLayout* both_;
};

} // namespace stepboard
