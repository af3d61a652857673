#include "tests/bench/measure.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

namespace stepboard::bench {

using namespace testing;

double peakMegabytes(const QStringList& arguments) {
    const Output output = execute("/usr/bin/time", QStringList{"-f", "%M", STEPBOARD} + arguments);
    return output.errors.trimmed().section('\n', -1).toDouble() * 1024 / 1e6;
}

void measureExports() {
    constexpr int runs = 41;

    const QTemporaryDir folder;
    const QString picture = folder.filePath("out.png");
    const auto running = [](const QString& program, const QStringList& arguments) -> std::function<void()> {
        return [=] {
            if (execute(program, arguments).status != 0) {
                qFatal("%s failed", qPrintable(program));
            }
        };
    };
    const auto exportOf = [&](const QString& name, const std::string& text) {
        return QStringList{"export", writeTestFile(folder.filePath(name), QByteArray::fromStdString(text)),
                           "-o", picture};
    };
    for (const ProblemUi* problem : problemUis()) {
        const Problem& engine = problem->engine();
        const std::string id(engine.id());
        const Generator& largest = *std::ranges::find(engine.generators(), "max", &Generator::kind);
        const int tenfold = 10 * largest.defaultSize;
        const std::string_view kind =
            largest.sizes.contains(tenfold) ? largest.kind : engine.generators().front().kind;
        const QStringList arguments = exportOf("tenfold", engine.write(generated(engine, kind, tenfold)));
        const std::vector<double> times = mediansInTurn(
            runs, {running(BARE_QT, {picture}),
                   running(STEPBOARD, exportOf("sample", problem->exampleText("sample-1"))),
                   running(STEPBOARD,
                           exportOf("largest", engine.write(generated(engine, "max", largest.defaultSize)))),
                   running(STEPBOARD, arguments)});
        reportAtMost("`export` of the " + id + " sample, against bare Qt", times[1], times[0], 2);
        reportAtMost("The judge's largest " + id + ", against its sample", times[2], times[1], 1.5);
        reportAtMost("Ten times that " + id + ", against its sample", times[3], times[1], 4);
        reportMemory("Its peak memory", peakMegabytes(arguments), 150);
    }
    const Problem& card = *findProblem("card");
    const QString cards = writeTestFile(folder.filePath("cards"),
                                        QByteArray::fromStdString(card.write(generated(card, "max", 2000))));
    for (const QString suffix : {"html", "pptx"}) {
        reportMemory(
            "Peak memory for 500 steps of 2,000 cards as " + suffix.toUpper().toStdString(),
            peakMegabytes({"export", cards, "--frames", "500", "-o", folder.filePath("out." + suffix)}), 150);
    }
    const QString ones = writeTestFile(folder.filePath("ones"), QByteArray("1\n").repeated(maxTextBytes / 2));
    reportMemory("Peak memory of `solve` on 64 MiB of `1` lines", peakMegabytes({"solve", ones}), 400);
}

} // namespace stepboard::bench
