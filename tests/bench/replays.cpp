#include "tests/bench/measure.h"
#include "tests/support/checking.h"
#include "ui/check/check_result.h"
#include "ui/replay/replay_page.h"

#include <QPainter>

namespace stepboard::bench {
namespace {

void measureLongReplay() {
    const QTemporaryDir folder;
    const QString path = FIXTURES "/programs/long_grid.py";
    const auto replay = std::make_shared<const Replay>(*recordRun({*SourceFile::load(path)}, Progress()));
    const int last = replay->trace().lastStep();
    const std::string run =
        "a replay of " + QLocale(QLocale::English).toString(last).toStdString() + " steps over 100²";
    reportMemory("Peak memory for " + run,
                 peakMegabytes({"trace", path, testing::writeTestFile(folder.filePath("in.txt"), "0\n"),
                                "--problem", "none"}),
                 150);

    QImage screen(slideSize, QImage::Format_RGB32);
    const FigurePtr page = makeReplayPage(replay);
    const auto draw = [&](int step) {
        QPainter painter(&screen);
        render(painter, screen.size(), *page, {.position = {.step = step}}, lightTheme(), {Medium::Screen});
    };
    const FrameTimes frame = timeFrames([&](double share) { draw(static_cast<int>(share * last)); });
    reportAtMost("A frame of " + run + ", against `QTableView`", frame.ours, frame.tableView, 0.5);
    const std::vector<double> seeks = mediansInTurn(30, {[&] { draw(last - 1); }, [&] { draw(last / 100); }});
    reportAtMost("Seeking to the end of that replay, against an early step", seeks[0], seeks[1], 2);
}

void measureRecording(const QString& extension) {
    const ProblemUi* card = findProblemUi("card");
    const QTemporaryDir folder;
    const QByteArray source = Listing::load(":/card/listings/table." + extension, {}).fullSource().toUtf8();
    const CheckRequest request{
        .problem = card, .source = testing::writeTestFile(folder.filePath("Main." + extension), source)};
    const AnyInput input = card->engine().checking().samples().front();
    const RecordRequest recording{*SourceFile::load(request.source), card->engine().write(input), card,
                                  input};
    const auto record = [&] {
        if (const Outcome<Recording> made = recordRun(recording, Progress());
            !made || !made->readings.isSure) {
            qFatal("the table was not found");
        }
    };
    const auto check = [&] {
        if (!checkProgram(request, Progress())) {
            qFatal("the program was not checked");
        }
    };
    const std::vector<double> times = mediansInTurn(3, {record, check});
    reportAtMost("Recording a ." + extension.toStdString() +
                     " program and finding its table, against a passing check",
                 times[0], times[1], 1);
}

} // namespace

void measureReplays() {
    measureLongReplay();
    for (const char* extension : {"py", "cpp", "java"}) {
        measureRecording(extension);
    }
}

} // namespace stepboard::bench
