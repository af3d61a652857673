#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/base/platform/platform.h"
#include "ui/run/process.h"
#include "ui/run/tools.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <csignal>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

Run runAs(const QStringList& words, double seconds = 60, const std::string& input = {}) {
    return *runProcess(
        {.command = QStringList(STUDENT) + words, .seconds = seconds, .confinement = Confinement::None},
        input, {});
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

    /// Only Windows has usual folders for tools, which are searched each time.
    static void verifyUsualFoldersAreFoundIn(const QTemporaryDir& programs) {
        const QByteArray usual = qgetenv("ProgramFiles");
        const auto restore = qScopeGuard([&] { qputenv("ProgramFiles", usual); });
        qputenv("ProgramFiles", programs.path().toLocal8Bit());
        for (const char* unpacked : {"mingw64/bin", "Dev-Cpp/MinGW64/bin", "python-3.12.1-embed-amd64",
                                     "jdk-17.0.9/bin", "node-v20.11.0-win-x64"}) {
            const QDir folder(programs.filePath(unpacked));
            const auto isFound = [&] {
                return std::ranges::any_of(platform::toolFolders(),
                                           [&](const QString& each) { return QDir(each) == folder; });
            };
            QVERIFY(!isFound());
            QVERIFY(folder.mkpath("."));
            QVERIFY2(isFound(), unpacked);
        }
    }

private Q_SLOTS:
    void inputAndArgumentsArriveWhole() {
        const Run run = runAs({"repeats", "a \"b\" 뱀\\"}, 60, "1 2 ");
        QCOMPARE(run.end, Run::End::Exited);
        QCOMPARE(run.output, "1 2 same");
    }

    void aProgramThatIsNotThereIsSaidToBeMissing() {
        QCOMPARE(runProcess({{"no-such-program"}, 1}, {}, {}).error().message,
                 "no-such-program could not be started: no such program was found");
        if (!isUnix()) {
            // With no PATH, Windows does not find Qt's DLL.
            QVERIFY(!runProcess({.command = {STUDENT},
                                 .seconds = 10,
                                 .environment = {"PATH=C:\\", "WINEPATH="},
                                 .confinement = Confinement::None},
                                {}, {}));
        }
    }

    void aToolInstalledMeanwhileIsFound() {
        const QTemporaryDir programs;
        const ToolSpec tool{{"late-tool"}, "--version", "late"};
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(programs.path() + QDir::listSeparator()) + path);
        QVERIFY(!findTools({tool}, {}));
        QVERIFY(QFile::copy(
            STUDENT, programs.filePath(QFileInfo(STUDENT).fileName().replace("student", "late-tool"))));
        QCOMPARE(findTools({tool}, {})->front().title, "late-tool 1.0");

        if (QSysInfo::productType() == "windows") {
            verifyUsualFoldersAreFoundIn(programs);
        }
    }

    void anEndIsToldAsTheJudgeWouldSeeIt() {
        const Run failed = runAs({"fails"});
        QCOMPARE(failed.end, Run::End::Crashed);
        QVERIFY(!failed.signalled);
        QCOMPARE(failed.status, 3);
        const Run crashed = runAs({"crashes"});
        QCOMPARE(crashed.end, Run::End::Crashed);
        if (!SANITIZED) {
            QVERIFY(crashed.signalled);
            QCOMPARE(crashed.status, SIGSEGV);
        }
    }

    void cpuTimeIsCountedAndLimited() {
        const Run run = runAs({"loops"}, 1);
        QCOMPARE(run.end, Run::End::TimedOut);
        QVERIFY(run.seconds > 0.5);
    }

    void whatItStartsEndsWithIt() {
        const QTemporaryDir folder;
        const QString pulse = folder.filePath("pulse");
        QVERIFY(runAs({"leaves a child", pulse}).end == Run::End::Exited);
        QTest::qWait(200);
        const qint64 beats = QFileInfo(pulse).size();
        QTest::qWait(400);
        QVERIFY(beats > 0);
        QCOMPARE(QFileInfo(pulse).size(), beats);
    }
};

const RegisteredTest<ProcessTest> processTest;
#include "process_test.moc"
