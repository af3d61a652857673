#include "engine/core/random.h"
#include "engine/trace/trace_reader.h"
#include "tests/support/inputs.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

constexpr int sourceLines = 9;

/// A run of five steps with every kind of record but the last. A slash stands for a line break.
constexpr const char* goodRecords = "s 1 0 0/v 0 n -3/v 0 my%20word 'a%25b/"
                                    "s 2 0 0/a 0 dp grid 2/r 0 dp 0 1 2/r 0 dp 1 3 _/"
                                    "s 8 0 0/f 1 go/v 1 i 7/"
                                    "s 5 1 2/r 0 dp 1 3 4/x 1 i/"
                                    "s 8 0 2/a 0 dp grid 1/";

Trace traceOf(std::initializer_list<std::string_view> pieces, int maxSteps = 100) {
    TraceReader reader(maxSteps, sourceLines);
    for (const std::string_view piece : pieces) {
        reader.read(piece);
    }
    return reader.finish(6);
}

std::string textOf(const Trace& trace, Atom atom) {
    if (atom.text()) {
        return trace.texts.at(*atom.text());
    }
    return atom.isMissing() ? "_" : std::to_string(*atom.number());
}

/// Returns the line, the calls and the variables after a step. It throws if an index is out of range.
std::string stateAt(const Trace& trace, int step) {
    std::string text = std::to_string(trace.steps.at(step).line);
    for (const int frame : trace.callStack(step, 100)) {
        text += frame == 0 ? "" : " in " + trace.frames.at(frame).function;
    }
    for (const TraceVariable* variable : trace.variablesAt(step)) {
        const ValueShape shape = variable->shape.at(step);
        text += ", " + variable->name;
        for (int index = 0; index < shape.rows * shape.columns; ++index) {
            text += index % shape.columns == 0 ? " | " : " ";
            text += textOf(trace, variable->at({index / shape.columns, index % shape.columns}, step));
        }
    }
    return text;
}

QStringList statesOf(const Trace& trace) {
    QStringList states;
    for (int step = 0; step <= trace.lastStep(); ++step) {
        states << QString::fromStdString(stateAt(trace, step));
    }
    return states;
}

QStringList goodStates() {
    return {"0",
            "1, n | -3, my word | a%b",
            "2, n | -3, my word | a%b, dp | 1 2 | 3 _",
            "8, n | -3, my word | a%b, dp | 1 2 | 3 _",
            "5 in go, n | -3, my word | a%b, dp | 1 2 | 3 4",
            "8, n | -3, my word | a%b, dp | 1 2"};
}

/// Returns the texts for the numbers from 0 up to `count`, one after another.
std::string numbered(const QString& pattern, int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += QString(pattern).replace('#', QString::number(index)).toStdString();
    }
    return text;
}

} // namespace

class TraceReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeBelongsToTheStepBeforeIt() {
        const Trace trace = traceOf({lines(goodRecords), "e end\n"});
        QCOMPARE(statesOf(trace), goodStates());
        QVERIFY(trace.reachedEnd);
        QCOMPARE(trace.frames.at(1).callLine, 8);
        QVERIFY(trace.variables.at(2).cellsChangedAt(4) == std::vector<Cell>(1, {1, 1}));
        QCOMPARE(trace.variables.at(3).at({}, 3).number(), 7);
        QList<int> printed;
        for (const TraceStep& step : trace.steps) {
            printed << step.outputBytes;
        }
        QCOMPARE(printed, QList<int>({0, 0, 0, 2, 2, 6}));
    }

    void theStreamMayBeSplitAtAnyByte() {
        const std::string unixText = lines(goodRecords) + "e end\n";
        const std::string windowsText =
            QByteArray::fromStdString(unixText).replace("\n", "\r\n").toStdString();
        for (const std::string_view stream : {std::string_view(unixText), std::string_view(windowsText)}) {
            TraceReader byteByByte(100, sourceLines);
            for (std::size_t at = 0; at < stream.size(); ++at) {
                const Trace trace = traceOf({stream.substr(0, at), stream.substr(at)});
                QCOMPARE(statesOf(trace), goodStates());
                QVERIFY(trace.reachedEnd);
                QVERIFY(!byteByByte.hasStopped());
                byteByByte.read(stream.substr(at, 1));
            }
            QCOMPARE(statesOf(byteByByte.trace()), goodStates());
        }
    }

    void aRunThatIsCutShortHasNotEnded() {
        for (const char* rest : {"", "e limit\n", "e end", "s 1 0 2"}) {
            const Trace trace = traceOf({lines(goodRecords), rest});
            QCOMPARE(statesOf(trace), goodStates());
            QVERIFY(!trace.reachedEnd);
            QCOMPARE(trace.steps.back().outputBytes, 2);
        }
        const Trace limited = traceOf({lines(goodRecords), "e end\n"}, 2);
        QCOMPARE(statesOf(limited), goodStates().first(3));
        QVERIFY(!limited.reachedEnd);
    }

    void nothingIsReadAfterTheEnd() {
        QCOMPARE(statesOf(traceOf({lines(goodRecords), lines("e end/v 0 n 1/s 1 0 2/")})), goodStates());
    }

    void aBadRecordEndsTheReading_data() {
        QTest::addColumn<QByteArray>("records");
        const auto row = [](const char* name, const std::string& slashed) {
            QTest::newRow(name) << QByteArray::fromStdString(lines(slashed));
        };
        for (const char* record : {"s 1 1 2",
                                   "s 1 -1 2",
                                   "s 0 0 2",
                                   "s 10 0 2",
                                   "s 1 0 -2",
                                   "s 1 0 99999999999",
                                   "s 1 0",
                                   "s 1x 0 2",
                                   "f 0 go",
                                   "f 2 go",
                                   "f 1",
                                   "v 1 n 1",
                                   "v -1 n 1",
                                   "v 0 n",
                                   "v 0 n 1 2",
                                   "v 0 n 1.5",
                                   "v 0 n 1152921504606846977",
                                   "a 0 dp cube 1",
                                   "a 0 dp grid -1",
                                   "a 0 dp grid 2000000000",
                                   "r 0 dp 1 5",
                                   "r 0 dp -1 5",
                                   "r 0 unknown 0 5",
                                   "r 0 dp",
                                   "x 0",
                                   "q 0 n",
                                   "step 1 0 2"}) {
            row(record, record);
        }
        row("an empty line", "");
        row("a huge row", "r 0 dp 0" + numbered(" #", 5000));
        row("a huge name", "v 0 " + std::string(5000, 'n') + " 1");
        row("a huge text", "v 0 n '" + std::string(1 << 20, 't'));
        row("too many variables", numbered("v 0 name# 1/", 5000) + "x 0 n");
    }

    void aBadRecordEndsTheReading() {
        QFETCH(QByteArray, records);
        const Trace trace =
            traceOf({lines(goodRecords), "s 9 0 2\n", records.toStdString(), lines("/s 1 0 2/e end/")});
        QCOMPARE(trace.lastStep(), 6);
        QCOMPARE(statesOf(trace).first(6), goodStates());
        QVERIFY(!trace.reachedEnd);
    }

    void aFloodMeetsALimit_data() {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("an endless record") << QString(1000, '7');
        QTest::newRow("endless calls") << "f 1 go/";
        QTest::newRow("ever new texts") << "v 0 n '#" + QString(150, 't') + '/';
        QTest::newRow("ever new grids") << "f 1 go/a 1 big grid 400/";
        QTest::newRow("ever new cells") << "s 1 0 2/r 0 dp 0" + QString(" #").repeated(400) + '/';
    }

    void aFloodMeetsALimit() {
        constexpr int enough = 1'000'000;
        QFETCH(QString, pattern);
        TraceReader reader(2 * enough, sourceLines);
        reader.read(lines(goodRecords) + "s 9 0 2\n");
        const QByteArray records = QByteArray::fromStdString(lines(pattern.toStdString()));
        for (int round = 0; round < enough && !reader.hasStopped(); ++round) {
            reader.read(QByteArray(records).replace('#', QByteArray::number(round)).toStdString());
        }
        QVERIFY(reader.hasStopped());
        for (int step = 0; step < goodStates().size(); ++step) {
            QCOMPARE(QString::fromStdString(stateAt(reader.trace(), step)), goodStates().at(step));
        }
    }

    void randomDamageKeepsTheEarlierSteps() {
        const std::string good = lines(goodRecords);
        int longerRuns = 0;
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            std::string damaged = good + good;
            // Bytes of the stream itself often leave a record valid, and so reach further than noise does.
            for (int count = random.oneIn(10) ? 500 : random.between(1, 4); count > 0; --count) {
                const int byte =
                    random.oneIn(4) ? random.between(0, 255) : good[random.between(0, countOf(good) - 1)];
                damaged[random.between(0, countOf(damaged) - 1)] = static_cast<char>(byte);
            }
            const Trace trace = traceOf({good, "s 9 0 2\n", damaged});
            QVERIFY2(statesOf(trace).mid(0, 6) == goodStates(), QByteArray::number(seed));
            for (const TraceStep& step : std::span(trace.steps).subspan(1)) {
                QVERIFY2(step.line >= 1 && step.line <= sourceLines, QByteArray::number(seed));
            }
            longerRuns += trace.lastStep() > 8 ? 1 : 0;
        }
        QCOMPARE_GT(longerRuns, 500);
    }
};

const RegisteredTest<TraceReaderTest> traceReaderTest;
#include "trace_reader_test.moc"
