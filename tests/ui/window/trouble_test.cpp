#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/lesson/lesson_file.h"

#include <QClipboard>
#include <QJsonDocument>
#include <QSpinBox>

using namespace stepboard;
using namespace stepboard::testing;

/// What goes wrong is said, and what is on show is never left over from before.
class TroubleTest : public QObject {
    Q_OBJECT

    static std::string largest(const char* problem, int size) {
        return findProblem(problem)->write(generated(*findProblem(problem), "max", size));
    }
    static QString wordsOf(const Session& s, const QString& notice) {
        return s.find(notice)->findChild<QLabel*>()->text();
    }

private Q_SLOTS:
    void aSelectionReachesPastThePageOnShow() {
        const Session s;
        const std::string text = largest("coin", 1000);
        s.workspace->addText("long", text);
        const int middle = countOf(text) / 2;
        s.editorAt(middle);
        s.key(Qt::Key_A, Qt::ControlModifier);
        s.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().toStdString() == text);
        s.key(Qt::Key_7);
        s.key(Qt::Key_8);
        QCOMPARE(s.text(), "78");
        QCOMPARE(s.editorAt(0)->chunkCount(), 1);

        s.trigger("undo");
        s.editorAt(middle);
        s.key(Qt::Key_End, Qt::ControlModifier | Qt::ShiftModifier);
        s.key(Qt::Key_Delete);
        QVERIFY(*s.document().text() == text.substr(0, middle));
        s.editorAt(middle - 3);
        s.key(Qt::Key_Home, Qt::ControlModifier | Qt::ShiftModifier);
        s.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(*s.document().text(), text.substr(middle - 3, 3));
    }

    void aSelectionThatIsLetGoReachesNoFurther() {
        const Session s;
        const std::string text = largest("coin", 1000);
        s.workspace->addText("long", text);
        s.editorAt(0);
        s.key(Qt::Key_A, Qt::ControlModifier);
        s.key(Qt::Key_Left);
        s.key(Qt::Key_Delete);
        QVERIFY(*s.document().text() == text.substr(1));
    }

    void draftsThatCannotBeWrittenAreReportedUntilTheyCan() {
        const Session s;
        const QString folder = draftFolder().path();
        QVERIFY(QDir().mkpath(QFileInfo(folder).path()));
        writeTestFile(folder, "a file in the folder's place");
        s.open(cardSample1);
        QTest::keyClicks(s.editorAt(2), "9");
        QTRY_VERIFY(s.isShown("drafts-failing"));
        QVERIFY(wordsOf(s, "drafts-failing").contains("drafts"));
        QVERIFY(QFile::remove(folder));
        QTest::keyClicks(s.editorAt(2), "1");
        QTRY_VERIFY(!s.isShown("drafts-failing"));
    }

    void aFileThatBecomesUnreadableIsReported() {
        const Session s;
        s.open(cardSample1);
        s.writeFile("input.txt", QByteArray(64, '\1'));
        QTRY_VERIFY(s.isShown("unreadable"));
        QVERIFY(wordsOf(s, "unreadable").contains("binary file"));
        QVERIFY(s.document().isModified());
        QCOMPARE(s.headline(), "Best score 7");
        s.writeFile("input.txt", bytesOf(cardSample2));
        QTRY_VERIFY(!s.isShown("unreadable") && s.headline() == "Best score 6");

        const QByteArray lesson = contentsOf(RELEASE_1 "/every-field.stepboard");
        s.openFile(s.writeFile("a.stepboard", lesson));
        s.writeFile("a.stepboard", lesson.left(200));
        QTRY_VERIFY(s.isShown("unreadable"));
    }

    void nothingGrowsPastWhatCanBeSaved() {
        const Session s;
        const std::string third = "# " + std::string(maxTextBytes / 3, 'x') + '\n' + lines(cardSample1);
        const Slide slide{.problem = findProblemUi("card"),
                          .input = std::make_shared<const std::string>(third)};
        LessonDocument& lesson = s.workspace->addLesson({{}, {slide, slide}});
        QVERIFY(!lesson.addSlides({slide}));
        QVERIFY(!lesson.replaceText({{0, 0}, third}));
        QVERIFY(wordsOf(s, "refusal").contains("64 MiB"));
        QVERIFY(!lesson.isModified());
        QVERIFY(!s.workspace->addText("input", third).replaceText({{0, 0}, third + third}));
    }

    void aLessonsSizeIsNeverUnderestimated() {
        const auto text = std::make_shared<const std::string>(std::string(500, '\n') + "\"\\\t\x1a 뱀");
        const Lesson lesson{{}, {{.problem = findProblemUi("card"), .input = text}}};
        QVERIFY(estimateStoredSize(lesson) >=
                QJsonDocument::fromJson(toJson(lesson)).toJson(QJsonDocument::Compact).size());
        for (const auto& [input, size] :
             {std::pair("1 뱀", 5), std::pair("\n\t", 6), std::pair("\"\\", 6), std::pair("\x1a", 6)}) {
            QCOMPARE(estimateStoredSize(input), size);
        }
    }

    void aLessonWithAnUnknownSettingOpensAndSaysSo() {
        const Session s;
        const QByteArray json = R"({"format": "stepboard-lesson", "version": 1, "slides": [
            {"problem": "coin", "input": ["9", "1", "0 0"], "view": {"select": "9,2", "settings": {"rule": "tail-first"}}},
            {"problem": "card", "input": ["1", "2", "1"], "view": {"settings": {"mistake": "typo", "colour": "red"}}}]})";
        const QString path = s.writeFile("a.stepboard", json);
        s.openFile(path);
        QVERIFY((s.document().view().selection == Cell{2, 9}));
        const QStringList lines = wordsOf(s, "refusal").split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("Slide 2 is shown without its “colour”"), qPrintable(lines[0]));
        QVERIFY2(lines[0].contains("algorithm"), qPrintable(lines[0]));
        QVERIFY2(lines[1].contains("“typo”"), qPrintable(lines[1]));
        QVERIFY2(lines[1].contains("unreachable-start"), qPrintable(lines[1]));
        s.triggerAndWait("save");
        QVERIFY(contentsOf(path).contains("\"typo\""));
        QVERIFY(contentsOf(path).contains("\"red\""));
    }

    void theMarginsWorkAfterACheck() {
        const Session s;
        const Comparison checked{.programOutput = std::make_shared<const std::string>("110111011")};
        s.workspace->addText("failing", lines("2/1/2 0/"), {.view = {{.settings = {.comparison = checked}}}});
        const QImage before = imageOf(s.document().scene(), s.document().view());
        s.find<QSpinBox>("dongsu-margin")->setValue(0);
        QVERIFY(!s.document().view().settings.comparison.programOutput);
        QVERIFY(imageOf(s.document().scene(), s.document().view()) != before);
    }

    void aViewChangeDuringASolveHoldsAfterIt() {
        const Session s;
        s.workspace->addText("large", largest("card", 1000));
        settle();
        s.press("algorithm=memo");
        QVERIFY(s.document().isBusy());
        s.viewer().changeView([](ViewState& view) { view.camera.zoom = 6; });
        s.viewer().player().seek(40);
        settle();
        QVERIFY(s.document().isReady());
        QVERIFY(s.find<QAbstractButton>("algorithm=memo")->isChecked());
        QCOMPARE(s.document().view().camera.zoom, 6);
        QCOMPARE(s.step(), 40);
    }

    void aChangeOfDisplaySolvesNothing() {
        const Session s;
        s.open(coinSample);
        const ScenePtr before = s.document().scene();
        s.press("overlay=chance");
        QVERIFY(s.document().view().settings != Settings{});
        QCOMPARE(s.document().scene(), before);
    }

    void aMistakesBannerStandsOnlyOverTheMistake() {
        const Session s;
        const ProblemUi& card = *findProblemUi("card");
        const OpenRequest mistaken{.view = {{.settings = card.settingsForMistake("unreachable-start")}}};
        const auto banner = [&] {
            return s.document().scene()->effectiveBanner(s.document().view()).value_or(Banner{}).text;
        };
        const QString name = card.mistakeText("unreachable-start").name;
        s.workspace->addText("small", lines(cardSample1), mistaken);
        QVERIFY(banner().contains(name));
        s.trigger("play-tool");
        QCOMPARE(banner(), "");
        s.workspace->addText("large", largest("card", 2001), mistaken);
        settle();
        QVERIFY2(s.document().scene()->mistake().empty(), qPrintable(banner()));
        QVERIFY2(!banner().startsWith(name), qPrintable(banner()));
    }
};

const RegisteredTest<TroubleTest> troubleTest;
#include "trouble_test.moc"
