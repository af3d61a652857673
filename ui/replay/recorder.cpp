#include "ui/replay/recorder.h"

#include "engine/trace/trace_reader.h"
#include "ui/base/text.h"

#include <QDeadlineTimer>

namespace stepboard {
namespace {

/// A tracer slows a program down by far more than any limit of the judge allows for.
constexpr double tracedSeconds = 40;
constexpr int tracedMegabytes = 1536;
constexpr int maxReach = 104;
constexpr int maxProbeSteps = 4000;
constexpr int partialMilliseconds = 300;

/// Returns how far into its arrays a program for this input may go, with a margin for a wall or a shift.
int reachFor(const RecordRequest& request, const AnyInput& input) {
    constexpr int margin = 3;
    return input.isEmpty() || request.problem->probeInputs().empty()
               ? maxReach
               : std::min(request.problem->engine().checking().sizeOf(input) + margin, maxReach);
}

RunLimits limitsFor(const RecordRequest& request) {
    return {.isConfined = request.isConfined,
            .judge = request.problem ? request.problem->engine().checking().limits() : JudgeLimits{}};
}

struct TracedRun {
    std::shared_ptr<const Trace> trace;
    Run run;
};

TracedRun traceOnce(const Program& program, const std::string& input, int maxSteps, int reach,
                    const Progress& progress, const std::function<void(const Trace&)>& onGrowth = {}) {
    TraceReader reader(maxSteps, program.source().lineAt(program.source().text.size()));
    QDeadlineTimer nextReport(partialMilliseconds);
    const auto take = [&](std::string_view bytes) {
        reader.read(bytes);
        if (onGrowth && nextReport.hasExpired()) {
            onGrowth(reader.trace());
            nextReport.setRemainingTime(partialMilliseconds);
        }
        // After the last record, the program is left to end by itself, for its exit status.
        return !reader.hasStopped() || reader.trace().reachedEnd;
    };
    Run run = program.runTraced(input, maxSteps, reach, take, progress);
    return {std::make_shared<const Trace>(reader.finish(countOf(run.output))), std::move(run)};
}

RunReadings readingsOf(const Program& program, const RecordRequest& request, const Progress& progress) {
    const Problem& problem = request.problem->engine();
    std::vector<RecordedRun> probes;
    for (const AnyInput& input : request.problem->probeInputs()) {
        const auto [trace, run] =
            traceOnce(program, problem.write(input), maxProbeSteps, reachFor(request, input), progress);
        probes.push_back(
            {input, trace, judgeRun(run, problem.answer(input, request.rules)) == RunVerdict::Passed});
    }
    return probes.empty() ? RunReadings{} : request.problem->findReadings(probes, request.rules);
}

QString noLineMessage(const QString& errors) {
    return fill(Text::tr("the tracer recorded no line. %1"), printable(errors).simplified().left(300));
}

void runUntraced(Recording& recording, const Progress& progress) {
    const Program program(recording.request.source, limitsFor(recording.request), progress);
    if (program.compiles()) {
        recording.run = program.run(recording.request.input, progress);
    } else {
        recording.compileErrors = program.compilerOutput();
    }
}

void runTraced(Recording& recording, const Progress& progress,
               const std::function<void(Recording)>& onPartial) {
    const RecordRequest& request = recording.request;
    SourceFile source = request.source;
    source.language = source.language->tracedVariant;
    const Program program(source, {tracedSeconds, tracedMegabytes, request.isConfined}, progress);
    if (!program.compiles()) {
        // The fault may be in what the tracer adds, so only the usual build can tell a compile error.
        runUntraced(recording, progress);
        recording.untracedBecause =
            recording.compileErrors ? QString() : noLineMessage(program.compilerOutput());
        return;
    }
    const auto report = [&](const Trace& soFar) {
        if (onPartial) {
            onPartial({.request = request, .trace = std::make_shared<const Trace>(soFar), .isPartial = true});
        }
    };
    TracedRun traced =
        traceOnce(program, request.input, request.maxSteps.value_or(source.language->maxTracedSteps),
                  reachFor(request, request.parsed), progress,
                  onPartial ? report : std::function<void(const Trace&)>());
    recording.trace = traced.trace;
    recording.run = std::move(traced.run);
    if (recording.trace->lastStep() == 0) {
        recording.untracedBecause = noLineMessage(toText(recording.run.errors));
    } else if (!request.parsed.isEmpty()) {
        report(*recording.trace);
        recording.readings = readingsOf(program, request, progress);
    }
    if (!recording.trace->reachedEnd) {
        runUntraced(recording, progress);
    }
}

} // namespace

Outcome<> canTrace(const Language& language, const Progress& progress) {
    if (!language.tracedVariant) {
        return Failure{Text::tr("only programs in Python, C, C++ and Java can be replayed")};
    }
    for (const ToolSpec& tool : language.tracedVariant->tools) {
        if (!findTools({tool}, progress)) {
            return Failure{fill(Text::tr("to replay this program, install %1"), packageFor(tool)),
                           Failure::Kind::System};
        }
    }
    return Done{};
}

Outcome<Recording> recordRun(const RecordRequest& request, const Progress& progress,
                             const std::function<void(Recording)>& onPartial) {
    Recording recording{request};
    if (!request.parsed.isEmpty()) {
        recording.expected = request.problem->engine().answer(request.parsed, request.rules);
    }
    try {
        if (const Outcome<> possible = canTrace(*request.source.language, progress)) {
            runTraced(recording, progress, onPartial);
        } else {
            recording.untracedBecause = possible.error().message;
            runUntraced(recording, progress);
        }
    } catch (const CannotRun& stop) {
        return stop.failure;
    }
    return recording;
}

} // namespace stepboard
