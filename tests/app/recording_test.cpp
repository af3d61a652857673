#include "tests/support/registry.h"
#include "tests/support/tracing.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

/// Returns the last variable of this name. Throws if there is none.
const TraceVariable& variableNamed(const Trace& trace, const std::string& name) {
    const auto found =
        std::ranges::find(trace.variables.rbegin(), trace.variables.rend(), name, &TraceVariable::name);
    if (found == trace.variables.rend()) {
        throw std::invalid_argument("no variable " + name);
    }
    return *found;
}

/// Returns the numbers of a variable after a step, with a bar between its rows.
QString numbersAt(const TraceVariable& variable, int step) {
    const ValueShape shape = variable.shape.at(step);
    QStringList rows;
    for (int row = 0; row < shape.rows; ++row) {
        QStringList cells;
        for (int column = 0; column < shape.columns; ++column) {
            const std::optional<std::int64_t> number = variable.at({row, column}, step).number();
            cells << (number ? QString::number(*number) : "?");
        }
        rows << cells.join(' ');
    }
    return rows.join(" | ");
}

/// Returns an input for the programs named `values`: a count, and that many actions with a place and an
/// amount.
std::string randomActions(std::uint64_t seed) {
    Random random(seed);
    const int count = random.between(20, 40);
    std::string input = std::to_string(count) + '\n';
    for (int action = 0; action < count; ++action) {
        for (const Range range : {Range{0, 3}, Range{0, 14}, Range{-99'999, 99'999}}) {
            input += std::to_string(random.in(range)) + ' ';
        }
        input.back() = '\n';
    }
    return input;
}

