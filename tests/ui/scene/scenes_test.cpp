#include "engine/card/problem.h"
#include "engine/check/shrink.h"
#include "tests/support/naive.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/files/messages.h"
#include "ui/problems/card/tile_cache.h"
#include "ui/scene/exercises.h"

#include <QPainter>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

constexpr QRect paper(0, 0, 1000, 720);

/// The pixels in which two pictures differ.
QPolygon differences(const Figure& one, const ViewState& oneView, const Figure& other,
                     const ViewState& otherView) {
    const auto paint = [](const Figure& figure, const ViewState& view) {
        QImage image(paper.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        render(painter, paper.size(), figure, view, lightTheme(), {Medium::Image, 1});
        return image;
    };
    const QImage first = paint(one, oneView);
    const QImage second = paint(other, otherView);
    QPolygon points;
    for (int y = 0; y < paper.height(); ++y) {
        const bool isSame = std::memcmp(first.scanLine(y), second.scanLine(y), first.bytesPerLine()) == 0;
        for (int x = 0; !isSame && x < paper.width(); ++x) {
            if (first.pixel(x, y) != second.pixel(x, y)) {
                points << QPoint(x, y);
            }
        }
    }
    return points;
}

/// The headers show the input itself.
bool differOnlyInHeaders(const Figure& one, const Figure& other, const ViewState& view) {
    return std::ranges::all_of(differences(one, view, other, view), [&](QPoint point) {
        const Pick::Part part = one.pick(paper, point, view).part;
        return part == Pick::Part::RowHeader || part == Pick::Part::ColumnHeader;
    });
}

void verifyEveryStep(const ScenePtr& scene, ViewState view) {
    static const QRegularExpression unfilled(R"(%\d)");
    const Step length = scene->track(view).length;
    for (Step step = 0; step <= length; step += 1 + length / 40) {
        view.position.step = step;
        view.position.fraction = step % 2 == 0 ? 0 : 0.5;
        view = scene->clamped(view);
        QVERIFY(!scene->caption(view).isEmpty());
        QVERIFY(!scene->caption(view).contains(unfilled));
        const Listing listing = scene->listing(view);
        for (const QString& mark : scene->codeTags(view)) {
            QVERIFY2(std::ranges::any_of(listing.shownLines(),
                                         [&](const Listing::Line& line) { return line.tags.contains(mark); }),
                     qPrintable(mark));
        }
        QVERIFY(step % 7 != 0 || !imageOf(scene, view, {320, 240}).allGray());
    }
}

} // namespace

