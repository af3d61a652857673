#pragma once

#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"

namespace stepboard::testing {

inline Lesson everyField() {
    return *loadLesson(RELEASE_2 "/every-field.stepboard");
}

/// With no gliding, so that every picture is at rest.
inline void present(const Session& s, const Lesson& lesson) {
    Appearance::instance().setReducesMotion(true);
    s.workspace->addLesson(lesson);
    s.key(Qt::Key_F5);
    s.focus();
}

inline QString wordsOn(const FigureView& figure) {
    QString words = "\n";
    for (const DrawnText& text :
         textsOn(*figure.page(), figure.shownView(), figure.pageSize(), metrics::label)) {
        words += text.text + '\n';
    }
    return words;
}

inline void drag(QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(&widget, ((from + to) / 2).toPoint());
    QTest::mouseMove(&widget, to.toPoint());
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
}

inline void turnByClicker(const Session& s, FigureView& /*figure*/, int direction) {
    s.key(direction > 0 ? Qt::Key_PageDown : Qt::Key_PageUp);
}

/// In a game the arrows may steer, and then the clicker's keys turn the page.
inline void turnByArrow(const Session& s, FigureView& figure, int direction) {
    if (s.window->view()->tool().takesKey({QEvent::KeyPress, Qt::Key_Right, Qt::NoModifier})) {
        turnByClicker(s, figure, direction);
    } else {
        s.key(direction > 0 ? Qt::Key_Right : Qt::Key_Left);
    }
}

inline void turnByTap(const Session& /*s*/, FigureView& figure, int direction) {
    QTest::mouseClick(&figure, Qt::LeftButton, {}, {direction > 0 ? figure.pageSize().width() - 8 : 8, 200});
}

inline void turnBySwipe(const Session& /*s*/, FigureView& figure, int direction) {
    drag(figure, {300, 6}, {300.0 - direction * 200, 10});
}

inline constexpr std::array gestures{turnByClicker, turnByArrow, turnByTap, turnBySwipe};

/// Goes through each ready-made lesson to its end and back, on the figure that the class sees. The gestures
/// take turns, from the one at `first`.
inline void walkTheLessons(const Session& s, std::size_t first, const std::function<FigureView&()>& seen,
                           const std::function<void()>& check) {
    const auto turn = [&](int direction) { gestures[first++ % gestures.size()](s, seen(), direction); };
    for (const ProblemUi* problem : problemUis()) {
        present(s, *loadLesson(problem->lessonPath()));
        const auto rest = [&] {
            settle();
            Player& player = s.viewer().player();
            player.setSpeed(Player::speeds.back());
            if (!QTest::qWaitFor([&] { return !player.isPlaying() && !s.document().isBusy(); }, 60'000)) {
                throw std::runtime_error("the slide never came to rest");
            }
            check();
            return wordsOn(seen());
        };
        std::vector<std::pair<LessonPosition, QString>> way{{s.lesson().position(), rest()}};
        while (const auto next = s.lesson().neighbour(1)) {
            turn(1);
            const QString words = rest();
            QVERIFY2(s.lesson().position() == *next, qPrintable(words));
            QCOMPARE(s.document().notices(), QStringList());
            way.emplace_back(*next, words);
        }
        QCOMPARE(s.lesson().slideIndex() + 1, countOf(s.lesson().lesson().slides));
        for (way.pop_back(); !way.empty(); way.pop_back()) {
            turn(-1);
            QCOMPARE(rest(), way.back().second);
            QVERIFY(s.lesson().position() == way.back().first);
        }
        QVERIFY(!s.lesson().neighbour(-1) && !s.document().isModified());
        s.trigger("close");
    }
}

} // namespace stepboard::testing
