#pragma once

#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"

namespace stepboard::testing {

/// Returns a stored lesson that uses every field of the file format.
inline Lesson everyFieldLesson() {
    return *loadLesson(RELEASE_2 "/every-field.stepboard");
}

/// Opens the lesson and starts presenting it. Animation is off, so that every picture is still.
inline void present(const Session& s, const Lesson& lesson) {
    Appearance::instance().setReducesMotion(true);
    s.workspace->addLesson(lesson);
    s.key(Qt::Key_F5);
    s.focus();
}

/// Returns all the text that the view draws, with a line for each string.
inline QString allTextOn(const FigureView& figure) {
    QString words = "\n";
    for (const DrawnText& text :
         textsOn(*figure.page(), figure.shownView(), figure.pageSize(), metrics::labelSize)) {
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

/// Goes forward or back with an arrow key. If a game takes the arrow keys, it uses the clicker's keys.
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

/// Goes through each built-in lesson to its end and back, and calls `check` at every stop. `seen` returns the
/// view that the class sees. The `gestures` are used in turn, from index `first`.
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
            return allTextOn(seen());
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
        QVERIFY(!s.lesson().neighbour(-1));
        QVERIFY(!s.document().isModified());
        s.trigger("close");
    }
}

} // namespace stepboard::testing
