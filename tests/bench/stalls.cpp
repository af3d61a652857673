#include "tests/bench/measure.h"
#include "tests/support/session.h"
#include "ui/lesson/lesson_file.h"

#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSpinBox>
#include <QThreadPool>

#include <cmath>

namespace stepboard::bench {
using namespace testing;

namespace {

/// Times the longest block of the main thread, from an action until all the work that it started has ended.
class Stopwatch {
public:
    void time(const QString& what, const std::function<void()>& action) {
        double longest = median(1, [&](int) { action(); });
        for (int quiet = 0; quiet < 4;) {
            longest = std::max(longest, median(1, [](int) {
                                   QCoreApplication::processEvents();
                                   QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                               }));
            quiet = QThreadPool::globalInstance()->activeThreadCount() > 0 ? 0 : quiet + 1;
            QThread::msleep(5);
        }
        blocks_.emplace(longest, what);
    }

    void report(const std::string& what, double frame) const {
        reportAtMost("The longest block in " + std::to_string(blocks_.size()) + " actions on " + what + " (" +
                         blocks_.begin()->second.toStdString() + "), against a `QTableView` frame",
                     blocks_.begin()->first, frame, 3);
        for (auto block = std::next(blocks_.begin()); block != blocks_.end() && block->first > 3 * frame;
             ++block) {
            reportAtMost("Also " + block->second.toStdString(), block->first, frame, 3);
        }
    }

private:
    std::multimap<double, QString, std::greater<>> blocks_;
};

/// The longest that any of its generators writes.
std::string largestInput(const Problem& problem) {
    std::string longest;
    for (const Generator& generator : problem.generators()) {
        std::string text = problem.write(generated(problem, generator.kind, generator.sizes.high));
        longest = text.size() > longest.size() ? std::move(text) : longest;
    }
    return longest;
}

void trigger(const Session& s, Stopwatch& watch, const QStringList& commands, const QString& under = {}) {
    for (const QString& command : commands) {
        watch.time(command + under, [&] { s.trigger(command); });
    }
}

void pickEach(const Session& s, Stopwatch& watch, const QString& box,
              const std::function<void(const QString&)>& then) {
    const auto find = [&] { return s.window->findChildren<QComboBox*>(box).back(); };
    for (int index = 0; index < find()->count(); ++index) {
        const QString what = box + ' ' + find()->itemData(index).toString();
        watch.time(what, [&] {
            find()->setCurrentIndex(index);
            Q_EMIT find()->activated(index);
        });
        then(what);
    }
}

void teach(const Session& s, Stopwatch& watch, const QString& under) {
    trigger(s, watch,
            {"to-end", "step-back", "previous-event", "follow", "zoom-in", "select-right", "fit", "follow",
             "to-start", "next-event", "copy-image", "play-tool"},
            under);
    watch.time("a move" + under, [&] { s.window->findChild<QAbstractButton*>("play-0")->click(); });
    trigger(s, watch, {"play-tool", "predict-tool"}, under);
    pickEach(s, watch, "question-kind",
             [&](const QString& kind) { trigger(s, watch, {"advance"}, " from " + kind + under); });
    trigger(s, watch, {"escape"}, under);
}

void tryEverySetting(const Session& s, Stopwatch& watch, const ProblemUi& problem) {
    for (const LayerOption& option : problem.layers()) {
        watch.time("layer " + toText(option.layer.id), [&] {
            s.viewer().changeView([&](ViewState& view) { view.setLayerVisible(option.layer, true); });
        });
    }
    for (const Setting& setting : problem.settings()) {
        QStringList values = setting.options.empty() ? QStringList{"0"} : idsOf(setting.options).mid(1);
        for (const QString& value : values << setting.valueIn({})) {
            watch.time(setting.id() + ' ' + value, [&] { s.document().chooseSetting(setting, value); });
            teach(s, watch, " under " + setting.id() + ' ' + value);
        }
    }
    for (const QString& mistake : problem.mistakeIds({}) + QStringList{""}) {
        watch.time("mistake " + mistake, [&] {
            s.viewer().changeView(
                [&](ViewState& view) { view.settings.comparison.mistake = mistake.toStdString(); });
        });
    }
}

void editAndExport(const Session& s, Stopwatch& watch) {
    trigger(s, watch, {"edit-tool"});
    watch.time("edit on the picture", [&] { s.window->findChild<QSpinBox*>("edit-0")->stepDown(); });
    trigger(s, watch,
            {"undo", "escape", "add-slide", "add-slide", "next-tab", "retreat", "slide-later", "undo",
             "present", "show-code", "advance", "present", "edit-text"});
    InputEditor* editor = s.editorAt(0);
    watch.time("a key", [&] { QTest::keyClick(editor, Qt::Key_Space); });

    QThread::msleep(800);
    watch.time("a draft", [] {});
    watch.time("select all", [&] { QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier); });
    watch.time("cut", [&] { editor->cut(); });
    watch.time("paste", [&] { editor->paste(); });
    watch.time("save", [&] { s.document().save(s.folder.filePath("large.stepboard")); });
    trigger(s, watch, {"export"});
    for (const QString purpose : {"picture", "animation", "slides", "page", "worksheets"}) {
        watch.time("export: " + purpose,
                   [&] { s.window->findChild<QAbstractButton*>("purpose-" + purpose)->click(); });
        pickEach(s, watch, "content", [](const QString&) {});
    }
    s.window->findChild<QDialog*>("export-dialog")->reject();
    watch.time("language", [] { Appearance::instance().chooseLanguage("ko"); });
    trigger(s, watch, {"close"});
    watch.time("open a lesson", [&] { s.workspace->open(s.folder.filePath("large.stepboard")); });
    trigger(s, watch, {"paste"});
}

/// Returns a lesson of 500 slides, which are those of the ready-made lessons over and over.
Lesson longLesson() {
    Lesson all;
    for (int turn = 0; all.slides.size() < 500; ++turn) {
        const Lesson next = *loadLesson(problemUis()[turn % countOf(problemUis())]->lessonPath());
        all.slides.insert(all.slides.end(), next.slides.begin(), next.slides.end());
    }
    all.slides.resize(500);
    return all;
}

void measureLongLesson() {
    const Session s;
    s.window->resize(slideSize);
    const QString path = s.writeFile("long.stepboard", toJson(longLesson()));
    const double frame = tableViewFrame();
    Stopwatch watch;
    watch.time("open", [&] { s.workspace->open(path); });
    for (int slide = 0; slide < 500; slide += 21) {
        watch.time("another slide", [&] { s.lesson().showSlide(slide); });
        watch.time("a key",
                   [&] { QTest::keyClick(s.window->findChild<QWidget*>("slide-words"), Qt::Key_A); });
    }
    trigger(s, watch,
            {"slide-new", "insert-formula", "insert-question", "slide-duplicate", "slide-earlier",
             "slide-remove", "undo", "present", "advance", "overview", "overview", "present"});
    watch.time("save", [&] { s.document().save(path); });
    watch.report("a lesson of 500 slides", frame);

    const std::vector<Slide>& slides = s.lesson().lesson().slides;
    const auto animated = std::ranges::find_if(slides, [](const Slide& each) { return each.endStep > 0; });
    s.lesson().showSlide(static_cast<int>(animated - slides.begin()));
    settle();
    const FrameTimes playing = timeFrames([&](double share) {
        const double steps = 8 * share;
        s.viewer().player().seek(static_cast<Step>(steps), std::fmod(steps, 1));
        QCoreApplication::processEvents();
    });
    reportAtMost("A frame of the whole window with a lesson of 500 slides, against a `QTableView` frame",
                 playing.ours, playing.tableView, 0.5);
}

double megabytesIn(const QString& field) {
    return QString(contentsOf("/proc/self/status")).section(field + ':', 1).section("kB", 0, 0).toDouble() *
           1024 / 1e6;
}

void measureTyping() {
    const Session s;
    s.workspace->addText("queries",
                         findProblem("coin")->write(generated(*findProblem("coin"), "max", 10'000)));
    settle();
    InputEditor* editor = s.editorAt(0);
    writeTestFile("/proc/self/clear_refs", "5"); // Starts the peak afresh.
    const double before = megabytesIn("VmRSS");
    QTest::keyClicks(editor, QString(30, ' '), {}, 40);
    settle();
    reportMemory("Growth in memory over thirty keys typed into a million queries",
                 megabytesIn("VmHWM") - before, 100);
}

void measureLongNote() {
    const ScenePtr scene = firstExample(*problemUis().front());
    int drawn = 0;
    const auto drawing = [&](int length) -> std::function<void()> {
        return [&, length] {
            // Each is new, so that no layout is remembered.
            const QString note = QString::number(++drawn) + QString(length, 'x');
            Sheets{.makeSheet = {}, .size = slideSize}.image(
                {std::make_shared<FramedScene>(scene, PageText{"A note", note}), {}});
        };
    };
    const std::vector<double> times = mediansInTurn(11, {drawing(30'000), drawing(3000)});
    reportAtMost("A frame with a note of 30,000 characters and no space, against 3,000", times[0], times[1],
                 10);
}

void measureProgramTab() {
    const Session s;
    s.window->resize(slideSize);
    const QString path = s.writeFile("grid.py", contentsOf(FIXTURES "/programs/long_grid.py"));
    const double frame = tableViewFrame();
    Stopwatch watch;
    watch.time("open", [&] { s.workspace->openProgram(path); });
    trigger(s, watch, {"run-program", "step-back", "to-start", "step-forward", "to-end"});
    watch.time("a key", [&] { QTest::keyClick(s.window->findChild<QWidget*>("source"), Qt::Key_Space); });
    trigger(s, watch, {"undo", "run-program", "close"});
    watch.report("a program that runs 100,000 steps", frame);
}

} // namespace

void measureStalls() {
    measureProgramTab();
    measureTyping();
    measureLongNote();
    measureLongLesson();
    for (const ProblemUi* problem : problemUis()) {
        const Session s;
        s.window->resize(slideSize);
        const QString path =
            s.writeFile("large.txt", QByteArray::fromStdString(largestInput(problem->engine())));
        const double frame = tableViewFrame();
        Stopwatch watch;
        watch.time("open", [&] { s.workspace->open(path); });
        tryEverySetting(s, watch, *problem);
        editAndExport(s, watch);
        watch.report("the largest " + problem->id().toStdString(), frame);
    }
}

} // namespace stepboard::bench
