#include "tests/support/workers.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace stepboard::testing {
namespace {

/// Notices the queued calls to the application, which is how a worker delivers a result.
class DeliveryWatch final : public QObject {
public:
    bool sawDelivery = false;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        sawDelivery = sawDelivery || (watched == qApp && event->type() == QEvent::MetaCall);
        return false;
    }
};

} // namespace

void settle() {
    DeliveryWatch watch;
    qApp->installEventFilter(&watch);
    do {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    } while (std::exchange(watch.sawDelivery, false) ||
             QThreadPool::globalInstance()->activeThreadCount() > 0);
    QCoreApplication::processEvents();
}

} // namespace stepboard::testing
