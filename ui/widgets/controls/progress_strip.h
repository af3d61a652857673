#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace stepboard {

/// A progress bar with a Cancel button. It appears only once the work has taken long enough to notice.
class ProgressStrip : public QWidget {
public:
    /// Makes a hidden strip with `text` as its label. `percent`, from 0 to 100, is polled while busy. While
    /// it returns 0, the bar shows activity without a value. The button only calls `cancel`: the strip stays
    /// until `setBusy(false)`.
    ProgressStrip(const QString& text, std::function<int()> percent, std::function<void()> cancel);

    /// Tells the strip whether work is running. True shows it after 200 ms, and false hides it at once.
    void setBusy(bool busy);

private:
    QTimer timer_;
};

} // namespace stepboard
