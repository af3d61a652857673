#include "tests/bench/measure.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

namespace stepboard::bench {

using namespace testing;

void measureExports() {
    constexpr int runs = 11;
    constexpr double mostMegabytes = 150;
    const QTemporaryDir folder;
    const QString picture = folder.filePath("out.png");
    const auto timeOf = [&](const QString& program, const QStringList& arguments) {
        return median(runs, [&](int) {
            if (execute(program, arguments).status != 0) {
                qFatal("%s failed", qPrintable(program));
            }
        });
    };
    const double bare = timeOf(BARE_QT, {picture});
    for (const ProblemUi* problem : problemUis()) {
        const Problem& engine = problem->engine();
        const std::string id(engine.id());
        const Generator& largest = *std::ranges::find(engine.generators(), "max", &Generator::kind);
        const int tenfold = 10 * largest.defaultSize;
        const QStringList arguments{"export", folder.filePath("input"), "-o", picture};
        const auto exportTime = [&](const std::string& text) {
            written(arguments[1], QByteArray::fromStdString(text));
            return timeOf(STEPBOARD, arguments);
        };
        const double sample = exportTime(problem->exampleText("sample-1"));
        reportAtMost("`export` of the " + id + " sample, against bare Qt", sample, bare, 2);
        reportAtMost("The judge's largest " + id + ", against its sample",
                     exportTime(engine.write(generated(engine, "max", largest.defaultSize))), sample, 1.5);
        const std::string_view kind =
            largest.sizes.contains(tenfold) ? largest.kind : engine.generators().front().kind;
        reportAtMost("Ten times that " + id + ", against its sample",
                     exportTime(engine.write(generated(engine, kind, tenfold))), sample, 4);
        const double megabytes = execute("/usr/bin/time", QStringList{"-f", "%M", STEPBOARD} + arguments)
                                     .errors.trimmed()
                                     .section('\n', -1)
                                     .toDouble() *
                                 1024 / 1e6;
        std::printf("| Its peak memory | %.0f MB | | | at most %g MB | %s |\n", megabytes, mostMegabytes,
                    megabytes > 0 && megabytes <= mostMegabytes ? "met" : "MISSED");
    }
}

} // namespace stepboard::bench
