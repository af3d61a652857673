#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/problems/card/tree_layout.h"
#include "ui/scene/exercises.h"

#include <QRegularExpression>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

ViewState viewOf(const Scene& scene, const SettingValues& words, Step step = 0) {
    return scene.clamped({.settings = settingsOf(scene.problem(), words), .position = {.step = step}});
}

QString wordsAt(const std::string& input, const SettingValues& words, Step step) {
    const ScenePtr scene = sceneOf(input, words);
    return allTextOn(scene, viewOf(*scene, words, step));
}

card::Model cardModel(const AnyInput& input, card::Algorithm algorithm) {
    Method method;
    method.set(card::algorithmKey, algorithm);
    return {input.as<card::Input>(), method, {}, {}};
}

/// The calls that a laid-out tree stands for, those that are folded included.
std::uint64_t callsIn(const card::Walkthrough& walk, double width) {
    std::uint64_t calls = 0;
    for (const card::CallNode& node : card::layOutCalls(walk, {0, width, {0, 0, 900, 500}, 14})) {
        const bool standsForMore = node.isFolded && node.visit.kind == card::CallVisit::Kind::Made;
        if (node.visit.step <= walk.step && node.visit.kind != card::CallVisit::Kind::Skipped) {
            calls += standsForMore ? *walk.callsFrom(node.cell, node.visit).exact : 1;
        }
    }
    return calls;
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAnswerComesAtTheEndOrWhenAsked() {
        for (const ProblemUi* problem : problemUis()) {
            const ScenePtr scene = firstExample(*problem);
            const auto tells = [&](const ViewState& view) {
                return allTextOn(scene, view).contains(scene->headline());
            };
            for (const Step step : {Step{0}, scene->track({}).length - 1, lastStep}) {
                ViewState view = viewAt(*scene, step);
                QCOMPARE(tells(view), step == lastStep);
                scene->toggleAnswer(view);
                QCOMPARE(tells(view), step != lastStep);
                scene->toggleAnswer(view);
                QVERIFY(view == viewAt(*scene, step));
            }
        }
    }

    void nothingElseStatesASnakesResultEarly() {
        const ScenePtr scene = sceneOf(snakeSample3);
        QCOMPARE(scene->effectiveBanner({})->text, "The two tail rules give different answers here.");
        QCOMPARE(scene->lengthText({}), "?");
        QCOMPARE(scene->tooltip({1, 8}, {}), "Row 1, column 8");
        QCOMPARE(scene->itemList({})->itemAt(3).status, "");

        const ViewState end = viewAt(*scene, lastStep);
        QCOMPARE(scene->effectiveBanner(end)->text,
                 "The rule matters here: 13 head first (original), but 21 tail first.");
        QCOMPARE(scene->lengthText(end), "13");
        QCOMPARE(scene->itemList(end)->itemAt(3).status, "never reached");
    }

    void aPossibleAndAnImpossibleQueryStartWithTheSameWords() {
        static const QRegularExpression digits(R"(\d)");
        for (const char* figure : {"chart", "game"}) {
            const auto wordsFor = [&](const char* input) {
                const ScenePtr scene = sceneOf(input);
                ViewState view = viewOf(*scene, {{"figure", figure}});
                view.parts.code = true;
                return QString(allTextOn(scene, view) + scene->itemList(view)->itemAt(0).status +
                               scene->tooltip(*scene->cellOfValue(2), view))
                    .remove(digits);
            };
            QCOMPARE(wordsFor("5/1/2 4"), wordsFor("5/1/1 4"));
        }
    }

    void aSmallMemoIsDrawnWholeThoughItsFullTreeIsNot() {
        const auto labelsAt = [](Step step) {
            const QString words =
                wordsAt("7/3 6 2 8 4 1 5/5 2 7 9 3 6 4", {{"figure", "tree"}, {"algorithm", "memo"}}, step);
            return words.count(QRegularExpression(R"(\n\d,\d(?=\n))"));
        };
        QCOMPARE_GT(labelsAt(6), 4);
        QCOMPARE_GT(labelsAt(70), labelsAt(6) + 5);
    }

    void choosingAScoreBesideTheCoinsTellsNothing() {
        const ScenePtr scene = sceneOf(coinSample);
        ViewState view = viewOf(*scene, {{"figure", "game"}}, 2);
        scene->select({3, 0}, view);
        QCOMPARE(view.position.step, 0);
    }

    void everyTossChangesTheRace() {
        const auto raceAt = [](Step step) {
            return wordsAt("5/1/1 4", {{"figure", "game"}}, step).split('\n').filter(" at best").join('|');
        };
        QCOMPARE(raceAt(2), "1 now, 5 at best|1 now, 5 at best");
        QCOMPARE(raceAt(3), "1 now, 4 at best|1 now, 5 at best");
        QCOMPARE(raceAt(lastStep), "2 at best, but needs 3|3 now, 5 at best");
    }

    void theClassFillsInTheScoresThatItFinds() {
        const ScenePtr scene = sceneOf("2/0");
        const auto colourAfter = [&](const std::vector<Moves>& games, Cell cell) {
            const ScenePtr played = makeGameScene(scene, scene->exercises()->play({}, games));
            const QRectF rect = FramedScene(played).viewport({0, 0, 960, 720}, {}, {})->rectOf(cell);
            return imageOf(played, {}, {960, 720}).pixelColor(rect.topLeft().toPoint() + QPoint(12, 12));
        };
        const Moves twoNil{0, 1, 0};
        QCOMPARE(colourAfter({{}}, {0, 2}), lightTheme().background);
        QCOMPARE(colourAfter({twoNil, {}}, {0, 2}), lightTheme().blue.soft);
        QCOMPARE(colourAfter({twoNil, {}}, {1, 2}), lightTheme().background);
        QCOMPARE(colourAfter({{0}, {}}, {0, 1}), lightTheme().background);
    }

    void queriesLeaveAnOverlayAndAMistakeAsTheyAre() {
        const ProblemUi& coin = *findProblemUi("coin");
        const AnyInput input = generated(coin.engine(), "max", 1000);
        for (const SettingValues& words : {SettingValues{{"overlay", "chance"}},
                                           SettingValues{{"mistake", "no-early-stop"}}, SettingValues{}}) {
            ViewState view{.settings = settingsOf(coin, words), .parts = {.legend = false}};
            const ScenePtr scene = sceneOf(coin, input, view.settings);
            const QImage with = imageOf(scene, view);
            view.layers["queries"] = false;
            QCOMPARE(with == imageOf(scene, view), !words.empty());
        }
    }

    void specksOnImpossibleScoresArePalerThanATie() {
        const ProblemUi& coin = *findProblemUi("coin");
        const ScenePtr scene = sceneOf(coin, generated(coin.engine(), "every-score", 315));
        const QRectF cell = FramedScene(scene).viewport({0, 0, 960, 720}, {}, {})->rectOf(Cell{30, 280});
        const int lightness = imageOf(scene, {}, {960, 720}).pixelColor(cell.center().toPoint()).lightness();
        QCOMPARE_LT(lightness, lightTheme().background.lightness());
        QCOMPARE_GT(lightness, lightTheme().neutral.lightness() + 10);
    }

    void shadedCellsAreCountedInTheLegend() {
        const ScenePtr scene = sceneOf("2/0");
        const Question question = scene->exercises()->question("shade", {}, nullptr);
        const QString words = allTextOn(scene, question.revealedViewFor({{0, 0}, {1, 1}, {2, 0}}));
        QVERIFY2(words.contains("\nCorrect: 2\nWrong: 1\nMissed: 6\n"), qPrintable(words));
        QVERIFY2(!words.contains("wins"), qPrintable(words));
    }

    void aLegendListsOnlyWhatCanBeDrawn_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("without");
        const QString manyCards =
            toText(findProblem("card")->write(generated(*findProblem("card"), "max", 60)));
        QTest::newRow("impossible") << "Impossible"
                                    << "2/1/1 1"
                                    << "1/1/1 1";
        QTest::newRow("query") << "Impossible query"
                               << "2/1/0 2"
                               << "2/1/1 1";
        QTest::newRow("barred") << "Blocked" << cardSample1 << "2/5 6/1 2";
        QTest::newRow("arrows") << "Best move" << cardSample1 << manyCards;
        QTest::newRow("direction") << "Arrows point opposite" << cardSample1 << manyCards;
        QTest::newRow("scale") << "An unreachable cell"
                               << "2/2 1/2 1" << cardSample1;
    }

    void aLegendListsOnlyWhatCanBeDrawn() {
        QFETCH(QString, entry);
        QFETCH(QString, with);
        QFETCH(QString, without);
        QVERIFY(wordsAt(with.toStdString(), {}, lastStep).contains('\n' + entry));
        QVERIFY(!wordsAt(without.toStdString(), {}, lastStep).contains('\n' + entry));
    }

    void aMistakeListsOnlyTheFalseVerdictsThatItGives() {
        const QString words = wordsAt(coinSample, {{"mistake", "no-margin"}}, lastStep);
        QVERIFY(words.contains("Wrongly refused"));
        QVERIFY(!words.contains("Wrongly accepted"));
    }

    void theGamePlayedShowsOverTheCellThatDiffers() {
        const SettingValues words{{"mistake", "less-or-equal"}};
        const ScenePtr scene = sceneOf("1/1/1/", words);
        const ViewState view = viewOf(*scene, words, lastStep);
        const auto mistaken = FramedScene(scene).viewport({0, 0, 960, 720}, {720, 360}, view);
        const QPoint start = mistaken->map(centreOf(Cell{0, 0}) + QPointF(-0.36, 0.36)).toPoint();
        QCOMPARE(imageOf(scene, view, {960, 720}).pixelColor(start).name(), lightTheme().red.strong.name());
    }

    void theTreeHasAsManyNodesAsBruteForceHasStates() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            const AnyInput input = anySmallInput(*findProblem("card"), random, 6);
            const card::Model brute = cardModel(input, card::Algorithm::Brute);
            const card::Model memo = cardModel(input, card::Algorithm::Memo);
            const ViewState end{.position = {.step = lastStep}};
            for (const double width : {300.0, 900.0, 40'000.0}) {
                QCOMPARE(callsIn(*walkthroughOf(brute, end), width),
                         static_cast<std::uint64_t>(brute.brute->length()));
                QCOMPARE(callsIn(*walkthroughOf(memo, end), width),
                         static_cast<std::uint64_t>(memo.memo()->length() - memo.memo()->totalStored()));
            }
        }
    }

    void aSmallTreeShowsScoresGainsAndTotals() {
        const SettingValues tree{{"algorithm", "brute"}, {"figure", "tree"}};
        const QStringList small = wordsAt("2/9 8/5 7", tree, lastStep).split('\n');
        QCOMPARE(small.count("score 0"), 3);
        QCOMPARE(small.count("score 5"), 3);
        QCOMPARE(small.count("+5"), 2);
        QCOMPARE(small.count("+7"), 4);
        QCOMPARE_GE(small.count("12"), 3);
        QVERIFY(!wordsAt("4/9 8 9 8/5 7 5 7", tree, lastStep).contains("score 0"));
    }

    void theTreeGrowsByANodeForEachCall() {
        const card::Model brute = cardModel(anyInputOf(cardSample1), card::Algorithm::Brute);
        for (Step step = 0; step <= 51; ++step) {
            const ViewState view{.position = {.step = step}};
            QCOMPARE(callsIn(*walkthroughOf(brute, view), 900), static_cast<std::uint64_t>(step));
        }
        QCOMPARE(wordsAt(cardSample1, {{"algorithm", "memo"}, {"figure", "tree"}}, lastStep).count("\n2,1\n"),
                 4);
    }

    void aNodeOfTheTreeIsPickedWhereItIsDrawn() {
        const SettingValues words{{"algorithm", "brute"}, {"figure", "tree"}};
        const ScenePtr scene = sceneOf(cardSample1, words);
        ViewState view = viewOf(*scene, words, lastStep);
        int picked = 0;
        for (const double zoom : {1.0, 2.5}) {
            view.camera.zoom = zoom;
            for (const DrawnText& text : textsOn(FramedScene(scene), view, {1280, 720})) {
                if (text.text.size() == 3 && text.text[1] == ',') {
                    QCOMPARE(card::labelOf(
                                 FramedScene(scene).pick({0, 0, 1280, 720}, text.bounds.center(), view).cell),
                             text.text);
                    ++picked;
                }
            }
        }
        QVERIFY(picked > 20);
    }

    void aMoveHasNoVerdictUntilItsCellIsStored() {
        const card::Model memo = cardModel(anyInputOf(cardSample1), card::Algorithm::Memo);
        const ViewState open{.position = {.step = 6}};
        const ViewState stored{.position = {.step = memo.memo()->storedAt({2, 1})}};
        QVERIFY(walkthroughOf(memo, open)->arrowOf(card::Move::TakeRight) == card::ArrowStyle::Undecided);
        QVERIFY(walkthroughOf(memo, stored)->arrowOf(card::Move::TakeRight) == card::ArrowStyle::Best);
    }

    void aForwardTableOfZerosIsShownBesideTheRightOne() {
        const ScenePtr scene = sceneOf("2/2 1/2 1", {{"mistake", "unreachable-start"}});
        const ViewState end = viewAt(*scene, lastStep);
        const auto numbersOn = [&](double side) {
            QString numbers;
            const QRectF plot = FramedScene(scene).viewport({0, 0, 1280, 720}, {side, 300}, end)->plot();
            for (const DrawnText& text : textsOn(FramedScene(scene), end, {1280, 720})) {
                numbers += plot.contains(text.bounds) ? text.text : QString();
            }
            std::ranges::sort(numbers);
            return numbers;
        };
        QCOMPARE(numbersOn(100), "000000");
        QCOMPARE(numbersOn(1100), "000000001");
    }

    void theMemoFinishesBeforeTheTable() {
        const QString words =
            allTextOn(sceneOf(cardSample1), {.position = {.step = lastStep}, .layers = {{"compare", true}}});
        QVERIFY2(words.contains("\nMemoized recursion\n8 of 9 cells\n"), qPrintable(words));
        QVERIFY2(words.contains("\nTable, bottom up\n9 of 9 cells\n"), qPrintable(words));
    }

    void aScoredCardTravelsToTheRight() {
        const ScenePtr scene = sceneOf("1/9/7");
        double before = 640;
        for (const Position& position :
             {Position{"game", 0, 0}, Position{"game", 0, 0.5}, Position{"game", 1, 0}}) {
            ViewState view = viewOf(*scene, {{"figure", "piles"}});
            view.position = position;
            const std::vector<DrawnText> texts = textsOn(FramedScene(scene), view, {1280, 720});
            const auto xOf = [&](const char* card) {
                return std::ranges::find(texts, card, &DrawnText::text)->bounds.center().x();
            };
            QVERIFY(xOf("9") < 640);
            QVERIFY(xOf("7") > before);
            before = xOf("7");
        }
    }
};

const RegisteredTest<PicturesTest> picturesTest;
#include "pictures_test.moc"
