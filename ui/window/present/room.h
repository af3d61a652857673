#pragma once

#include "ui/widgets/editor/figure_view.h"

#include <QPointer>

class QScreen;

namespace stepboard {

class MainWindow;

/// Puts the presentation on the screens that there are. With one, the window is the slide. With two, the
/// audience gets a window of their own, and the teacher's gains the console.
class Room : public QObject {
public:
    explicit Room(MainWindow& window);

    void arrange();
    /// The next `arrange` makes them again.
    void destroyWidgets();

private:
    struct Before {
        Qt::WindowStates state;
        QByteArray geometry;
        QScreen* screen;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void placeWindows();
    void makeWidgets(SceneDocument& document, bool hasAudience);
    void followOverview();
    void dismiss();
    void leave();

    MainWindow& window_;
    QList<QScreen*> screens_;
    std::optional<Before> before_;
    QScreen* teacherScreen_ = nullptr;
    QScreen* audienceScreen_ = nullptr;
    bool hasMoved_ = false;

    QPointer<QWidget> strip_;
    QPointer<QWidget> console_;
    QPointer<QWidget> overview_;
    QPointer<FigureView> audience_;
};

} // namespace stepboard
