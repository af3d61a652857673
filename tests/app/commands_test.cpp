#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/export/formats.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Output run(const QString& line, const std::string& slashed = {}) {
        return execute(STEPBOARD, line.split(' ', Qt::SkipEmptyParts), bytesOf(slashed));
    }

private Q_SLOTS:
    void initTestCase() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
            qunsetenv(name);
        }
        qputenv("LC_ALL", "C.UTF-8");
        QVERIFY(QDir::setCurrent(folder_.path()));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void solvesThePublishedSamples() {
        QCOMPARE(run("solve", snakeSample1).out, "9\n");
        QCOMPARE(run("solve -", snakeSample2).out, "21\n");
        QCOMPARE(run("solve --rule tail-first", snakeSample3).out, "21\n");
        QCOMPARE(run("solve --lang ko", coinSample).out, "1\n0\n1\n0\n");
        QCOMPARE(run("solve --problem 10835", cardSample1).out, "7\n");
        const Output output = run("solve", snakeSample3);
        QCOMPARE(output.out, "13\n");
        QCOMPARE(output.status, 0);
        QVERIFY(output.errors.contains("read as snake, 1 case"));
        QVERIFY(output.errors.contains("21 tail first"));
    }

    void theWindowRefusesAViewWithNoInput() {
        for (const QString line : {"--step 3", "--step 3 --theme dark a.stepboard"}) {
            const Output output = run(line);
            QCOMPARE(output.status, 2);
            QVERIFY2(output.errors.contains("--step applies to an input"), qPrintable(output.errors));
        }
    }

    void hangulMayBeSpelledLetterByLetter() {
        const QString apart = QString("카드").normalized(QString::NormalizationForm_D);
        QCOMPARE(run("solve " + writeTestFile(apart + ".txt", bytesOf("1/2/1 1/1 1"))).out, "0\n");
        QCOMPARE(run("export - -o apart.png --title " + apart, cardSample1).status, 0);
        QCOMPARE(run("export - -o whole.png --title 카드", cardSample1).status, 0);
        QCOMPARE(QImage("apart.png"), QImage("whole.png"));
    }

    void printsJson() {
        QCOMPARE(
            run("solve --json", snakeSample3).out,
            R"({"answer":13,"answers":{"head-first":13,"tail-first":21},"cause":"body","problem":"snake"})"
            "\n");
        QCOMPARE(run("solve --json --select 2,0", "2/1/0 2").out,
                 R"({"answer":[0],"problem":"coin","tosses":"HTH"})"
                 "\n");
        QCOMPARE(run("solve --json --select 0,2", "2/1/0 2").out,
                 R"({"answer":[0],"problem":"coin","tosses":null})"
                 "\n");
        QCOMPARE(run("solve --json", cardSample1).out, R"({"answer":7,"moves":"RLLRR","problem":"card"})"
                                                       "\n");
    }

    void goodCasesBesideABrokenOneAreAnswered() {
        const std::string file = std::string(cardSample1) + "---/2/1 x/3 4/---/" + cardSample2;
        const Output output = run("solve", file);
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "7\n6\n");
        QVERIFY(output.errors.contains("<stdin>:6:3: expected a left card, but found “x”"));
        QCOMPARE(run("solve --case 3", file).status, 0);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* line, const char* input, int status, const char* words) {
            QTest::newRow(line) << input << status << words;
        };
        row("solve", "", 2, "empty");
        row("solve -", "1/2/1 1/1 1", 2, "both as coin (1 case) and as card");
        row("solve --strict", "1/5000/1", 2, "1 to 2,000");
        row("solve --case 2", cardSample1, 2, "from 1 to 1");
        row("solve --rule both", snakeSample1, 2, "head-first|tail-first");
        row("solve --nonsense", "", 2, "nonsense");
        row("solve absent.txt", "", 3, "absent.txt: cannot be read");
        QStringList endings{".png", ".svg", ".pdf", ".gif", ".html", ".pptx"};
        endings.removeIf([](const QString& ending) { return !formatOf("a" + ending); });
        row("export - -o a.bmp", cardSample1, 2, qPrintable("ends in one of " + endings.join(", ") + '\n'));
        row("export - -o a.pdf --copies 3", cardSample1, 2, "--copies needs --layout worksheet");
        row("export - -o a.html --layout worksheet", cardSample1, 2, "not a web page or slides");
        row("export - -o a.png --step 10", cardSample1, 2, "from 0 to 9");
        row("export - -o a.png --steps 5..2", cardSample1, 2, "backwards");
        row("export - -o a.png --size 0x99999", cardSample1, 2, "from 16 to 16384");
        row("export - -o a.png --select 4,0", cardSample1, 2, "from (0, 0) to (3, 3)");
        row("export - -o a.png --mistake one-short", cardSample1, 2, "expected less-or-equal|");
        row("export - -o a.png --track fine", cardSample1, 2, "algorithm, game");
        row("export - -o a.png --show trail", cardSample1, 2, "arrows, path");
        row("export - -o absent/a.png", cardSample1, 3, "cannot be written");
        row("generate snake --size 1001", "", 2, "from 2 to 1000");
        row("generate chess", "", 2, "snake, coin, card");
        row("generate snake --rule tail-first", "", 2, "Unknown option 'rule'");
        row("generate card --algorithm memo", "", 2, "Unknown option 'algorithm'");
        row("solve --algorithm memo", cardSample1, 2, "Unknown option 'algorithm'");
        row("check card a.cpp --algorithm memo", "", 2, "Unknown option 'algorithm'");
        row("grade card . --algorithm memo", "", 2, "Unknown option 'algorithm'");
        row("solve --select 2,0", coinSample, 2, "--select needs --json");
        row("check card", "", 2, "one source file");
