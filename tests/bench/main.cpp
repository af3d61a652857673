#include "tests/bench/measure.h"

#include <QApplication>

/// Prints the table of docs/performance.md. Name `kernel`, `exports` or `frames` for only that part.
int main(int count, char** values) {
    using namespace stepboard::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, values);
    std::puts("| Work | Ours | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|");
    for (const auto& [name, measure] :
         {std::pair("kernel", &measureKernel), std::pair("exports", &measureExports),
          std::pair("frames", &measureFrames)}) {
        if (count == 1 || QApplication::arguments().contains(name)) {
            measure();
        }
    }
    return 0;
}
