#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/files/extract_text.h"
#include "ui/files/messages.h"
#include "ui/files/saving.h"
#include "ui/lesson/lesson_file.h"
#include "ui/widgets/editor/text_chunks.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void encodingsComeBackAsTheyWere_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto wide = [](const QString& text, QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding)(text));
        };
        QTest::newRow("UTF-8 with a mark") << QByteArray("\xEF\xBB\xBF"
                                                         "1\n2\n")
                                           << "1\n2\n";
        QTest::newRow("old Mac") << QByteArray("1\r2") << "1\n2";
        QTest::newRow("PowerShell") << wide("\uFEFF뱀\r\n2\r\n", QStringConverter::Utf16LE) << "뱀\n2\n";
        QTest::newRow("UTF-16 with no mark") << wide("10\n2\n", QStringConverter::Utf16BE) << "10\n2\n";
        QTest::newRow("UTF-16 with no mark, after Hangul")
            << wide("가\u3000뱀\r\n10", QStringConverter::Utf16LE) << "가\u3000뱀\n10";
        QTest::newRow("UTF-16 with no mark, on one line")
            << wide("\u30001,5,3", QStringConverter::Utf16BE) << "\u30001,5,3";
        QTest::newRow("Notepad's big-endian UTF-16")
            << wide("\uFEFF뱀\r\n2", QStringConverter::Utf16BE) << "뱀\n2";
        QTest::newRow("JSON, which is not unwrapped")
            << QByteArray(R"([{"input": "1"}])") << R"([{"input": "1"}])";
        QTest::newRow("UTF-32") << QByteArray("\xFF\xFE\0\0\x31\0\0\0\n\0\0\0", 12) << "1\n";
        QTest::newRow("extended Hangul in CP949") << QByteArray("\x8C\x63\xB9\xEC\r\n1") << "똠뱀\n1";
        QTest::newRow("Latin-1") << QByteArray("caf\xE9 1\xA0"
                                               "2")
                                 << "café 1\u00A02";
    }

    void encodingsComeBackAsTheyWere() {
        QFETCH(QByteArray, bytes);
        const Outcome<DecodedText> decoded = decode(bytes);
        QVERIFY(decoded);
        QTEST(toText(decoded->text), "text");
        QCOMPARE(*encode(decoded->text, decoded->format), bytes);
    }

    void nothingIsLostToAnEncoding() {
        QVERIFY(!encode("🐍", {.encoding = "windows-949"}));
        QVERIFY(!decode("\xFF\xFE"
                        "1"));
        QVERIFY(decode(QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)).error().message.contains("binary"));
        QVERIFY(decode("1 \x01").error().message.contains("binary"));
    }

    void testFilesKeepTheirOtherFields() {
        const auto decoded = extractText(
            R"({"name": "x", "tests": [{"id": 7, "input": "1\n5\n3", "output": "3\n"}, {"id": 8, "input": "1\n2\n9\n", "output": ""}]})");
        QCOMPARE(answersOf(readText(decoded->text)), "3 | 0");
        const std::string edited = toText(decoded->text).replace("\n9\n", "\n1\n").toStdString();
        const QJsonDocument saved = QJsonDocument::fromJson(*encode(edited, decoded->format));
        QCOMPARE(saved["name"].toString(), "x");
        QCOMPARE(saved["tests"][0]["output"].toString(), "3\n");
        QCOMPARE(saved["tests"][1]["id"].toInt(), 8);
        QCOMPARE(saved["tests"][1]["input"].toString(), "1\n2\n1\n");
        QVERIFY(extractText("{\"tests\": [\n1,")->jsonError.contains("line 2"));
    }

    void whatIsNoInputIsRefusedWithItsCause() {
        const QTemporaryDir folder;
        QVERIFY(readBytes(folder.path()).error().message.contains("folder"));
        QCOMPARE(loadInput(folder.filePath("absent")).error().kind, Failure::Kind::System);
        const QString huge = writeTestFile(folder.filePath("huge"), QByteArray(1 << 17, '1'));
        QVERIFY(QFile::resize(huge, maxTextBytes + 1));
        QVERIFY(loadInput(huge).error().message.contains("64 MiB"));
    }

    void aFailedSaveLeavesTheFileWhole() {
        const QTemporaryDir folder;
        const QString path = writeTestFile(folder.filePath("kept"), "old");
        QVERIFY(!saveAtomically(path, [](QIODevice& out) -> Outcome<> {
            out.write("half");
            return Failure{"stopped"};
        }));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("kept"));
    }

    void pagesCoverAnyText() {
        for (const QString& fragment : {QString("12 34\n"), QString("1234 "), QString("뱀")}) {
            const std::string text = fragment.repeated(30'000).toStdString();
            QString joined;
            for (const TextChunk& page : chunksOf(text)) {
                QCOMPARE(page.firstLine, joined.count('\n') + 1);
                QVERIFY(page.span.length < 30'000);
                joined += toText(text.substr(page.span.offset, page.span.length));
            }
            QCOMPARE(joined, toText(text));
        }
    }

    void aVersion1LessonOpensWhole() {
        const QByteArray json = contentsOf(RELEASE_1 "/every-field.stepboard");
        const Outcome<Lesson> lesson = parseLesson(json);
        QVERIFY(lesson);
        QCOMPARE(lesson->slides.at(0).note.get(), "<b>stays text</b> & 뱀");
        QCOMPARE(
            lesson->slides.at(0).problem->serializeSettings(lesson->slides.at(0).view.base.settings)["rule"],
            "tail-first");
        QCOMPARE(lesson->slides.at(1).question, "possible");
        QCOMPARE(QJsonDocument::fromJson(toJson(*lesson).replace("\"version\": 3", "\"version\": 1")),
                 QJsonDocument::fromJson(json));
    }

    void aDamagedOrNewerLessonIsNamedAndNeverOverwritten() {
        const QTemporaryDir folder;
        const QByteArray good = contentsOf(RELEASE_1 "/every-field.stepboard");
        const std::map<QString, QByteArray> faults{
            {"newer Stepboard", QByteArray(good).replace("\"version\": 1", "\"version\": 4")},
            {"damaged at line", good.left(200)},
            {"slide 2 is damaged: input:3:1", QByteArray(good).replace("\"2 0\"", "\"9 0\"")},
            {"“rule”", QByteArray(good).replace("tail-first", "tail-frist")},
            {"“run”", QByteArray(good).replace("\"play\"", "\"run\"")}};
        for (const auto& [words, json] : faults) {
            const QString path = writeTestFile(folder.filePath("x.stepboard"), json);
            QVERIFY2(loadLesson(path).error().message.contains(words),
                     qPrintable(loadLesson(path).error().message));
            QVERIFY(!bytesToSave(*parseLesson(good), path));
            QCOMPARE(contentsOf(path), json);
        }
    }
};

const RegisteredTest<FilesTest> filesTest;
#include "files_test.moc"
