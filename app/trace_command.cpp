#include "app/check_flags.h"
#include "app/recording.h"
#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/check/verdict_text.h"

namespace stepboard {
namespace {

QString summaryOf(const Replay& replay) {
    const Recording& recording = replay.recording();
    const int last = replay.trace().lastStep();
    QStringList lines{fill(Text::tr("Steps recorded: %1."), last) + ' ' + replay.endingText()};
    if (replay.readingIndex() >= 0) {
        lines << recording.readings.all[replay.readingIndex()]->label() + '.';
    }
    if (const std::optional<RunDifference>& difference = replay.difference()) {
        lines << fill(Text::tr("It first differs at step %1, on line %2."), difference->step,
                      QString::number(replay.trace().steps[difference->step].line)) +
                     ' ' + difference->text();
    }
    lines << (recording.expected && recording.verdict() != RunVerdict::Passed
                  ? expectedAndGotText(
                        Trial{{}, {}, *recording.expected, recording.run, *recording.verdict()})
                  : fill(Text::tr("Output: %1"), abridgedOutput(recording.run.output)));
    return lines.join('\n') + '\n';
}

int runTrace(Arguments& arguments) {
    const QStringList operands = arguments.operands();
    const OpenRequest opening = hasNoProblem(arguments) ? OpenRequest{} : openRequestFrom(arguments);
    if (!Range{1, 2}.contains(operands.size())) {
        arguments.setError(Text::tr("expected a source file, and perhaps an input file"));
    }
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    const Outcome<ReplayPtr> replay = recordFile(operands[0], operands.value(1, "-"), opening, arguments);
    if (!replay) {
        return reportFailure(replay.error());
    }
    if (const std::optional<QString>& errors = (*replay)->recording().compileErrors) {
        printMessage(printable(*errors));
        return ProgramFailed;
    }
    if (arguments.has("json")) {
        printJson((*replay)->toJson());
    } else {
        print(summaryOf(**replay).toStdString());
    }
    return Success;
}

} // namespace

Command traceCommand() {
    const Flags own{
        {{"problem"},
         "PROBLEM|none",
         Text::tr("The problem, by default told from the input. With none, the input is any text")},
        {{"case"}, "N", Text::tr("The number of the case to use, counting from 1")},
        {{"json"}, {}, Text::tr("Print JSON, one object on each line")},
        noConfineFlag()};
    return {
        "trace",
        {"trace SOURCE [INPUT]"},
        Text::tr(
            "Record a program in C, C++, Python or Java line by line, and say where it first differs from "
            "the right run. It runs in a sandbox."),
        own + settingFlags(false),
        runTrace};
}

} // namespace stepboard
