#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/scene/exercises.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Tests that a figure shows what a slide is about.
class SubjectsTest : public QObject {
    Q_OBJECT

    static ViewState withPanel(const QString& id, Step step, bool isLarge = true) {
        return {.position = {.step = step},
                .parts = {.code = true, .panels = QStringList(id), .largePanels = isLarge}};
    }

    static double sizeOf(const QString& text, const ViewState& view) {
        const std::vector<DrawnText> texts = textsOn(FramedScene(sceneOf(snakeSample1)), view);
        const auto found = std::ranges::find(texts, text, &DrawnText::text);
        return found == texts.end() ? 0 : found->size;
    }

private Q_SLOTS:
    void theDequeTheTurnsAndTheCodeCanBeLarge() {
        for (const auto& [panel, text] : {std::pair("deque", "1,3"), {"turns", "15 L"}, {"code", "while"}}) {
            const double usual = sizeOf(text, withPanel(panel, 2, false));
            QCOMPARE_GT(usual, 0);
            QCOMPARE_GT(sizeOf(text, withPanel(panel, 2)), 1.3 * usual);
        }
        QCOMPARE(sizeOf("15 L", {.parts = {.code = true}}), 0);
    }

    void theDequeShowsWhatHasJustComeAndGone() {
        const QString plain = allTextOn(sceneOf(snakeSample1), withPanel("deque", 4));
        QVERIFY2(plain.contains("\n1,4\n2,4\n← popped\npushed ←\n"), qPrintable(plain));
        const QString eating = allTextOn(sceneOf(snakeSample1), withPanel("deque", 5));
        QVERIFY(eating.contains("pushed"));
        QVERIFY(!eating.contains("popped"));
    }

    void aQuestionListsTheTurnsOnlyIfNoPanelDoes() {
        const auto exercises = sceneOf(snakeSample1)->exercises();
        QVERIFY(exercises->question("when", {}, nullptr).prompt.contains("Upcoming"));
        QVERIFY(!exercises->question("when", withPanel("turns", 0), nullptr).prompt.contains("Upcoming"));
    }

    void theCoinFiguresStateWhatTheyPicture() {
        for (const char* figure : {"chart", "game"}) {
            const ScenePtr scene = sceneOf("10/1/7 3");
            const ViewState view{.settings = settingsOf(scene->problem(), {{"figure", figure}})};
            QVERIFY(allTextOn(scene, view).contains("K = 10\n(M, N) = (7, 3)\ngap = 4\nleft = 3\n"));
        }
    }

    void aGameOnThePilesNeverShowsTheTable() {
        const ScenePtr scene = sceneOf(cardSample1);
        const ViewState view{.settings = settingsOf(scene->problem(), {{"figure", "piles"}})};
        const GameBoard board = scene->exercises()->play(view, std::array{Moves{1, 1, 1}});
        QVERIFY(board.caption.startsWith(
            "This game scores 0 of 7. Move 1 was the first to lose points: with the cards 3 and 2,"));
        QVERIFY(!board.figure->viewport({0, 0, 800, 600}, {}, board.view));
    }

    void comparedCodeHasAKeyAndEndsOnAWholeStatement() {
        const ScenePtr scene = sceneOf(snakeSample3);
        for (const Option& language : codeLanguages()) {
            const ViewState view{.layers = {{"compare", true}}, .codeLanguage = language.id};
            QCOMPARE(scene->codePanels(view).front().boxKey, "differs");
            QVERIFY(!scene->comparedListings(view).front().listing.shownLines().back().text.startsWith("if"));
        }
    }
};

const RegisteredTest<SubjectsTest> subjectsTest;
#include "subjects_test.moc"
