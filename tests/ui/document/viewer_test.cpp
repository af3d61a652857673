#include "tests/support/inputs.h"
#include "tests/support/registry.h"
#include "ui/document/viewer.h"
#include "ui/problems/problems.h"

#include <QSignalSpy>

using namespace stepboard;
using namespace stepboard::testing;

/// The solver, the player and the activities, with no document and no window.
class ViewerTest : public QObject {
    Q_OBJECT

    static InputFile fileOf(std::string text) {
        return {std::make_shared<const std::string>(std::move(text))};
    }
    /// Returns the case with enough blank lines after it to be solved on a worker.
    static InputFile slowFileOf(const char* slashed) {
        return fileOf(lines(slashed) + std::string(4000, '\n'));
    }

    static void open(Viewer& viewer, const std::string& slashed, const Activity::Plan& plan = {}) {
        viewer.setInput(fileOf(lines(slashed)), {}, {}, plan);
        viewer.solve();
    }

    static Activity::Plan pollOn(int slide) {
        return {.tool = ToolKind::Vote, .poll = {std::vector<LocalizedText>(3), 1}, .slide = slide};
    }

private Q_SLOTS:
    void theSolverKeepsTheLastGoodScene() {
        Solver solver;
        solver.setInput(fileOf(lines(cardSample1)), {}, 0);
        solver.solve({});
        const ScenePtr good = solver.scene();
        QCOMPARE(good->answer(), std::vector{7});

        solver.setEditedInput(fileOf(lines("3/3 2 x/2 4 1/")), 1, nullptr);
        solver.solve({});
        QCOMPARE(solver.state(), Solver::State::Broken);
        QCOMPARE(solver.scene(), good);
        QVERIFY(solver.isStale());
        QVERIFY(solver.error());
    }

    void theSolverDeliversOnlyTheLatestJob() {
        Solver solver;
        QSignalSpy solved(&solver, &Solver::solved);
        for (const char* input : {snakeSample1, coinSample, snakeSample2, cardSample2}) {
            solver.setInput(slowFileOf(input), {}, 0);
            solver.solve({});
            QCOMPARE(solver.state(), Solver::State::Solving);
        }
        QTRY_VERIFY(solver.isReady());
        QCOMPARE(solver.scene()->answer(), std::vector{6});
        QCOMPARE(solved.count(), 1);
    }

    void aCancelledSolverCanStartAgain() {
        Solver solver;
        solver.setInput(slowFileOf(snakeSample1), {}, 0);
        solver.solve({});
        solver.cancel();
        QCOMPARE(solver.state(), Solver::State::Cancelled);
        solver.solve({});
        QTRY_VERIFY(solver.isReady());
        QCOMPARE(solver.scene()->answer(), std::vector{9});
    }

    void aCaseThatDoesNotExistGivesTheLastAndAWarning() {
        Solver solver;
        const QSignalSpy warned(&solver, &Solver::warned);
        solver.setInput(fileOf(lines(cardSample1) + '\n' + lines(cardSample2)), {}, 5);
        solver.solve({});
        QCOMPARE(solver.caseIndex(), 1);
        QCOMPARE(warned.count(), 1);
    }

    void thePlayerStaysOnItsTimeline() {
        Position position;
        Player player([&] {
            return Player::Timeline{{.length = 10, .unit = "step", .stepsPerSecond = 200}, position};
        });
        connect(&player, &Player::moved, this, [&](Step step) { position.step = step; });
        player.stepBy(-1);
        QCOMPARE(position.step, 0);
        player.seek(99);
        QCOMPARE(position.step, 10);
        player.seek(2);
        player.playTo(7);
        QTRY_VERIFY(!player.isPlaying());
        QCOMPARE(position.step, 7);
        player.setSpeed(Player::slowSpeed);
        player.changeSpeed(-1);
        QCOMPARE(player.speed(), Player::slowSpeed);
    }

