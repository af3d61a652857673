#include "tests/bench/measure.h"
#include "tests/support/checking.h"

namespace stepboard::bench {
namespace {

/// Writes a class's programs. Each has a source of its own, so that no result can be shared.
void writeSnakeClass(const QTemporaryDir& folder, int students, const std::function<QString(int)>& endingOf,
                     const QByteArrayList& macros) {
    using namespace testing;
    for (int student = 0; student < students; ++student) {
        const QString ending = endingOf(student);
        const QByteArray source =
            ending == "cpp"
                ? programFor("snake", macros[student % macros.size()])
                : Listing::load(":/snake/listings/deque." + ending, {"head-first"}).fullSource().toUtf8();
        writeTestFile(folder.filePath(QString::number(10'301 + student) + '.' + ending),
                      source + (ending == "py" ? "\n# " : "\n// ") + QByteArray::number(student) + '\n');
    }
}

void gradeSnakeClass(const QTemporaryDir& folder, const QStringList& flags = {}) {
    QProcess process;
    process.start(STEPBOARD, QStringList{"grade", "snake", folder.path()} + flags);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        qFatal("the class was not marked");
    }
}

void measureMixedClass() {
    const QTemporaryDir folder;
    const QTemporaryDir saved;
    const auto endingOf = [](int student) {
        const QString unlessJava = student % 5 == 1 ? "py" : "cpp";
        return student % 15 == 0 ? "java" : unlessJava;
    };
    writeSnakeClass(folder, 30, endingOf,
                    {"", "TAIL", "AXES", "", "STOPS", "NO_WRAP", "LATE_CLOCK", "FEW_TURNS"});
    const auto withMarks = [&] { gradeSnakeClass(folder, {"--marks", saved.filePath("class.stepmarks")}); };
    const std::vector<double> times = mediansInTurn(1, {withMarks, [&] {
                                                            gradeSnakeClass(folder, {"--jobs", "1"});
                                                        }});
    reportAtMost("Marking 30 programs (22 C++, 6 Python, 2 Java) on two cores, against one by one", times[0],
                 times[1], 0.6);
    reportAtMost("Marking that class again unchanged, against its first marking",
                 median(5, [&](int) { withMarks(); }), times[0], 0.05);
}

void measureLargerClass() {
    const QTemporaryDir few;
    const QTemporaryDir many;
    // Of every three students, one is right in C++, one is wrong in C++, and one is right in Python.
    const auto endingOf = [](int student) { return student % 3 == 2 ? "py" : "cpp"; };
    writeSnakeClass(few, 3, endingOf, {"", "TAIL", ""});
    writeSnakeClass(many, 30, endingOf, {"", "TAIL", ""});
    reportAtMost("Marking 30 students, against 3 of the same mix",
                 median(1, [&](int) { gradeSnakeClass(many); }),
                 median(3, [&](int) { gradeSnakeClass(few); }), 12);
}

} // namespace

void measureMarking() {
    measureMixedClass();
    measureLargerClass();
}

} // namespace stepboard::bench
