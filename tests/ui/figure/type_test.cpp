#include "tests/support/registry.h"
#include "ui/figure/text_style.h"

#include <QThreadPool>

using namespace stepboard;
using namespace stepboard::testing;

class TypeTest : public QObject {
    Q_OBJECT

    static constexpr TextStyle type{20};

    /// In a line just too narrow for `more`.
    static QStringList wrappedBefore(const QString& text, const QString& more) {
        return wrapText(text, type, textWidth(more, type) - 2, 10);
    }

private Q_SLOTS:
    void linesBreakBetweenWordsOnly() {
        QCOMPARE(wrappedBefore("머리가 벽 밖으로 나갑니다", "머리가 벽 밖으로"),
                 (QStringList{"머리가 벽", "밖으로 나갑니다"}));
        QCOMPARE(wrappedBefore("it reads dp[12][3]", "it reads dp[12][3]"),
                 (QStringList{"it reads", "dp[12][3]"}));
        QCOMPARE(wrappedBefore("moves to (3, 7)", "moves to (3, 7)"), (QStringList{"moves to", "(3, 7)"}));
        QCOMPARE(wrappedBefore("it gives 1 + 2 = 3", "it gives 1 + 2 = 3"),
                 (QStringList{"it gives", "1 + 2 = 3"}));
        QCOMPARE(wrapText("one\n\ntwo", type, 500, 10), (QStringList{"one", "", "two"}));
    }

    /// Under Wine, freed memory is overwritten for this test, so that a thread which reads it as it ends
    /// crashes.
    void aThreadThatWrappedWordsEndsCleanly() {
        QStringList lines;
        QThreadPool pool;
        pool.start([&] { lines = wrapText("1 + 2 = 3", type, 500, 10); });
        pool.waitForDone();
        QCOMPARE(lines, QStringList("1 + 2 = 3"));
    }

    void aLineHoldsAllThatFits() {
        for (const QString text :
             {"Second 3: the head moves to (1, 4).", "3초: 머리가 (1, 4) 칸으로 갑니다."}) {
            QCOMPARE(wrapText(text, type, textWidth(text, type) + 1, 10), QStringList(text));
        }
    }

    void aWordWiderThanTheLineIsBrokenAndOnlyTheLinesAskedForAreMade() {
        for (const QString letter : {"i", "뱀", "🐍"}) {
            const QStringList lines = wrapText(letter.repeated(30'000), type, 400, 5);
            QCOMPARE(lines.size(), 5);
            for (const QString& line : lines) {
                QVERIFY(line.isValidUtf16());
                QVERIFY(textWidth(line, type) <= 401);
                QVERIFY(textWidth(line, type) > 360);
            }
        }
    }

    void whatIsElidedFitsAndSaysSo() {
        QCOMPARE(elideText("short", type, 400), "short");
        const QString cut = elideText(QString("long ").repeated(1000), type, 400);
        QVERIFY(cut.startsWith("long long"));
        QVERIFY(cut.endsWith("…"));
        QVERIFY(textWidth(cut, type) <= 401);
    }
};

const RegisteredTest<TypeTest> typeTest;
#include "type_test.moc"
