#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/widgets/lesson/slide_list.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace stepboard {
namespace {

class EditedList final : public SlideList {
public:
    explicit EditedList(LessonDocument& lesson) : SlideList(lesson, {152, 86}) {
        setObjectName("slides");
        setTextSize(this, metrics::smallSize);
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
        if (event->matches(QKeySequence::Copy) && lesson().slide()) {
            copySlide(lesson());
        } else if (event->matches(QKeySequence::Delete)) {
            lesson().deleteSlide();
        } else {
            SlideList::keyPressEvent(event);
        }
    }
};

} // namespace

QWidget* makeSlideEditor(LessonDocument& lesson) {
    QLineEdit* title = lineEditWithMenuUndo("lesson-title", Text::tr("Title of the lesson"));
    QObject::connect(title, &QLineEdit::textEdited, &lesson, [&lesson](const QString& text) {
        lesson.change([&](Lesson& changed) { changed.title.set(text); }, "name");
    });
    const auto showTitle = [title, &lesson] { setTextIfChanged(title, lesson.lesson().title.get()); };
    QObject::connect(&lesson, &Document::contentChanged, title, showTitle);
    showTitle();

    QWidget* up = expandHorizontally(textButton("slide-up", "↑", [&lesson] { lesson.moveSlide(-1); }));
    QWidget* down = expandHorizontally(textButton("slide-down", "↓", [&lesson] { lesson.moveSlide(1); }));
    QWidget* add =
        expandHorizontally(textButton("slide-add", Text::tr("New"), [&] { lesson.addSlides({Slide{}}); }));
    QWidget* twin =
        expandHorizontally(textButton("slide-twin", Text::tr("Duplicate"), [&] { lesson.duplicateSlide(); }));
    QWidget* remove =
        expandHorizontally(textButton("slide-delete", Text::tr("Delete"), [&] { lesson.deleteSlide(); }));
    up->setAccessibleName(Text::tr("Move Up"));
    down->setAccessibleName(Text::tr("Move Down"));
    QLayout* column =
        columnOf({title, {new EditedList(lesson), 1}, rowOf({add, twin}), rowOf({up, down, remove})});
    QWidget* editor = withLayout(column, {8, 8, 8, 8});
    editor->setFixedWidth(200);
    return editor;
}

} // namespace stepboard
