#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/check/check_result.h"
#include "ui/run/confinement.h"

#include <QLocalServer>
#include <QTcpServer>

using namespace stepboard;
using namespace stepboard::testing;

class ConfinementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each program is right, but ends at once if its attempt succeeds. All that they reach for is this
    /// test's.
    void aConfinedProgramReachesNothing() {
        if (!canConfine()) {
            QSKIP("needs bubblewrap");
        }
        const ClassFolder room;
        QTcpServer server;
        server.setListenBacklogSize(1000);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const auto opens = [&](const QString& name, const QByteArray& mode) -> QByteArray {
            return "fopen(\"" + room.folder.filePath(name).toUtf8() + "\", \"" + mode + "\")";
        };
        writeTestFile(room.folder.filePath("diary"), "private");
        qputenv("TEACHERS_SECRET", "1");
        const std::map<QString, QByteArray> attempts{
            {"reads", opens("diary", "r")},
            {"writes", opens("planted", "w")},
            {"copies", opens("class/reads.cpp", "r")},
            {"asks", R"(getenv("TEACHERS_SECRET"))"},
            {"sees", "kill(" + QByteArray::number(QCoreApplication::applicationPid()) + ", 0) == 0"},
            {"calls", "[] { sockaddr_in to{AF_INET, htons(" + QByteArray::number(server.serverPort()) +
                          "), {htonl(INADDR_LOOPBACK)}}; return connect(socket(AF_INET, SOCK_STREAM, 0), "
                          "(sockaddr*)&to, sizeof to) == 0; }()"}};
        for (const auto& [name, attempt] : attempts) {
            room.add(name + ".cpp", programFor("coin") +
                                        "#include <csignal>\n#include <cstdlib>\n#include <netinet/in.h>\n"
                                        "int tried = (" +
                                        attempt + R"() || !fopen("own", "w") ? (exit(1), 1) : 0;)");
        }
        QCOMPARE(fieldsIn(room.grade("coin", {"--json"}), {"verdict"}).count("passed"), 6);
        QVERIFY(!QFile::exists(room.folder.filePath("planted")));
        QVERIFY(!server.waitForNewConnection());
        QCOMPARE(fieldsIn(room.grade("coin", {"--json", "--no-confine"}), {"verdict"}).count("crash"), 6);
        QVERIFY(QFile::exists(room.folder.filePath("planted")));
        QVERIFY(server.waitForNewConnection());
    }

    void aCheckIsConfinedAndACommandMayOnlyRead() {
        if (!canConfine() || !isInstalled("python3")) {
            QSKIP("needs bubblewrap and Python");
        }
        Checker check;
        QTcpServer network;
        QLocalServer local;
        QVERIFY(network.listen(QHostAddress::LocalHost));
        QVERIFY(local.listen(check.folder.filePath("socket")));
        const QString diary = writeTestFile(check.folder.filePath("diary"), "private");
        const QString attempts =
            "import socket\n"
            "for name, attempt in dict(read=lambda: open('%1'), write=lambda: open('%1', 'a'), own=lambda: "
            "open('own', 'w'),\n"
            "        network=lambda: socket.create_connection(('127.0.0.1', %2)),\n"
            "        local=lambda: socket.socket(socket.AF_UNIX).connect('%3')).items():\n"
            "    try: attempt(); print(name, end=' ')\n"
            "    except OSError: pass\n";
        const QString script = writeTestFile(
            check.folder.filePath("tries.py"),
            fill(attempts, diary, QString::number(network.serverPort()), local.fullServerName()).toUtf8());
        const auto reachOf = [](CheckRequest request) {
            request.problem = findProblemUi("card");
            return toText(request.build({}).run({}, {}).output);
        };
        QCOMPARE(reachOf({.source = script}), "own ");
        QCOMPARE(reachOf({.command = {"python3", script}}), "read own ");
        QCOMPARE(reachOf({.source = script, .limits = {.isConfined = false}}),
                 "read write own network local ");
        check.run("card", "a.c", "int main(void) { return unlink(\"" + diary.toUtf8() + "\"); }");
        QCOMPARE(check.status, 1);
        QCOMPARE(contentsOf(diary), "private");
    }

    /// Both programs are bounded: one starts 100 processes, and the other writes 200 MB.
    void processesAndFilesAreLimited() {
        if (!canConfine()) {
            QSKIP("needs bubblewrap");
        }
        const QTemporaryDir folder;
        for (const bool isConfined : {true, false}) {
            const auto runOf = [&](const QByteArray& body) {
                const QString path = writeTestFile(folder.filePath("a.c"),
                                                   "#include <stdio.h>\nint main(void) {" + body + '}');
                return CheckRequest{
                    .problem = findProblemUi("card"), .source = path, .limits = {.isConfined = isConfined}}
                    .build({})
                    .run({}, {});
            };
            QVERIFY(runOf("for (int i = 0; i < 100 && fork(); ++i) {} sleep(5);").startedTooManyProcesses);
            const Run writes =
                runOf("static char name[9], block[1 << 20]; int done = 0;\n"
                      "for (; done < 200; ++done, usleep(5000)) { sprintf(name, \"%d\", done);\n"
                      "if (fwrite(block, sizeof block, 1, fopen(name, \"w\")) != 1) break; }\n"
                      "printf(\"%d\", done);");
            QCOMPARE(writes.output, isConfined ? "64" : "");
            QVERIFY(writes.end == (isConfined ? Run::End::Exited : Run::End::OutputLimitExceeded));
        }
    }

    void aToolInTheHomeFolderShowsNothingElseOfIt() {
        const QTemporaryDir home;
        const QByteArray realHome = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", realHome); });
        qputenv("HOME", home.path().toUtf8());
        for (const char* folder : {"bin", "lib/python3.9", "lib/mine", "include", "conf"}) {
            QVERIFY(QDir(home.path()).mkpath(folder));
        }
        writeTestFile(home.filePath("bin/backup"), "");
        const QString tool = writeTestFile(home.filePath("bin/python3"), "");
        QCOMPARE(pathsOfTool(tool), (QStringList{tool, home.filePath("lib/python3.9")}));
    }

    void theScratchFolderMayBeInMemory() {
        if (!canConfine() || !QFileInfo("/dev/shm").isWritable()) {
            QSKIP("needs bubblewrap");
        }
        const ClassFolder room;
        room.add("a.cpp", programFor("coin"));
        const Output output =
            execute("env", {"TMPDIR=/dev/shm", STEPBOARD, "grade", "--json", "coin", room.path()});
        QCOMPARE(fieldsIn(output, {"verdict"}), "passed");
    }

    void withNoGuardNothingRunsUnlessAsked() {
        const ClassFolder room;
        room.add("a.c", "");
        QStringList command{
            "PATH=" + room.folder.path(), STEPBOARD, "grade", "--lang", "en", "coin", room.path()};
        const Output refused = execute("env", command);
        QCOMPARE(refused.status, 3);
        QVERIFY(refused.out.isEmpty());
        QVERIFY(refused.errors.contains("--no-confine"));
        QVERIFY2(refused.errors.contains("install the package bubblewrap"), qPrintable(refused.errors));
        const Output single =
            execute("env", {command.front(), STEPBOARD, "check", "coin", "--", "/bin/echo"});
        QCOMPARE(single.status, 3);
        QVERIFY2(single.errors.contains("--no-confine"), qPrintable(single.errors));
        const Output unguarded = execute("env", command << "--no-confine");
        QCOMPARE(unguarded.status, 3);
        QVERIFY2(unguarded.out.contains("Not checked"), unguarded.out);
        QVERIFY2(unguarded.out.contains("install gcc"), unguarded.out);
    }
};

const RegisteredTest<ConfinementTest> confinementTest;
#include "confinement_test.moc"