/// What every problem must do, so that a new one is covered on the day that it is listed; then their own
/// facts.
class ScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyExampleShowsEveryStepUnderEverySetting() {
        for (const ProblemUi* problem : problemUis()) {
            QCOMPARE(problem->generatorLabels().size(), countOf(problem->engine().generators()));
            for (const Option& example : problem->examples()) {
                QCOMPARE(readText(problem->exampleText(example.id), {.strict = true}).firstError(), nullptr);
                for (const SettingValues& variant : variantsOf(*problem)) {
                    const ScenePtr scene = sceneOf(problem->exampleText(example.id), variant);
                    QCOMPARE(&scene->problem(), problem);
                    ViewState view{.settings = settingsOf(*problem, variant), .parts = {.code = true}};
                    for (const Option& track : problem->tracks()) {
                        view.position.track = track.id;
                        verifyEveryStep(scene, view);
                        for (const LayerOption& option : problem->layers()) {
                            view.setLayerVisible(option.layer, true);
                        }
                    }
                }
            }
        }
    }

    void everyRandomQuestionHasARightAnswerWithinReach() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const ProblemUi& problem = *problemUis()[round % problemUis().size()];
            const ScenePtr scene = sceneOf(problem, anySmallInput(problem.engine(), random));
            const auto classroom = scene->exercises();
            for (const Option& kind : classroom->questionKinds()) {
                const Question question = classroom->question(kind.id, {}, &random);
                QVERIFY(question.correctCells.empty() != question.correctNumbers.empty());
                QVERIFY(question.askedView == scene->clamped(question.askedView));
                for (const Cell cell : question.correctCells) {
                    QVERIFY(scene->grid().cells.contains(cell));
                }
                for (const int option : question.correctNumbers) {
                    QVERIFY(question.form == Question::Form::Number || option < question.options.size());
                }
            }
        }
    }

    void everyMistakeHasAnExampleThatShowsIt() {
        for (const ProblemUi* problem : problemUis()) {
            const Problem& engine = problem->engine();
            for (const KnownMistake& mistake : engine.checking().mistakes({})) {
                const AnyInput input = exampleOfMistake(engine, mistake);
                const ViewState view{.settings = problem->settingsForMistake(mistake.id)};
                QCOMPARE(engine.answerWithMistake(mistake.id, input, {}) != engine.answer(input, {}),
                         mistake.symptom == KnownMistake::Symptom::WrongAnswer);
                const ScenePtr scene = sceneOf(*problem, input, view.settings);
                QVERIFY(scene->effectiveBanner(view)->text.contains(problem->mistakeText(mistake.id).fix));
                verifyEveryStep(scene, view);
            }
        }
    }

    void everyCutOffInputIsValidOrHasWords() {
        for (const ProblemUi* problem : problemUis()) {
            const std::string text = problem->exampleText(problem->examples().front().id);
            const ParsedText empty = readText({}, {&problem->engine()});
            QCOMPARE(describeDiagnostic(*empty.firstError(), empty).text,
                     "no case was found: the text is empty");
            for (std::size_t length = 1; length < text.size(); ++length) {
                const ParsedText parsed = readText(text.substr(0, length), {&problem->engine()});
                QVERIFY(parsed.firstError()
                            ? describeDiagnostic(*parsed.firstError(), parsed).text.contains("expected")
                            : parsed.cases.size() == 1);
            }
        }
    }

    void pickingInvertsPainting() {
        for (const ProblemUi* problem : problemUis()) {
            const FramedScene framed(firstExample(*problem));
            const Viewport whole = *framed.viewport(paper, {}, {});
            const CellRect cells = whole.shape().cells;
            for (int at = 0; at < 2 * cells.area(); ++at) {
                const Cell cell{cells.rows.low + at / 2 / cells.columns.size(),
                                cells.columns.low + at / 2 % cells.columns.size()};
                const ViewState plain{.camera = at % 2 == 0 ? Camera{} : whole.zoomed(1.7, whole.map(cell))};
                ViewState marked = plain;
                marked.cellMarkers = {{cell, CellMarker::Kind::Chosen}};
                const QPolygon painted = differences(framed, plain, framed, marked);
                QVERIFY(!painted.isEmpty());
                const Pick pick = framed.pick(paper, painted.boundingRect().center(), plain);
                QCOMPARE(problem->id() + toText(pick.cell), problem->id() + toText(cell));
            }
        }
    }

    void captionsSayWhatHappened() {
        const auto captionAt = [](const char* input, Step step, const SettingValues& variant = {},
                                  const QString& track = {}) {
            const ScenePtr scene = sceneOf(input, variant);
            return scene->caption(scene->clamped({settingsOf(scene->problem(), variant), {track, step}}));
        };
        QCOMPARE(captionAt(snakeSample1, 3), "Second 3: the head moves to (1, 4), and the tail leaves (1, "
                                             "3). Then it turns right (D) and faces down.");
        QCOMPARE(captionAt(snakeSample1, lastStep),
                 "Second 9: the head moves to (7, 4), beyond the wall, so the game ends.");
        QCOMPARE(captionAt(snakeSample3, 13, {{"rule", "tail-first"}}),
                 "Second 13: the tail leaves (1, 8) first, so the head may move into it. Then it turns left "
                 "(L) and faces left.");
        QCOMPARE(captionAt(snakeSample1, 2, {{"rule", "tail-first"}}, "fine"),
                 "Second 1, tail: there is no apple on (1, 2), so the tail (1, 1) is popped.");
        QCOMPARE(captionAt("2/1/0 2", lastStep),
                 "Round 2: Younghee tosses tails. Younghee has 0 with no tosses left and cannot reach 1, so "
                 "the game stops at (0, 1). It never gets to (0, 2).");
        QCOMPARE(captionAt("6/1/0 4", lastStep),
                 "Round 4: Younghee tosses tails. Younghee has 0 with 2 tosses left and cannot reach 3, so "
                 "the game stops at (0, 3). It never gets to (0, 4).");
        QCOMPARE(captionAt(cardSample1, 1, {{"algorithm", "forward"}}),
                 "f[0][0] = 0 goes down and diagonally. Right card 2 is smaller than left card 3, so 0 + 2 = "
                 "2 goes to the right.");
        QCOMPARE(
            captionAt(cardSample1, lastStep, {{"figure", "tree"}}),
            "The tree has 51 calls without a memo, and 22 with one. A memo computes each state only once.");
        QCOMPARE(captionAt(cardSample1, 1), "dp[2][2] = 1. Right card 1 is smaller than left card 5: taking "
                                            "it gives 1 + 0 = 1, better than discarding.");
        QCOMPARE(captionAt(cardSample1, 1, {{"algorithm", "brute"}}),
                 "State 1 is (0, 0) with score 0, visit 1 to this cell. It adds 3 states to the queue.");
        QCOMPARE(captionAt(cardSample1, 1, {}, "game"),
                 "Move 1: take the right card, 2, against the left card 3. The score is now 2.");
    }

    void aLoneAppleOrQueryNeverVanishes() {
        for (const auto& [with, without] : {std::pair("1000/1/777 333/1/5 D", "1000/0/1/5 D"),
                                            std::pair("9999/2/0 0/777 9000", "9999/1/0 0")}) {
            const ViewState bare{.parts = {false, false, false}};
            QVERIFY(imageOf(sceneOf(with), bare) != imageOf(sceneOf(without), bare));
        }
    }

    void concealedPicturesDoNotDependOnTheAnswer() {
        // Twins differ in their answer, and in nothing that the first step reaches. A coin game's future is
        // fixed by its size, so its twin is the same game under a wrong formula.
        struct Twins {
            const char* one;
            const char* other;
            SettingValues otherwise{};
        };
        const std::map<QString, Twins> twins{{"snake", {"12/0/1/9 D", "12/0/1/9 L"}},
                                             {"coin", {"4/1/0 3", "4/1/0 3", {{"mistake", "no-margin"}}}},
                                             {"card", {"3/3 2 5/2 4 1", "3/3 9 5/2 8 1"}}};
        for (const ProblemUi* problem : problemUis()) {
            const Twins& pair = twins.at(problem->id());
            for (const SettingValues& variant : variantsOf(*problem)) {
                SettingValues both = variant;
                both.insert(both.end(), pair.otherwise.begin(), pair.otherwise.end());
                const FramedScene one(sceneOf(pair.one, variant));
                const FramedScene other(sceneOf(pair.other, both));
                ViewState view{.settings = settingsOf(*problem, variant), .prompt = "?"};
                for (const LayerOption& option : problem->layers()) {
                    view.setLayerVisible(option.layer, true);
                }
                for (const Option& track : problem->tracks()) {
                    for (const bool concealed : {true, false}) {
                        view.position = {track.id, 1};
                        view.concealed = concealed;
                        view.setLayerVisible(answerLayer, true);
                        QVERIFY2(differOnlyInHeaders(one, other, view) == concealed,
                                 qPrintable(problem->id() + ' ' + track.id + ' ' +
                                            problem->serializeSettings(view.settings).values().join(' ')));
                    }
                }
            }
        }
    }

    void concealedCodeDoesNotShowWhichMoveIsAllowed() {
        const auto codeOf = [](const char* input) {
            const ViewState view{.position = {.step = 1}, .concealed = true};
            return Sheets{.makeSheet = {}, .size = {800, 600}}.image(
                {sceneOf(input)->codePanels(view).front().figure, view});
        };
        QCOMPARE(codeOf("1/5/3"), codeOf("1/3/5"));
    }

    void tilesEqualTheNaiveTableAndStayBounded() {
        const auto input = generated(card::problem(), "scarce", 3100).as<card::Input>();
        const auto expected = naive::cardTable(*input);
        const auto cache = std::make_shared<card::TileCache>(std::make_shared<card::Table>(input));
        const CellRect wide{{100, 900}, {200, 1700}};
        QVERIFY(!cache->fetch(wide, 0.1, false).isComplete());
        QTRY_VERIFY(cache->fetch(wide, 0.1, false).isExact());
        const card::TileSet all = cache->fetch({{0, 3100}, {0, 3100}}, 0.1, true);
        QVERIFY(cache->size() <= card::TileCache::defaultCapacity);
        for (int at = 0; at < 3101 * 3101; at += 97) {
            QCOMPARE(all.at({at / 3101, at % 3101}), expected[at / 3101][at % 3101]);
        }
    }

    void textHasEnoughContrastInEveryTheme() {
        for (const Theme& t : themes()) {
            for (const QColor& ground : {t.background, t.panel, t.faint, t.highlight}) {
                for (const QColor& text :
                     {t.foreground, t.muted, t.blue.strong, t.orange.strong, t.red.strong}) {
                    QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(t.id + text.name() + ground.name()));
                }
            }
            for (const QColor& ground : {t.pathHighlight, t.neutral, t.coolPeak, t.warmPeak, t.blue.soft,
                                         t.orange.soft, t.green.soft, t.red.soft}) {
                QVERIFY2(contrast(t.foreground, ground) >= 4.5, qPrintable(t.id + ground.name()));
            }
        }
    }
};

const RegisteredTest<ScenesTest> scenesTest;
#include "scenes_test.moc"
