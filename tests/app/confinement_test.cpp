#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/check/confinement.h"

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
        const Class room;
        QTcpServer server;
        server.setListenBacklogSize(1000);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const auto opens = [&](const QString& name, const QByteArray& mode) -> QByteArray {
            return "fopen(\"" + room.folder.filePath(name).toUtf8() + "\", \"" + mode + "\")";
        };
        written(room.folder.filePath("diary"), "private");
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
        QVERIFY(!QFile::exists(room.folder.filePath("planted")) && !server.waitForNewConnection());
        QCOMPARE(fieldsIn(room.grade("coin", {"--json", "--no-confine"}), {"verdict"}).count("crash"), 6);
        QVERIFY(QFile::exists(room.folder.filePath("planted")) && server.waitForNewConnection());
    }

    void theScratchFolderMayBeInMemory() {
        if (!canConfine() || !QFileInfo("/dev/shm").isWritable()) {
            QSKIP("needs bubblewrap");
        }
        const Class room;
        room.add("a.cpp", programFor("coin"));
        const Output output =
            execute("env", {"TMPDIR=/dev/shm", STEPBOARD, "grade", "--json", "coin", room.path()});
        QCOMPARE(fieldsIn(output, {"verdict"}), "passed");
    }

    void withNoGuardNothingRunsUnlessAsked() {
        const Class room;
        room.add("a.c", "");
        QStringList command{
            "PATH=" + room.folder.path(), STEPBOARD, "grade", "--lang", "en", "coin", room.path()};
        const Output refused = execute("env", command);
        QVERIFY(refused.status == 3 && refused.out.isEmpty() && refused.errors.contains("--no-confine"));
        const Output unguarded = execute("env", command << "--no-confine");
        QCOMPARE(unguarded.status, 3);
        QVERIFY2(unguarded.out.contains("Not checked") && unguarded.out.contains("install gcc"),
                 unguarded.out);
    }
};

const RegisteredTest<ConfinementTest> confinementTest;
#include "confinement_test.moc"
