#pragma once

#include "ui/run/program.h"
#include "ui/scene/problem_ui.h"

namespace stepboard {

/// What to record: a program, and an input with the problem that it is for.
struct RecordRequest {
    SourceFile source;
    std::string input{};
    const ProblemUi* problem = nullptr; ///< Null for a program of no problem.
    AnyInput parsed{};                  ///< The input, if it is valid for the problem. Otherwise empty.
    Method rules{};
    bool isConfined = true;
    std::optional<int> maxSteps{};  ///< By default, as many as the language keeps.
    bool keepsTracerOutput = false; ///< Whether to fill `Recording::tracerOutputs`.
};

/// One run under a tracer, in the form in which it can be stored.
struct TracerOutput {
    std::string input{};
    std::string stream{}; ///< What the tracer wrote. docs/tracing.md describes it.
    int maxSteps = 0;
    Run run{};
};

/// A program's recorded run on one input. It is immutable once it is made.
struct Recording {
    RecordRequest request;
    std::optional<QString> compileErrors{}; ///< Set only if it does not compile. There is then no run.
    /// Why the run has no steps although it ran, such as a missing debugger. Empty if it was traced.
    QString untracedBecause{};
    std::shared_ptr<const Trace> trace = std::make_shared<const Trace>();
    Run run{};              ///< If the recording was cut short, this is a second run, without the tracer.
    bool isPartial = false; ///< The program is still running.
    std::optional<Answer> expected{};
    RunReadings readings{};
    std::vector<TracerOutput> tracerOutputs{}; ///< That of this run, and then those of the probes.

    bool isTruncated() const {
        return !trace->reachedEnd && !isPartial && !compileErrors && untracedBecause.isEmpty();
    }
    /// Returns the verdict on the run, or none if there is no right answer to compare it with.
    std::optional<RunVerdict> verdict() const {
        return expected && !isPartial && !compileErrors ? std::optional(judgeRun(run, *expected))
                                                        : std::nullopt;
    }
};

/// Builds a program for its tracer, records it on the input, and finds its variables by recording it on the
/// problem's probes. Where it cannot be traced, it is run all the same. `onPartial`, if set, is called on
/// this thread with the steps so far, a few times a second. It fails only if the tools cannot build or start
/// the program, and may throw `Cancelled`.
Outcome<Recording> recordRun(const RecordRequest& request, const Progress& progress,
                             const std::function<void(Recording)>& onPartial = {});

/// Makes a recording again from its `tracerOutputs`, without running anything. There must be at least one. It
/// fails if their inputs are not valid for the problem.
Outcome<Recording> restoreRecording(const SourceFile& source, const ProblemUi& problem, const Method& rules,
                                    const std::vector<TracerOutput>& outputs);

/// Fails, with what to install, unless programs in this language can be traced here.
Outcome<> canTrace(const Language& language, const Progress& progress);

} // namespace stepboard
