#include "engine/card/table.h"
#include "engine/snake/solution.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/scene/exercises.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

Outcome<Sheets> worksheets(const ScenePtr& scene, ExportOptions options, const QString& name = "a.pdf") {
    options.layout = SheetLayout::Worksheet;
    return planExport(scene, {}, options, **formatOf(name));
}

QString wordsOf(const Sheets& sheets, int page) {
    const Sheet sheet = sheets.at(page);
    QString words;
    for (const DrawnText& text : textsOn(*sheet.figure, sheet.view, a4Size)) {
        words += text.text + (text.isElided ? "CUT|" : "|");
    }
    return words;
}

} // namespace

class WorksheetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySmallExampleGivesAClassItsOwnSheets() {
        int tried = 0;
        for (const ProblemUi* problem : problemUis()) {
            for (const Option& example : problem->examples()) {
                const ScenePtr scene = sceneOf(problem->exampleText(example.id));
                const QStringList tooTight{"one-round", "fills-the-board", "turn-after-move"};
                if (!scene->exercises()->worksheet({}) || tooTight.contains(example.id)) {
                    continue;
                }
                const Outcome<Sheets> sheets = worksheets(scene, {.copies = 30});
                QVERIFY2(sheets, qPrintable(example.id));
                QVERIFY(sheets->count == 61);
                QVERIFY(sheets->firstAnswerKey == 30);
                QVERIFY(
                    !(wordsOf(*sheets, 29) + wordsOf(*sheets, 30) + wordsOf(*sheets, 60)).contains("CUT|"));
                ++tried;
            }
        }
        QCOMPARE_GE(tried, 10);
    }

    void theKeyStartsWithATableInWhichNoAnswerIsCommon_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("sharedTasks"); // They are about a figure that is the same on all sheets.
        for (const char* example : {"sample-1", "sample-2", "sample-3"}) {
            QTest::addRow("snake %s", example) << "snake" << example << 0;
        }
        QTest::newRow("coin") << "coin"
                              << "ten-rounds" << 1;
        QTest::newRow("card") << "card"
                              << "sample-1" << 0;
    }

    void theKeyStartsWithATableInWhichNoAnswerIsCommon() {
        QFETCH(QString, problem);
        QFETCH(QString, example);
        QFETCH(int, sharedTasks);
        const Sheets sheets =
            *worksheets(sceneOf(findProblemUi(problem)->exampleText(example)), {.copies = 30});
        const QStringList rows = wordsOf(sheets, 30).split(QRegularExpression(R"(\|1-\d\d\|)")).mid(1);
        QCOMPARE(rows.size(), 30);
        QMap<std::pair<int, QString>, int> counts;
        for (int sheet = 0; sheet < 30; ++sheet) {
            const QStringList answers = rows[sheet].split('|', Qt::SkipEmptyParts);
            for (int task = sharedTasks; task < answers.size(); ++task) {
                QVERIFY2(wordsOf(sheets, 31 + sheet).contains('|' + answers[task] + '|'),
                         qPrintable(answers[task]));
                ++counts[{task, answers[task]}];
            }
        }
        QCOMPARE_LE(std::ranges::max(counts), 16);
    }

    void aSnakeIsAsHardAsItsModel() {
        const snake::Solution model(*sceneOf(snakeSample3)->input().as<snake::Input>(), {});
        Random random(1);
        std::set<std::vector<Cell>::size_type> lengths;
        for (int copy = 0; copy < 30; ++copy) {
            const AnyInput made = *sceneOf(snakeSample3)->exercises()->similarInput(random);
            const snake::Input& input = *made.as<snake::Input>();
            const snake::Solution game(input, {});
            QVERIFY(!readText(write(input), {findProblem("snake"), {}, true}).firstError());
            QVERIFY(input.size == 10);
            QVERIFY(input.apples.size() == 5);
            QVERIFY(input.turns.size() == 4);
            QVERIFY(game.meals().size() == model.meals().size());
            QVERIFY(game.ending() == snake::Ending::Body);
            QCOMPARE_LE(std::abs(game.answer() - 13), 2);
            lengths.insert(game.path().size());
        }
        QCOMPARE_GT(lengths.size(), 1U);
    }

    void pilesAreAsHardAsTheirModel() {
        const ScenePtr scene = firstExample(*findProblemUi("card"));
        const auto taken = [](const AnyInput& input) {
            return std::ranges::count(card::Table(input.as<card::Input>()).bestGame().letters(), 'R');
        };
        Random random(1);
        std::set<int> answers;
        for (int copy = 0; copy < 30; ++copy) {
            const AnyInput made = *scene->exercises()->similarInput(random);
            QVERIFY(made.as<card::Input>()->size() == 7);
            QVERIFY(taken(made) == taken(scene->input()));
            answers.insert(card::bestScore(*made.as<card::Input>()));
        }
        QCOMPARE_GT(answers.size(), 5U);
    }

    void theSameSeedGivesTheSameSheetsEachWithItsCode() {
        const ScenePtr scene = sceneOf(cardSample1);
        const Sheets sheets = *worksheets(scene, {.copies = 12, .seed = 7});
        std::set<QString> contents;
        for (int index = 0; index < 12; ++index) {
            const QString code = QString("Sheet 7-%1|").arg(index + 1, 2, 10, QChar('0'));
            QVERIFY(wordsOf(sheets, index).contains(code));
            QVERIFY(wordsOf(sheets, 13 + index).contains("Answer key · " + code));
            contents.insert(wordsOf(sheets, index).remove(code));
        }
        QCOMPARE(contents.size(), 12U);
        QCOMPARE(wordsOf(*worksheets(scene, {.copies = 5, .seed = 7}), 4), wordsOf(sheets, 4));
        QVERIFY(!contents.contains(
            wordsOf(*worksheets(scene, {.copies = 1, .seed = 8}), 0).remove("Sheet 8-01|")));
    }

    void noGivenCellIsTheAnswer() {
        const ScenePtr scene = sceneOf("6/900 900 900 900 900 900/101 102 103 104 105 106");
        QVERIFY(!wordsOf(*worksheets(scene, {}), 0).contains("621"));
        QVERIFY(wordsOf(*worksheets(scene, {}), 0).contains("|106|"));
    }

    void tooFewLookalikesAreRefused() {
        QVERIFY(worksheets(sceneOf("2/0/1/1 D"), {.copies = 500})
                    .error()
                    .message.contains("you asked for 500 different sheets"));
    }

    void theSheetHasFieldsATraceAndTheTeachersQuestions() {
        const Sheets sheets = *worksheets(sceneOf(snakeSample1), {.questions = {"Why <b>a deque</b>? %1"}});
        const QString blank = wordsOf(sheets, 0);
        QVERIFY2(blank.contains("Grade|Class|Number|Name|"), qPrintable(blank));
        QVERIFY2(blank.contains("5. Why <b>a deque</b>? %1|"), qPrintable(blank));
        QVERIFY2(blank.contains("tail to head|0|(1, 1)|(1, 1)|1|2|3|"), qPrintable(blank));
        QVERIFY2(blank.contains("|8|9|10|"), qPrintable(blank));
        QVERIFY(wordsOf(*worksheets(sceneOf(snakeSample1), {}), 0).contains("|11|12|13|"));
        QVERIFY(!blank.contains("The game ends"));
        QVERIFY(wordsOf(sheets, 1).contains("|5|(3, 4)|(2, 4) (3, 4)|"));
        QVERIFY(wordsOf(sheets, 1).contains("|9|(7, 4)|The game ends|"));

        const Sheets longer =
            *worksheets(sceneOf(snakeSample1), {.questions = QStringList(10, QString("why ").repeated(70))});
        QCOMPARE(longer.count, 5);
        QVERIFY(wordsOf(longer, 1).contains("5. why"));
        QVERIFY(wordsOf(longer, 3).contains("14. why"));
        for (int page = 1; page <= 3; ++page) {
            const Sheet back = longer.at(page);
            QCOMPARE_LT(textsOn(*back.figure, back.view, a4Size).back().bounds.bottom(),
                        a4Size.height() * 0.9);
        }
        QVERIFY(!wordsOf(longer, 0).contains("why"));
        QVERIFY(!worksheets(sceneOf(snakeSample1), {.questions = QStringList(11, "why")}));
    }

    void keysAlwaysGoIntoAFileOfTheirOwn() {
        const QTemporaryDir folder;
        const auto pagesIn = [&](const ExportOptions& options) {
            QStringList pages;
            const Outcome<QStringList> files =
                writeSheets(*worksheets(sceneOf(cardSample1), options), folder.filePath("a.pdf"));
            for (const QString& file : *files) {
                pages << fill("%1: %2", QFileInfo(file).fileName(), contentsOf(file).count("/Type /Page\n"));
            }
            return pages.join(", ");
        };
        const std::vector cases{sceneOf(cardSample1)->input(), sceneOf("1/2/1")->input()};
        QCOMPARE(pagesIn({}), "a.pdf: 1, a-key.pdf: 1");
        QCOMPARE(pagesIn({.copies = 3}), "a.pdf: 3, a-key.pdf: 4");
        QCOMPARE(pagesIn({.cases = cases}), "a.pdf: 2, a-key.pdf: 3");
        QCOMPARE(pagesIn({.cases = cases, .copies = 3}), "a.pdf: 6, a-key.pdf: 7");
    }

    void aKeyIsReplacedOnlyWithItsWorksheet() {
        for (const QString name : {"a.pdf", "a.png"}) {
            const Sheets sheets = *worksheets(sceneOf(cardSample1), {.copies = 2}, name);
            const QTemporaryDir folder;
            const Format& format = **formatOf(name);
            const QStringList files = outputFilesFor(sheets, format, folder.filePath(name));
            writeTestFile(files.back(), "a key");
            QVERIFY(!checkAnswerKeysMayBeReplaced(sheets, format, files));
            writeTestFile(QString(files.back()).replace("-key.", "."), "its worksheet");
            QVERIFY(checkAnswerKeysMayBeReplaced(sheets, format, files));
        }
    }
};

const RegisteredTest<WorksheetsTest> worksheetsTest;
#include "worksheets_test.moc"
