#include "tests/bench/measure.h"
#include "tests/support/checking.h"

namespace stepboard::bench {

void measureMarking() {
    using namespace testing;
    const QTemporaryDir folder;
    const QByteArrayList macros{"", "TAIL", "AXES", "", "STOPS", "NO_WRAP", "LATE_CLOCK", "FEW_TURNS"};
    const auto listing = [](const QString& ending) {
        return Listing::load(":/snake/listings/deque." + ending, {"head-first"}).fullSource().toUtf8();
    };
    for (int student = 0; student < 30; ++student) {
        const QString unlessJava = student % 5 == 1 ? "py" : "cpp";
        const QString ending = student % 15 == 0 ? "java" : unlessJava;
        writeTestFile(folder.filePath(fill("%1.%2", student, ending)),
                      ending == "cpp" ? programFor("snake", macros[student % macros.size()])
                                      : listing(ending));
    }
    const auto grade = [&](const QStringList& flags) {
        QProcess process;
        process.start(STEPBOARD, QStringList{"grade", "snake", folder.path()} + flags);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            qFatal("the class was not marked");
        }
    };
    const std::vector<double> times = mediansInTurn(1, {[&] { grade({}); }, [&] { grade({"--jobs", "1"}); }});
    reportAtMost("Marking 30 programs (22 C++, 6 Python, 2 Java) on two cores, against one by one", times[0],
                 times[1], 0.6);
}

} // namespace stepboard::bench