    void anActivityLeavesTheViewAsItWas_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<ToolKind>("tool");
        for (const char* input : {snakeSample1, coinSample, cardSample1}) {
            QTest::addRow("quiz on %s", input) << input << ToolKind::Quiz;
            QTest::addRow("game on %s", input) << input << ToolKind::Play;
        }
    }

    void anActivityLeavesTheViewAsItWas() {
        QFETCH(QString, input);
        QFETCH(ToolKind, tool);
        Viewer viewer;
        open(viewer, input.toStdString());
        viewer.player().seek(1);
        const ViewState before = viewer.view();

        viewer.start({tool});
        QCOMPARE(viewer.activity().tool(), tool);
        viewer.changeView([](ViewState& view) { view.camera.zoom = 3; });
        QCOMPARE(viewer.view().camera.zoom, 3);
        QCOMPARE(viewer.view().concealed, tool == ToolKind::Quiz);
        QVERIFY(!viewer.asSlide().view.base.concealed);
        QCOMPARE(viewer.asSlide().view.base.prompt, "");
        viewer.start({});
        QCOMPARE(viewer.view(), before);
    }

    void noChangeToTheViewUncoversAQuestion() {
        Viewer viewer;
        open(viewer, snakeSample1, {ToolKind::Quiz});
        viewer.changeView([](ViewState& view) { view = {}; });
        QVERIFY(viewer.view().concealed);
        QCOMPARE(viewer.view().prompt, viewer.activity().quiz()->question().prompt);
        QVERIFY(!viewer.player().isEnabled());
    }

    void anExplanationBelongsToItsStep() {
        Viewer viewer;
        open(viewer, snakeSample1, {ToolKind::Quiz});
        QVERIFY(viewer.setRevealed(true));
        const ViewState revealed = viewer.view();
        QCOMPARE(revealed.prompt, viewer.activity().quiz()->question().explanation);
        viewer.player().seek(revealed.position.step - 1);
        QCOMPARE(viewer.view().prompt, "");
        viewer.player().seek(revealed.position.step);
        QCOMPARE(viewer.view().prompt, revealed.prompt);
        QCOMPARE(viewer.activity().tally().asked, 0);
    }

    void aPlannedQuizWaitsForTheWorker() {
        Viewer viewer;
        viewer.setInput(slowFileOf(cardSample1), {}, {}, {ToolKind::Quiz});
        viewer.solve();
        QCOMPARE(viewer.activity().tool(), ToolKind::Inspect);
        QTRY_VERIFY(viewer.view().concealed);
    }

    void handsStayWithTheirSlide() {
        Viewer viewer;
        viewer.start(pollOn(1));
        for (int hand = 0; hand < 5; ++hand) {
            viewer.changeVote([](Vote& vote) { vote.addHand(2); });
        }
        viewer.start(pollOn(2));
        QCOMPARE(viewer.activity().ballot()->votesFor(2), 0);
        viewer.start(pollOn(1));
        viewer.changeVote(&Vote::removeLastHand);
        QCOMPARE(viewer.activity().ballot()->votesFor(2), 4);
    }

    void eachSignalMeansOneThing() {
        Viewer viewer;
        open(viewer, snakeSample1);
        const QSignalSpy scenes(&viewer, &Viewer::sceneChanged);
        const QSignalSpy views(&viewer, &Viewer::viewChanged);
        const QSignalSpy tools(&viewer, &Viewer::toolChanged);
        const auto counts = [&] { return QList{scenes.count(), views.count(), tools.count()}; };
        viewer.player().seek(3);
        viewer.player().seek(3);
        QCOMPARE(counts(), (QList<qsizetype>{0, 1, 0}));
        viewer.start({ToolKind::Edit});
        QCOMPARE(counts(), (QList<qsizetype>{0, 2, 1}));
    }
};

const RegisteredTest<ViewerTest> viewerTest;
#include "viewer_test.moc"
