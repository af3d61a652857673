#include "tests/support/checking.h"
#include "tests/support/registry.h"

#include <QDirIterator>

using namespace stepboard;
using namespace stepboard::testing;

/// Tests folders and zips that are too large or damaged, or that point outside themselves.
class ClassFilesTest : public QObject {
    Q_OBJECT

    /// Returns why a class's zip is refused, or an empty string if it is not.
    static QString refusalOf(const QByteArray& zip) {
        const QTemporaryDir folder;
        const auto read = readSubmissions(writeTestFile(folder.filePath("class.zip"), zip));
        return read ? QString() : read.error().message;
    }

    /// Returns the row of a student who has handed in this file, provided that their neighbour's is unharmed.
    static QString rowFor(const PackedFile& file) {
        const QStringList rows =
            rowsOfMarks(uncheckedMarksOf({file, {"10302_이다라.py", programPrinting(2)}}, true));
        return rows.mid(1) == QStringList("10302 이다라: 10302_이다라.py") ? rows.front() : QString();
    }

    static PackedFiles emptyFiles(int count, const QByteArray& ending, quint32 statedSize = 0) {
        PackedFiles files;
        for (int index = 0; index < count; ++index) {
            files.push_back({.path = QByteArray::number(index) + ending, .statedSize = statedSize});
        }
        return files;
    }

private Q_SLOTS:
    void initTestCase() {
        if (!hasZipReader()) {
            QSKIP("needs libzip");
        }
    }

    void anEntryNeverLeavesTheZip() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("a/b"));
        const QString zip =
            writeTestFile(folder.filePath("a/b/class.zip"),
                          zipOf({{"../10301_김가나.py", programPrinting(1)},
                                 {"..\\..\\10302_이다라.py", programPrinting(2)},
                                 {folder.filePath("10303_박마바.py").toUtf8(), programPrinting(3)}}));
        const auto files = readSubmissions(zip);
        QVERIFY(files);
        QCOMPARE(files->size(), 3U);
        for (const Submission& file : *files) {
            QVERIFY2(file.isProgram() && !file.path.contains("..") && !file.path.startsWith('/'),
                     qPrintable(file.path));
        }
        for (QDirIterator found(folder.path(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            QCOMPARE(found.next(), zip);
        }
    }

    void aLinkOutOfTheFolderIsNotRead() {
        if (!isUnix()) {
            QSKIP("needs symbolic links");
        }
        const QTemporaryDir folder;
        unpackInto(folder.path(), {{"class/10301_김가나.py", programPrinting(1)},
                                   {"class-answers/card.py", programPrinting(2)}});
        QVERIFY(
            QFile::link(folder.filePath("class-answers/card.py"), folder.filePath("class/10302_이다라.py")));
        QVERIFY(QFile::link("../class-answers", folder.filePath("class/10303 박마바")));
        QVERIFY(QFile::link(".", folder.filePath("class/loop")));
        const auto files = readSubmissions(folder.filePath("class"));
        QVERIFY(files);
        QCOMPARE(std::ranges::count_if(*files, &Submission::isProgram), 1);
        QCOMPARE(files->front().source.text, programPrinting(1));
    }

    void aClassPastALimitIsRefused_data() {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("reason");
        QTest::newRow("too many files") << zipOf(emptyFiles(10'001, ".py")) << "at most 10";
        QTest::newRow("too large when unpacked")
            << zipOf(emptyFiles(513, ".py", 1 << 20)) << "at most 512 MiB";
        PackedFiles large = emptyFiles(17, ".py");
        for (PackedFile& file : large) {
            file.bytes = QByteArray(1 << 20, '#');
        }
        QTest::newRow("too large to save") << zipOf(large) << "at most 16 MiB";
        QTest::newRow("cut short") << zipOf({{"a.py", programPrinting(1)}}).chopped(30)
                                   << "the zip cannot be read";
        QTest::newRow("no zip at all")
            << QByteArray("<html>Please log in.</html>") << "the zip cannot be read";
    }

    void aClassPastALimitIsRefused() {
        QFETCH(QByteArray, zip);
        QFETCH(QString, reason);
        const QString refusal = refusalOf(zip);
        QVERIFY2(refusal.contains("class.zip") && refusal.contains(reason), qPrintable(refusal));
    }

    void oneBadFileSpoilsOnlyItsOwnRow_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("statedSize");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* title, const char* ending, const QByteArray& bytes, int size,
                            const char* reason) {
            QTest::newRow(title) << QByteArray(ending) << bytes << size << reason;
        };
        const QByteArray zip = zipOf({{"card.py", programPrinting(1)}});
        add("a large source", ".py", "", (1 << 20) + 1, "limit of 1 MiB");
        add("a large zip", ".zip", zip, 129 << 20, "limit of 128 MiB");
        add("longer than it says", ".py", programPrinting(1), 3, "damaged");
        add("a zip cut short", ".zip", zip.chopped(30), 0, "the zip cannot be read");
        add("a wrong checksum", ".zip", QByteArray(zip).replace("print(1)", "print(2)"), 0, "damaged");
        add("a zip of too many files", ".zip", zipOf(emptyFiles(10'001, ".py")), 0, "at most 10");
        add("a zip that unpacks to too much", ".zip", zipOf(emptyFiles(513, ".py", 1 << 20)), 0,
            "at most 512 MiB");
        add("zips nested too deep", ".zip", zipOf({{"a.zip", zipOf({{"b.zip", zip}})}}), 0, "at most 3 deep");
    }

    void oneBadFileSpoilsOnlyItsOwnRow() {
        QFETCH(QByteArray, ending);
        QFETCH(QByteArray, bytes);
        QFETCH(int, statedSize);
        QFETCH(QString, reason);
        const QString row =
            rowFor({"10301_김가나" + ending, bytes, handInTime, static_cast<quint32>(statedSize)});
        QVERIFY2(row.startsWith("10301 김가나: Not checked: ") && row.contains(reason), qPrintable(row));
    }

    void zipsWithinTheLimitOfNestingAreRead() {
        QCOMPARE(rowFor({"10301_김가나.zip", zipOf({{"a.zip", zipOf({{"card.py", programPrinting(1)}})}})}),
                 "10301 김가나: a.zip/card.py");
    }

    void aVirtualEnvironmentDoesNotUseUpTheLimit() {
        PackedFiles files = emptyFiles(10'001, ".py");
        for (PackedFile& file : files) {
            file.path.prepend("venv/lib/");
        }
        files.push_back({"card.py", programPrinting(1)});
        QCOMPARE(rowFor({"10301_김가나.zip", zipOf(files)}), "10301 김가나: card.py");
    }
};

const RegisteredTest<ClassFilesTest> classFilesTest;
#include "class_files_test.moc"
