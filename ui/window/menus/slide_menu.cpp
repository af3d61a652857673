#include "ui/problems/problems.h"
#include "ui/widgets/lesson/lesson_view.h"
#include "ui/widgets/lesson/slide_clipboard.h"
#include "ui/window/menus/menus.h"

namespace stepboard {
namespace {

void addNewSlides(MainWindow& window, const MenuBuilder& menu) {
    const auto add = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                         const Slide& slide) {
        menu.add(id, text, keys, [&window, slide] { window.lessonView()->addSlide(slide); });
    };
    add("slide-new", Text::tr("&Title and Words"), {Qt::CTRL | Qt::Key_M}, {});
    add("slide-new-cover", Text::tr("&Cover"), {}, {.isCover = true});
    add("slide-new-vote", Text::tr("&Vote"), {}, {.vote = Poll::blank()});
    menu.addSeparator();
    for (const ProblemUi* problem : problemUis()) {
        add("slide-new-" + problem->id(), fill(Text::tr("Figure: %1"), problem->name()), {},
            Slide{}.withSampleOf(problem));
    }
}

} // namespace

void fillSlideMenu(MainWindow& window, const MenuBuilder& menu) {
    const auto lesson = [&] { return window.workspace().lesson(); };
    const auto isWriting = [&, lesson] { return lesson() && !window.isPresenting(); };
    const MenuBuilder inLesson = menu.enabledWhen(isWriting);
    const MenuBuilder onSlide = menu.enabledWhen([=] { return isWriting() && lesson()->slide(); });
    addNewSlides(window, inLesson.addMenu("new-slide", Text::tr("&New Slide")));
    menu.addSeparator();
    onSlide.add("slide-duplicate", Text::tr("Duplicate"), {}, [=] { lesson()->duplicateSlide(); });
    onSlide.add("slide-copy", Text::tr("Copy"), {}, [=] { copySlide(*lesson()); });
    inLesson.add("slide-paste", Text::tr("Paste"), {}, [=] { pasteSlide(*lesson()); });
    onSlide.add("slide-earlier", Text::tr("Move Up"), {Qt::CTRL | Qt::Key_Up},
                [=] { lesson()->moveSlide(-1); });
    onSlide.add("slide-later", Text::tr("Move Down"), {Qt::CTRL | Qt::Key_Down},
                [=] { lesson()->moveSlide(1); });
    onSlide.add("slide-remove", Text::tr("Delete"), {}, [=] { lesson()->deleteSlide(); });
    menu.addSeparator();
    onSlide.add("slide-edit-title", Text::tr("&Edit the Title"), {},
                [&] { window.lessonView()->editTitle(); });
    onSlide.add("insert-picture", Text::tr("Insert a P&icture…"), {},
                [&] { window.lessonView()->insertPicture(); });
    onSlide.add("insert-table", Text::tr("Insert a &Table…"), {},
                [&] { window.lessonView()->insertTable(); });
    onSlide.add("insert-formula", Text::tr("Insert a &Formula"), {Qt::ALT | Qt::Key_Equal},
                [&] { window.lessonView()->insertFormula(); });
    onSlide.add("insert-question", Text::tr("Ask a &Question"), {},
                [&] { window.lessonView()->editQuestion(); });
}

} // namespace stepboard
