#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/slide_list.h"
#include "ui/widgets/present/present_widgets.h"

#include <QScroller>

namespace stepboard {

QWidget* addSlideOverview(QWidget& figure, LessonDocument& lesson, Presentation& presentation) {
    constexpr int maxColumns = 6;
    constexpr int spacing = 6;
    const auto widthOf = [&](int columns) {
        return std::max(64, (figure.width() - 40) / columns - 2 * spacing - 12);
    };
    const auto heightOf = [&](int columns) {
        return (countOf(lesson.lesson().slides) + columns - 1) / columns * (widthOf(columns) * 2 / 3 + 24);
    };
    int columns = 4;
    while (columns < maxColumns && heightOf(columns) > figure.height()) {
        ++columns;
    }
    const int width = widthOf(columns);
    auto* list = new SlideList(lesson, SlideList::Labels::Titles);
    list->setThumbnailWidth(width);
    list->setObjectName("overview");
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(spacing);
    list->setFrameShape(QFrame::NoFrame);
    list->setAttribute(Qt::WA_NoMousePropagation);
    setTextSize(list, std::max(metrics::smallSize, width / 14));
    QScroller::grabGesture(list->viewport(), QScroller::TouchGesture);
    const auto choose = [list, &lesson, &presentation](const QListWidgetItem* item) {
        if (list->row(item) != lesson.slideIndex()) {
            lesson.showSlide(list->row(item));
        }
        presentation.toggle(Presentation::Overlay::None);
    };
    QObject::connect(list, &QListWidget::itemClicked, list, choose);
    QObject::connect(list, &QListWidget::itemActivated, list, choose);
    (figure.layout() ? &figure : withLayout(columnOf({}), {}, &figure))->layout()->addWidget(list);
    list->show();
    list->setFocus();
    return list;
}

} // namespace stepboard
