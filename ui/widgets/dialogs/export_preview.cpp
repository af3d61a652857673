#include "ui/widgets/dialogs/export_preview.h"

#include "ui/widgets/controls/appearance.h"

#include <QPainter>

namespace stepboard {
namespace {

struct Drawn {
    QImage image;
    QStringList notes;
};

} // namespace

ExportPreview::ExportPreview() {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ExportPreview::showSheet(std::optional<Sheets> sheets, int index) {
    sheets_ = std::move(sheets);
    index_ = index;
    draw();
    update();
}

void ExportPreview::draw() {
    if (!sheets_) {
        worker_.cancel();
        image_ = {};
        return;
    }
    Sheets small = *sheets_;
    small.size = small.size.scaled((size() - QSize(2, 2)) * devicePixelRatio(), Qt::KeepAspectRatio)
                     .expandedTo({1, 1});
    const auto work = [small, index = index_](const Progress& progress) -> Outcome<Drawn> {
        Sheets watched = small;
        watched.progress = &progress;
        const Sheet sheet = watched.at(index);
        return Drawn{watched.image(sheet), sheet.notes};
    };
    worker_.start(work, [this](const Outcome<Drawn>& result) {
        image_ = result ? result->image : QImage();
        update();
        Q_EMIT drawn(result ? result->notes : QStringList(result.error().message));
    });
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) {
    draw();
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    if (!sheets_) {
        return;
    }
    QRect frame(
        {},
        (image_.isNull() ? sheets_->size : image_.size()).scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(frame.adjusted(-1, -1, 1, 1), currentTheme().muted);
    painter.setClipRect(frame);
    painter.fillRect(frame, sheets_->theme->background);
    constexpr int square = 10;
    for (int y = 0; sheets_->transparent && y * square < frame.height(); ++y) {
        for (int x = y % 2; x * square < frame.width(); x += 2) {
            painter.fillRect(frame.left() + x * square, frame.top() + y * square, square, square,
                             sheets_->theme->border);
        }
    }
    painter.drawImage(frame, image_);
}

} // namespace stepboard
