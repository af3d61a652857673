#include "ui/replay/recorder.h"

#include "engine/trace/trace_reader.h"
#include "ui/base/text.h"
#include "ui/files/messages.h"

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
int reachFor(const RecordRequest& request) {
    constexpr int margin = 3;
    const AnyInput& input = request.parsed;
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
    TracerOutput output; ///< Its stream is empty unless the request keeps it.
};

TraceReader readerFor(const SourceFile& source, int maxSteps) {
    return {maxSteps, source.lineAt(source.text.size())};
}

TracedRun traceOnce(const Program& program, const RecordRequest& request, int maxSteps,
                    const Progress& progress, const std::function<void(const Trace&)>& onGrowth = {}) {
    TraceReader reader = readerFor(request.source, maxSteps);
    TracerOutput output{.input = request.input, .maxSteps = maxSteps};
    QDeadlineTimer nextReport(partialMilliseconds);
    const auto take = [&](std::string_view bytes) {
        reader.read(bytes);
        output.stream += request.keepsTracerOutput ? bytes : "";
        if (onGrowth && nextReport.hasExpired()) {
            onGrowth(reader.trace());
            nextReport.setRemainingTime(partialMilliseconds);
        }
        // After the last record, the program is left to end by itself, for its exit status.
        return !reader.hasStopped() || reader.trace().reachedEnd;
    };
    output.run = program.runTraced(request.input, maxSteps, reachFor(request), take, progress);
    return {std::make_shared<const Trace>(reader.finish(countOf(output.run.output))), std::move(output)};
}

RecordedRun recordedRunOf(const RecordRequest& request, const TracedRun& traced) {
    const Answer expected = request.problem->engine().answer(request.parsed, request.rules);
    return {request.parsed, traced.trace, judgeRun(traced.output.run, expected) == RunVerdict::Passed};
}

/// Records the program on the problem's probes, and finds its variables in those runs.
void addReadings(Recording& recording, const Program& program, const Progress& progress) {
    RecordRequest request = recording.request;
    std::vector<RecordedRun> probes;
    for (const AnyInput& input : request.problem->probeInputs()) {
        request.parsed = input;
        request.input = request.problem->engine().write(input);
        const TracedRun traced = traceOnce(program, request, maxProbeSteps, progress);
        probes.push_back(recordedRunOf(request, traced));
        if (request.keepsTracerOutput) {
            recording.tracerOutputs.push_back(traced.output);
        }
    }
    if (!probes.empty()) {
        recording.readings = request.problem->findReadings(probes, request.rules);
    }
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
    const TracedRun traced =
        traceOnce(program, request, request.maxSteps.value_or(source.language->maxTracedSteps), progress,
                  onPartial ? report : std::function<void(const Trace&)>());
    recording.trace = traced.trace;
    recording.run = traced.output.run;
    if (recording.trace->lastStep() == 0) {
        recording.untracedBecause = noLineMessage(toText(recording.run.errors));
    } else if (!request.parsed.isEmpty()) {
        report(*recording.trace);
        addReadings(recording, program, progress);
    }
    if (!recording.trace->reachedEnd) {
        runUntraced(recording, progress);
    }
    if (request.keepsTracerOutput && recording.untracedBecause.isEmpty()) {
        recording.tracerOutputs.insert(recording.tracerOutputs.begin(), traced.output)->run = recording.run;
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

Outcome<Recording> restoreRecording(const SourceFile& source, const ProblemUi& problem, const Method& rules,
                                    const std::vector<TracerOutput>& outputs) {
    std::vector<RecordedRun> runs;
    for (const TracerOutput& output : outputs) {
        const Outcome<AnyInput> input =
            readOneCase(std::make_shared<const std::string>(output.input), problem.engine());
        if (!input) {
            return input.error();
        }
        TraceReader reader = readerFor(source, output.maxSteps);
        reader.read(output.stream);
        const auto trace = std::make_shared<const Trace>(reader.finish(countOf(output.run.output)));
        runs.push_back(recordedRunOf({source, output.input, &problem, *input, rules}, {trace, output}));
    }
    const std::span<const RecordedRun> probes = std::span(runs).subspan(1);
    return Recording{.request = {source, outputs.front().input, &problem, runs.front().input, rules},
                     .trace = runs.front().trace,
                     .run = outputs.front().run,
                     .expected = problem.engine().answer(runs.front().input, rules),
                     .readings = probes.empty() ? RunReadings{} : problem.findReadings(probes, rules)};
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