#ifdef Q_OS_LINUX
        row("solve /dev/zero", "", 2, "64 MiB");
        row("--theme dark", "", 3, "no display");
#endif
    }

    void refusesWithTheCause() {
        QFETCH(QString, input);
        QFETCH(QString, words);
        const Output output = run(QTest::currentDataTag(), input.toStdString());
        QTEST(output.status, "status");
        QVERIFY2(output.out.isEmpty(), qPrintable(output.errors));
        QVERIFY2(output.errors.contains(words), qPrintable(output.errors));
        QVERIFY(!QFile::exists("a.png"));
    }

    void exportsWithNoDisplay() {
        QCOMPARE(run("export - -o end.png", cardSample1).status, 0);
        QCOMPARE(QImage("end.png").size(), QSize(1920, 1080));
        QCOMPARE(run("export - -o step.png --steps 7..end", cardSample1).status, 0);
        QCOMPARE(QImage("step-003.png"), QImage("end.png"));
        QVERIFY(QImage("step-001.png") != QImage("end.png"));
        QVERIFY(!QFile::exists("step-004.png"));
    }

    void everyCaseGetsAWorksheet() {
        const std::string both = std::string(cardSample1) + "//1/2/1";
        QCOMPARE(
            run("export - -o each.png --size 200x280 --layout worksheet", both).errors.section('\n', -2, -2),
            "wrote 4 files, from each.png to each-002-key.png");
        QVERIFY(run("export - -o one.png --size 200x280 --layout worksheet --case 2", both)
                    .errors.contains("wrote 2 files"));
        QVERIFY(
            run("export - -o many.pdf --layout worksheet --copies 2 --seed 3 --question Why?", cardSample1)
                .errors.contains("from many.pdf to many-key.pdf"));
    }

    void aMistakeThatNeverShowsIsExportedAtTheEnd() {
        QCOMPARE(run("export - -o usual.png --mistake apple-stays", snakeSample1).status, 0);
        QCOMPARE(run("export - -o last.png --mistake apple-stays --step end", snakeSample1).status, 0);
        QCOMPARE(QImage("usual.png"), QImage("last.png"));
    }

    void aSlideThatCannotBeShownAsAskedIsNamed() {
        const QByteArray lesson = contentsOf(RELEASE_1 "/every-field.stepboard");
        QCOMPARE(run("export -o a.pdf " + writeTestFile("good.stepboard", lesson)).errors, "");
        const QString path =
            writeTestFile("odd.stepboard", QByteArray(lesson).replace("\"possible\"", "\"likely\""));
        QVERIFY(run("export -o a.pdf " + path).errors.contains("slide 2 asks “possible”"));
    }

    void aFullDiskLeavesTheOldFileWhole() {
        if (!isUnix()) {
            QSKIP("needs ulimit");
        }

        writeTestFile("in.txt", bytesOf(cardSample1));
        for (const Format& format : formats()) {
            const QString name = writeTestFile("full." + format.extension, "old");
            const Output output = execute(
                "sh", {"-c", R"(ulimit -f 2; exec "$0" export in.txt --step 3 -o "$1")", STEPBOARD, name});
            QCOMPARE(output.status, format.encode ? 3 : 2);
            QVERIFY2(!format.encode || (output.errors.endsWith(": File too large\n") &&
                                        (output.errors.contains(name) || format.use == Format::Use::Slides)),
                     qPrintable(output.errors));
            QCOMPARE(contentsOf(name), "old");
        }
        QVERIFY(execute("sh",
                        {"-c", R"(ulimit -f 2; exec "$0" export in.txt --steps 1..2 -o full.png)", STEPBOARD})
                    .errors.endsWith("\nfull-001.png: cannot be written: File too large\n"));
        QCOMPARE(
            execute("sh", {"-c", R"(ulimit -f 2; exec "$0" generate coin --kind max >out.txt)", STEPBOARD})
                .status,
            3);
    }

    void theLargestPictureIsWrittenOrRefusedInLittleMemory() {
        if (SANITIZED || !isUnix()) {
            QSKIP("needs ulimit, and a sanitizer reserves more address space than the limit");
        }
        writeTestFile("cards.txt", run("generate card --kind max").out);
        const auto exportTo = [](const QString& name) {
            return execute(
                "sh", {"-c", R"(ulimit -v 1000000; exec "$0" export cards.txt --size 16384x16384 -o "$1")",
                       STEPBOARD, name});
        };
        QCOMPARE(exportTo("vast.pdf").status, 0);
        QVERIFY(QFileInfo("vast.pdf").size() > 100'000);
        const Output png = exportTo("vast.png");
        QCOMPARE(png.status, 3);
        QVERIFY(png.errors.contains("not enough memory"));
        QVERIFY(!QFile::exists("vast.png"));
    }

    void generatesAndHelps() {
        const Problem& coin = *findProblem("coin");
        QCOMPARE(run("generate coin --kind boundary --size 9 --seed 3").out.toStdString(),
                 coin.write(generated(coin, "boundary", 9, 3)));
        QCOMPARE(run("generate coin").out, run("generate coin --kind mixed --seed 1").out);
        for (const QString command : {"", "solve", "export", "generate", "check"}) {
            QVERIFY(run(command + " --help").out.startsWith("stepboard " + command.toUtf8()));
        }
        QVERIFY(run("--version").out.startsWith("stepboard 1."));
    }

    /// Apt and dpkg are given a system of this test's own, with nothing installed.
    void anOldQtIsRefusedBeforeAnythingIsInstalled() {
        if (!isUnix() || !isInstalled("apt-get")) {
            QSKIP("needs apt");
        }
        const QTemporaryDir system;
        const QByteArray place = system.path().toUtf8();
        QDir(system.path()).mkpath("lists/partial");
        writeTestFile(system.filePath("status"), "");
        writeTestFile(system.filePath("sources.list"), "deb [trusted=yes] file:" + place + " ./\n");
        writeTestFile(system.filePath("apt.conf"), "Dir { Etc \"" + place + "\"; State \"" + place +
                                                       "\"; Cache \"" + place + "\"; State::status \"" +
                                                       place + "/status\"; };");
        const auto offering = [&](const QByteArray& version, const QString& script) {
            writeTestFile(system.filePath("Packages"),
                          "Package: qt6-base-dev\nArchitecture: all\nVersion: " + version + '\n');
            return execute("env", {"APT_CONFIG=" + system.filePath("apt.conf"),
                                   "DPKG_ADMINDIR=" + system.path(), "bash", "-c",
                                   "apt-get update && " + script, QDir(FIXTURES).filePath("../../app")});
        };
        const Output old = offering("6.2.4+dfsg-2ubuntu1", R"("$0/run")");
        QCOMPARE(old.status, 3);
        QVERIFY2(old.errors.contains("offers 6.2.4"), qPrintable(old.errors));
        QVERIFY2(!old.errors.contains("Installing"), qPrintable(old.errors));
        QCOMPARE(offering("6.10.0", R"(source "$0/prepare.sh" && check_qt_on_offer qt6-base-dev)").status, 0);
    }
};

const RegisteredTest<CommandsTest> commandsTest;
#include "commands_test.moc"
