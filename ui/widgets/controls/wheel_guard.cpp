#include "ui/widgets/controls/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QSlider>
#include <QTabBar>

namespace stepboard {
namespace {

class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if ((event->type() != QEvent::Wheel && event->type() != QEvent::Polish) ||
            !(qobject_cast<QComboBox*>(watched) || qobject_cast<QAbstractSpinBox*>(watched) ||
              qobject_cast<QSlider*>(watched) || qobject_cast<QTabBar*>(watched))) {
            return false;
        }
        auto* control = static_cast<QWidget*>(watched);
        if (control->focusPolicy() == Qt::WheelFocus) {
            control->setFocusPolicy(Qt::StrongFocus); // Or the wheel would first give it the focus.
        }
        if (event->type() == QEvent::Polish || control->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

void installWheelGuard() {
    qApp->installEventFilter(new WheelGuard(qApp));
}

} // namespace stepboard
