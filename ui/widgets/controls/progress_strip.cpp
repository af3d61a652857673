#include "ui/widgets/controls/progress_strip.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"

#include <QProgressBar>

namespace stepboard {

ProgressStrip::ProgressStrip(const QString& text, std::function<int()> percent,
                             std::function<void()> cancel) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(10);
    bar->setAccessibleName(text);
    QWidget* button = textButton("cancel", Text::tr("Cancel"), std::move(cancel));
    withLayout(rowOf({lineLabel(text), bar, button}, 12), {12, 6, 12, 6}, this);
    setAutoFillBackground(true);
    hide();
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, [this, bar, percent = std::move(percent)] {
        bar->setMaximum(percent() > 0 ? 100 : 0);
        bar->setValue(percent());
        show();
    });
}

void ProgressStrip::setBusy(bool busy) {
    if (!busy) {
        timer_.stop();
        hide();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
}

} // namespace stepboard
