#pragma once

#include "ui/widgets/editor/figure_view.h"

#include <QPointer>

class QScreen;

namespace stepboard {

class MainWindow;

/// Places the presentation on the available screens. With one screen, the main window shows the slide. With
/// two, the audience gets a window of its own, and the teacher's window gains the presenter console.
class ScreenManager : public QObject {
public:
    explicit ScreenManager(MainWindow& window);

    /// Updates the windows to match the presentation and the screens, which makes them full screen. With no
    /// presentation, it restores the main window. It runs by itself only when a screen is added or removed.
    void arrange();
    /// Destroys the presentation's widgets. The next `arrange` makes them again.
    void destroyWidgets();

private:
    /// The main window's state from before the presentation.
    struct SavedWindowState {
        Qt::WindowStates state;
        QByteArray geometry;
        QScreen* screen;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void placeWindows();
    void makeWidgets(SceneDocument& document, bool hasAudience);
    void updateOverview();
    void disposeWidgets();
    void restoreWindow();

    MainWindow& window_;
    QList<QScreen*> screens_;
    std::optional<SavedWindowState> savedState_;
    QScreen* teacherScreen_ = nullptr;
    QScreen* audienceScreen_ = nullptr;
    bool hasMoved_ = false;

    QPointer<QWidget> strip_;
    QPointer<QWidget> console_;
    QPointer<QWidget> overview_;
    QPointer<FigureView> audience_;
};

} // namespace stepboard
