#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace stepboard {

/// A progress bar with a Cancel button. It appears only once the work has taken long enough to notice.
class ProgressStrip : public QWidget {
public:
    /// `percent` is polled while busy. While it returns 0, the bar shows activity without a value.
    ProgressStrip(const QString& text, std::function<int()> percent, std::function<void()> cancel);

    void setBusy(bool busy);

private:
    QTimer timer_;
};

} // namespace stepboard