/// Returns a program that sets `count` to 41 on line 2, prints it, and then runs `ending` on line 4.
SourceFile programEndingWith(const QString& name, const QString& ending) {
    const QString python = "import sys\ncount = 41\nprint(count)\n%1\n";
    const QString native = "int count; int putchar(int); int main(void) {\ncount = 41;\n"
                           "putchar('4'); putchar('1'); putchar(10);\n%1\nreturn 0; }\n";
    const QString java = "public class Main { static int count; public static void main(String[] a) {\n"
                         "count = 41;\nSystem.out.println(count);\n%1\n} }\n";
    const std::map<QString, QString> frames{{"a.py", python}, {"a.c", native}, {"Main.java", java}};
    return {name, frames.at(name).arg(ending), languageOf(name)};
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStepsReplayToTheTrueFinalValues_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (const auto& [program, runs] :
             {std::pair("values.py", 8), {"values.cpp", 2}, {"values.java", 1}}) {
            for (int run = 0; run < runs; ++run) {
                ++seed;
                QTest::addRow("%s %d", program, seed) << program << seed;
            }
        }
    }

    void theStepsReplayToTheTrueFinalValues() {
        QFETCH(QString, program);
        QFETCH(int, seed);
        if (!canRecord(program)) {
            QSKIP("needs this language's tracer");
        }
        const Replay replay = replayOf({.source = tracedProgram(program), .input = randomActions(seed)});
        const Trace& trace = replay.trace();
        QVERIFY(trace.reachedEnd);
        const QString output = toText(replay.recording().run.output).remove('\r');
        QCOMPARE(replay.outputAt(trace.lastStep()), output);
        const QStringList printed = output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(printed.size(), 5);
        // Locals are gone by the end, but nothing that is printed changes once the printing has begun.
        const int lastSilentStep =
            static_cast<int>(std::ranges::count(trace.steps, 0, &TraceStep::outputBytes)) - 1;
        for (const QString& line : printed) {
            const QString name = line.section(' ', 0, 0);
            const TraceVariable& variable = variableNamed(trace, name.toStdString());
            QCOMPARE(name + ' ' +
                         numbersAt(variable, variable.frame == 0 ? trace.lastStep() : lastSilentStep),
                     line);
        }
    }

    void aCrashKeepsTheStepsAndOpensAtTheEnd_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ending");
        QTest::newRow("Python") << "a.py"
                                << "count = [][count]";
        QTest::newRow("C") << "a.c"
                           << "*(volatile int*)0 = count;";
        QTest::newRow("Java") << "Main.java"
                              << "count = a[count].length();";
    }

    void aCrashKeepsTheStepsAndOpensAtTheEnd() {
        QFETCH(QString, name);
        QFETCH(QString, ending);
        if (!canRecord(name)) {
            QSKIP("needs this language's tracer");
        }
        const Replay replay = replayOf({.source = programEndingWith(name, ending)});
        const int last = replay.trace().lastStep();
        QCOMPARE(replay.recording().run.end, Run::End::Crashed);
        QVERIFY(!replay.recording().isTruncated());
        QCOMPARE(replay.openingStep(), last);
        QCOMPARE(replay.captionAt(last), "The program crashes after reaching line 4.");
        QCOMPARE(numbersAt(variableNamed(replay.trace(), "count"), last), "41");
        QCOMPARE(replay.outputAt(last), "41\n");
        QCOMPARE(replay.outputAt(1), "");
    }

    void aLongRunKeepsItsFirstStepsAndOpensAtTheEnd_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<bool>("isEndless");
        QTest::newRow("Python, endless") << "a.py"
                                         << "while True:\n    count += 1" << true;
        QTest::newRow("Python") << "a.py"
                                << "while count < 9999:\n    count += 1" << false;
        QTest::newRow("C") << "a.c"
                           << "while (count < 9999)\n++count;" << false;
        QTest::newRow("Java") << "Main.java"
                              << "while (count < 9999)\n++count;" << false;
    }

    void aLongRunKeepsItsFirstStepsAndOpensAtTheEnd() {
        constexpr int maxSteps = 50;
        QFETCH(QString, name);
        QFETCH(QString, ending);
        QFETCH(bool, isEndless);
        if (!canRecord(name)) {
            QSKIP("needs this language's tracer");
        }
        const Replay replay = replayOf({.source = programEndingWith(name, ending), .maxSteps = maxSteps});
        QVERIFY(replay.recording().isTruncated());
        QCOMPARE(replay.trace().lastStep(), maxSteps);
        QCOMPARE(replay.openingStep(), maxSteps);
        QCOMPARE(replay.recording().run.end, isEndless ? Run::End::TimedOut : Run::End::Exited);
        QCOMPARE(replay.captionAt(maxSteps), QString("The recording stops here, after 50 steps. ") +
                                                 (isEndless ? "The program runs on past its time limit."
                                                            : "A smaller input may fit whole."));
        // Every step on line 5 before the last has added 1.
        const auto added =
            std::ranges::count(std::span(replay.trace().steps).first(maxSteps), 5, &TraceStep::line);
        QCOMPARE_GE(added, 20);
        QCOMPARE(numbersAt(variableNamed(replay.trace(), "count"), maxSteps - 1),
                 QString::number(41 + added));
    }

    void aProgramOfNoProblemShowsItsGrid() {
        const QString program = "common_subsequence.py";
        if (!canRecord(program)) {
            QSKIP("needs Python");
        }
        const Replay replay = replayOf({.source = tracedProgram(program), .input = "cat chart\n"});
        QVERIFY(!replay.picture());
        QVERIFY(!replay.recording().verdict());
        const int last = replay.trace().lastStep();
        const TraceVariable& table = variableNamed(replay.trace(), "longest");
        QCOMPARE(table.shape.at(last).kind, ValueShape::Kind::Grid);
        QCOMPARE(numbersAt(table, table.firstStep()),
                 "0 0 0 0 0 0 | 0 0 0 0 0 0 | 0 0 0 0 0 0 | 0 0 0 0 0 0");
        QCOMPARE(numbersAt(table, last), "0 0 0 0 0 0 | 0 1 1 1 1 1 | 0 1 1 2 2 2 | 0 1 1 2 2 3");
        QCOMPARE(replay.captionAt(table.lastChangeBy(last)), "Line 6 sets longest[3][5] = 3.");
    }
};

const RegisteredTest<RecordingTest> recordingTest;
#include "recording_test.moc"
