#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/widgets/lesson/slide_list.h"

#include <QKeyEvent>
#include <QMenu>

namespace stepboard {
namespace {

class SlideSidebar final : public SlideList {
public:
    explicit SlideSidebar(LessonDocument& lesson) : SlideList(lesson, Labels::Numbers) {
        setObjectName("slides");
        setTextSize(this, metrics::smallSize);
        setFrameShape(NoFrame);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setViewportMargins(0, 6, 0, 0);
        viewport()->setBackgroundRole(QPalette::Window);
        setDragDropMode(InternalMove);
        connect(this, &QListWidget::currentRowChanged, this, [this, &lesson](int row) {
            if (!isRefreshing()) {
                lesson.showSlide(row);
            }
        });
        connect(
            model(), &QAbstractItemModel::rowsMoved, this,
            [this, &lesson] { lesson.moveSlide(currentRow() - lesson.slideIndex()); }, Qt::QueuedConnection);
    }

private:
    void resizeEvent(QResizeEvent* event) override {
        setThumbnailWidth(viewport()->width() - numberWidth - 6);
        SlideList::resizeEvent(event);
    }

    /// Here Copy means the slide, and not its picture.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
            event->accept();
            return true;
        }
        return SlideList::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool cuts = event->matches(QKeySequence::Cut);
        if ((cuts || event->matches(QKeySequence::Copy)) && lesson().slide()) {
            copySlide(lesson());
        } else if (!event->matches(QKeySequence::Delete)) {
            SlideList::keyPressEvent(event);
        }
        if (cuts || event->matches(QKeySequence::Delete)) {
            lesson().deleteSlide();
        }
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        if (auto* menu = window()->findChild<QMenu*>("slide-commands")) {
            menu->popup(event->globalPos());
        }
    }
};

} // namespace

QWidget* makeSlideSidebar(LessonDocument& lesson) {
    return new SlideSidebar(lesson);
}

} // namespace stepboard
