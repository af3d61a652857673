#pragma once

#include "tests/support/scenes.h"
#include "ui/replay/replay.h"

#include <QTest>

namespace stepboard::testing {

/// A bug, as a replacement in a program's text.
struct SourceChange {
    QString from{};
    QString to{};
};

/// Returns a program of `fixtures/programs/traced`. Throws unless the text to change occurs exactly once.
inline SourceFile tracedProgram(const QString& name, const SourceChange& change = {}) {
    QString text = QString::fromUtf8(contentsOf(FIXTURES "/programs/traced/" + name + ".txt"));
    if (text.isEmpty() || (!change.from.isEmpty() && text.count(change.from) != 1)) {
        throw std::invalid_argument("cannot read or change " + name.toStdString());
    }
    return {name, change.from.isEmpty() ? text : text.replace(change.from, change.to), languageOf(name)};
}

/// Returns whether the tools are installed that record a file of this name.
inline bool canRecord(const QString& name) {
    return static_cast<bool>(canTrace(*languageOf(name), {}));
}

/// Records a run without the sandbox. Throws if the program does not compile, or leaves no trace.
inline Replay replayOf(RecordRequest request) {
    request.isConfined = false;
    const Outcome<Recording> recording = recordRun(request, {});
    const QString trouble =
        recording ? recording->compileErrors.value_or(recording->untracedBecause) : recording.error().message;
    if (!recording || !trouble.isEmpty()) {
        throw std::runtime_error(trouble.toStdString());
    }
    return Replay(*recording);
}

/// Records a run on a problem's input, which has slashes for line breaks.
inline Replay replayOnProblem(const SourceFile& source, const std::string& slashed,
                              std::optional<int> maxSteps = {}) {
    return replayOf({.source = source,
                     .input = lines(slashed),
                     .problem = &uiOf(*readText(lines(slashed)).problem),
                     .parsed = anyInputOf(slashed),
                     .maxSteps = maxSteps});
}

} // namespace stepboard::testing
