#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// Each row of `1/commands.json` is what release 1 did with that command line. A later release may add JSON
/// fields, and reword what goes to standard error.
class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
            qunsetenv(name);
        }
        qputenv("LC_ALL", "C.UTF-8");
    }

    void cleanup() { QDir::setCurrent(QDir::tempPath()); }

    void doesWhatItDid_data() {
        QTest::addColumn<QJsonObject>("row");
        const QJsonArray rows = QJsonDocument::fromJson(contentsOf(RELEASE_1 "/commands.json")).array();
        QVERIFY(!rows.isEmpty());
        for (int index = 0; index < rows.size(); ++index) {
            QTest::addRow("%d: %s", index + 1, qPrintable(rows[index]["run"].toString()))
                << rows[index].toObject();
        }
    }

    void doesWhatItDid() {
        QFETCH(const QJsonObject, row);
        const QStringList files = row["files"].toVariant().toStringList();
        if (!files.isEmpty() && row["run"].toString().startsWith("export") && !formatOf(files.front())) {
            QSKIP("this build leaves the format out");
        }
        const QString line = row["run"].toString();
        const bool lacksADisplay =
            row["status"] == 3 && !line.contains(QRegularExpression("solve|export|generate|check"));
        if (!isUnix() && (line.contains(" -- ") || lacksADisplay)) {
            QSKIP("needs a Unix command, or a system with no display");
        }
        const QTemporaryDir folder;
        QVERIFY(QDir::setCurrent(folder.path()));
        const Output output = execute(STEPBOARD, row["run"].toString().split(' '),
                                      bytesOf(row["input"].toString().toStdString()));
        QCOMPARE(output.status, row["status"].toInt());
        QCOMPARE(QDir().entryList(QDir::Files | QDir::Hidden), files);
        if (row.contains("output")) {
            QCOMPARE(output.out, row["output"].toString().toUtf8());
        }
        if (line.startsWith("generate") && !line.contains("--help") && output.status == 0) {
            // Which input a seed gives may change between releases.
            QCOMPARE(execute(STEPBOARD, line.split(' ')).out, output.out);
            const ParsedText parsed =
                readText(output.out.toStdString(), {findProblem(line.section(' ', 1, 1).toStdString())});
            QVERIFY(!parsed.firstError());
            QCOMPARE(countOf(parsed.cases), 1);
        }
        const QJsonObject json = QJsonDocument::fromJson(output.out).object();
        for (const QString& field : row["json"].toObject().keys()) {
            QCOMPARE(json[field], row["json"][field]);
        }
        for (const QString& field : row["fields"].toVariant().toStringList()) {
            QVERIFY2(json.contains(field), qPrintable(field));
        }
    }
};

const RegisteredTest<CommandLineTest> commandLineTest;
#include "command_line_test.moc"
