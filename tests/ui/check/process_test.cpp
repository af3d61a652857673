#include "ui/base/platform/platform.h"
#include "ui/check/process.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <csignal>
#include <iostream>

using namespace stepboard;

namespace {

/// This program stands in for a student's, so that the test needs no compiler on any system.
int playTheStudent(const QStringList& words) {
    const QString& part = words[2];
    for (volatile bool loops = part == "loops"; loops;) {
    }
    if (part == "crashes") {
        volatile int* volatile nowhere = nullptr;
        *nowhere = 1;
    } else if (part == "repeats") {
        std::cout << std::cin.rdbuf() << (words[3] == "a \"b\" 뱀\\" ? "same" : "changed");
    } else if (part == "lingers") {
        QFile file(words[3]);
        for (int beat = 0; beat < 3000 && file.open(QFile::Append); ++beat, QThread::msleep(20)) {
            file.write("x");
            file.close();
        }
    } else if (part == "leaves a child") {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--student", "lingers", words[3]});
        while (QFileInfo(words[3]).size() == 0) {
            QThread::msleep(20);
        }
        std::_Exit(0);
    }
    return part == "fails" ? 3 : 0;
}

Run runAs(const QStringList& words, double seconds = 60, const std::string& input = {}) {
    return *runProcess({QStringList{QCoreApplication::applicationFilePath(), "--student"} + words, seconds},
                       input, {});
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inputAndArgumentsArriveWhole() {
        const Run run = runAs({"repeats", "a \"b\" 뱀\\"}, 60, "1 2 ");
        QVERIFY(run.end == Run::End::Exited && run.output == "1 2 same");
    }

    void aProgramThatIsNotThereIsSaidToBeMissing() {
        QCOMPARE(runProcess({{"no-such-program"}, 1}, {}, {}).error().message,
                 "no-such-program could not be started: no such program was found");
    }

    void onWindowsAToolInstalledMeanwhileIsFound() {
        const QTemporaryDir programs;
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
            QCOMPARE(isFound(), QSysInfo::productType() == "windows");
        }
    }

    void anEndIsToldAsTheJudgeWouldSeeIt() {
        const Run failed = runAs({"fails"});
        QVERIFY(failed.end == Run::End::Crashed && !failed.signalled && failed.status == 3);
        const Run crashed = runAs({"crashes"});
        QVERIFY(crashed.end == Run::End::Crashed &&
                (SANITIZED || (crashed.signalled && crashed.status == SIGSEGV)));
    }

    void cpuTimeIsCountedAndLimited() {
        const Run run = runAs({"loops"}, 1);
        QVERIFY(run.end == Run::End::TimedOut && run.seconds > 0.5);
    }

    void whatItStartsEndsWithIt() {
        const QTemporaryDir folder;
        const QString pulse = folder.filePath("pulse");
        QVERIFY(runAs({"leaves a child", pulse}).end == Run::End::Exited);
        QTest::qWait(200);
        const qint64 beats = QFileInfo(pulse).size();
        QTest::qWait(400);
        QVERIFY(beats > 0 && QFileInfo(pulse).size() == beats);
    }
};

int main(int count, char** values) {
    const QCoreApplication application(count, values);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--student") {
        return playTheStudent(words);
    }
    ProcessTest test;
    return QTest::qExec(&test, count, values);
}

#include "process_test.moc"
