// Tells ThreadSanitizer where Qt hands work from one thread to another. Qt's libraries are not built with it,
// so it would take every job and every result for a race. The linker's --wrap sends our calls to Qt 6.4
// through here.
#include <QCoreApplication>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

using Task = std::function<void()>;
using Slot = QtPrivate::QSlotObjectBase;

void realStart(QThreadPool* pool, Task task, int priority) __asm__("__real_" POOL_START);
bool realWait(QThreadPool* pool, int milliseconds) __asm__("__real_" POOL_WAIT);
bool realInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type,
                void* result) __asm__("__real_" INVOKE);

// NOLINTBEGIN(misc-use-internal-linkage): the linker calls these.
void wrapStart(QThreadPool* pool, Task task, int priority) __asm__("__wrap_" POOL_START);
bool wrapWait(QThreadPool* pool, int milliseconds) __asm__("__wrap_" POOL_WAIT);
bool wrapInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type,
                void* result) __asm__("__wrap_" INVOKE);
// NOLINTEND(misc-use-internal-linkage)

/// What happened before a task was started happens before the task, and the task before its pool is done.
void wrapStart(QThreadPool* pool, Task task, int priority) {
    auto* own = new Task(std::move(task));
    Task annotated = [own, pool] {
        __tsan_acquire(own);
        (*std::unique_ptr<Task>(own))();
        __tsan_release(pool);
    };
    __tsan_release(own);
    realStart(pool, std::move(annotated), priority);
}

bool wrapWait(QThreadPool* pool, int milliseconds) {
    const bool isDone = realWait(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

/// What happened before a call was queued happens before its receiver gets it.
bool wrapInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return realInvoke(receiver, slot, type, result);
}

namespace {

class CallWatch final : public QObject {
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(receiver);
        }
        return false;
    }
};

void watchCalls() {
    qApp->installEventFilter(new CallWatch(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchCalls)
