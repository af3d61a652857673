#include "app/input_reporter.h"

#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/files/no_case.h"
#include "ui/problems/problems.h"

namespace stepboard {
namespace {

/// Returns the advice that follows an error about the whole text.
QString adviceOn(const ParsedText& parsed, const QString& path, const Problem* chosen) {
    if (parsed.error->code != DiagnosticCode::NoData) {
        return parsed.error->code == DiagnosticCode::Ambiguous ? " (--problem)" : "";
    }
    const ProblemUi* named = chosen ? &uiOf(*chosen) : problemNamedIn(path, parsed.source->text());
    if (parsed.source->container().isProgram) {
        return '\n' + fill(Text::tr("To check it: stepboard check %1 FILE"), named ? named->id() : "PROBLEM");
    }
    return '\n' + expectedLayouts(named);
}

} // namespace

Outcome<InputReporter> InputReporter::open(const QString& path, const OpenRequest& request, Checks checks) {
    Outcome<InputFile> file = loadInput(path);
    if (!file) {
        return file.error();
    }
    if (!file->jsonError.isEmpty()) {
        return fileError(path, {file->jsonError});
    }
    InputReporter result;
    result.name_ = displayPath(path);
    result.file_ = std::move(*file);
    result.parsed_ = readCases(result.file_, {request.problem, normalizedFileName(path), checks.strict});
    const ParsedText& parsed = result.parsed_;
    if (parsed.error) {
        return Failure{result.withLocation(*parsed.error) + adviceOn(parsed, path, request.problem)};
    }
    if (parsed.isProblemDetected) {
        printMessage(InputMessage{{}, summaryOf(parsed, false)}.withFile(result.name_));
    }
    for (const InputMessage& message : notesOn(parsed, result.file_)) {
        result.printNote(message);
    }
    if (const Outcome<> suits = checkMistake(result.problem(), request.view.base.settings); !suits) {
        return suits.error();
    }
    if (checks.caseExists && request.caseIndex >= countOf(parsed.cases)) {
        const Diagnostic* error = parsed.firstError();
        const InputMessage missing{{}, noSuchCaseMessage(request.caseIndex, parsed)};
        return Failure{error ? result.withLocation(*error) : result.withLocation(missing)};
    }
    return result;
}

const ProblemUi& InputReporter::problem() const {
    return uiOf(*parsed_.problem);
}

bool InputReporter::reportCase(const Case& inputCase) const {
    if (inputCase.error) {
        printMessage(withLocation(*inputCase.error));
        if (&inputCase == &parsed_.cases.back() && file_.parts.empty() && isUnknownLayout(parsed_)) {
            printMessage(expectedLayouts(
                parsed_.isProblemDetected ? problemNamedIn(name_, parsed_.source->text()) : &problem()));
        }
        return false;
    }
    for (const Diagnostic& diagnostic : inputCase.notes) {
        printNote(describeDiagnostic(diagnostic, parsed_));
    }
    return true;
}

void InputReporter::reportAnswer(const Case& inputCase, const Answer& answer, const Method& method) const {
    for (const AnswerCheck& check : checkStatedAnswers(inputCase, answer, file_)) {
        printNote(check.message);
    }
    if (const QString remark = problem().answerNote(inputCase.input, method); !remark.isEmpty()) {
        printNote({{parsed_.source->lines()[inputCase.values.lines.low].number, 1}, remark});
    }
}

void InputReporter::printNote(const InputMessage& message) const {
    printMessage(withLocation(message, Text::tr("note:") + ' '));
}

InputFile::Part InputReporter::partAt(int line) const {
    const auto after = std::ranges::lower_bound(file_.parts, line, {}, &InputFile::Part::linesAbove);
    return after == file_.parts.begin() ? InputFile::Part{name_} : after[-1];
}

QString InputReporter::withLocation(InputMessage message, const QString& prefix) const {
    const InputFile::Part part = partAt(message.place.line);
    message.place.line -= part.linesAbove;
    return message.withFile(displayPath(part.path), prefix);
}

QString InputReporter::withLocation(Diagnostic error) const {
    error.declaredOnLine -= partAt(error.declaredOnLine).linesAbove;
    return withLocation(describeDiagnostic(error, parsed_));
}

} // namespace stepboard
