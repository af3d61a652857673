#include "tests/bench/measure.h"
#include "ui/base/platform/platform.h"

#include <QApplication>

/// Prints the table of docs/performance.md. Name one of its parts for only that.
int main(int count, char** values) {
    using namespace stepboard::bench;
    stepboard::platform::prepareThreads();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, values);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::puts("| Work | Ours | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|");
    for (const auto& [name, measure] :
         {std::pair("kernel", &measureKernel), std::pair("reading", &measureReading),
          std::pair("exports", &measureExports), std::pair("frames", &measureFrames),
          std::pair("stalls", &measureStalls), std::pair("lessons", &measureLessons),
          std::pair("marking", &measureMarking), std::pair("replays", &measureReplays)}) {
        if (count == 1 || QApplication::arguments().contains(name)) {
            measure();
        }
    }
    return 0;
}
