#include "app/input_report.h"

#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/files/no_case.h"
#include "ui/problems/problems.h"

namespace stepboard {
namespace {

/// Returns the advice that follows an error about the whole text.
QString adviceOn(const Reading& reading, const QString& path, const Problem* chosen) {
    if (reading.error->code != Code::NoData) {
        return reading.error->code == Code::TwoReadings ? " (--problem)" : "";
    }
    const ProblemUi* named = chosen ? &uiOf(*chosen) : problemNamedIn(path, reading.source->text());
    if (reading.source->container().isProgram) {
        return '\n' + fill(Text::tr("To check it: stepboard check %1 FILE"), named ? named->id() : "PROBLEM");
    }
    return '\n' + expectedLayouts(named);
}

} // namespace

Outcome<ReadFile> ReadFile::open(const QString& path, const OpenRequest& request, Checks checks) {
    Outcome<InputFile> file = loadInput(path);
    if (!file) {
        return file.error();
    }
    if (!file->fault.isEmpty()) {
        return about(path, {file->fault});
    }
    ReadFile result;
    result.name_ = displayName(path);
    result.file_ = std::move(*file);
    result.reading_ = readCases(result.file_, {request.problem, hintIn(path), checks.strict});
    const Reading& reading = result.reading_;
    if (reading.error) {
        return Failure{result.placed(*reading.error) + adviceOn(reading, path, request.problem)};
    }
    if (reading.detected) {
        printMessage(Message{{}, summaryOf(reading, false)}.withFile(result.name_));
    }
    for (const Message& message : notesOn(reading, result.file_)) {
        result.note(message);
    }
    if (const Outcome<> suits = checkMistake(result.problem(), request.view.base.settings); !suits) {
        return suits.error();
    }
    if (checks.caseExists && request.caseIndex >= countOf(reading.cases)) {
        const Diagnostic* error = reading.firstError();
        const Message missing{{}, noSuchCase(request.caseIndex, reading)};
        return Failure{error ? result.placed(*error) : result.placed(missing)};
    }
    return result;
}

const ProblemUi& ReadFile::problem() const {
    return uiOf(*reading_.problem);
}

bool ReadFile::report(const Case& ofCase) const {
    if (ofCase.error) {
        printMessage(placed(*ofCase.error));
        if (&ofCase == &reading_.cases.back() && file_.parts.empty() && isUnknownForm(reading_)) {
            printMessage(expectedLayouts(reading_.detected ? problemNamedIn(name_, reading_.source->text())
                                                           : &problem()));
        }
        return false;
    }
    for (const Diagnostic& diagnostic : ofCase.notes) {
        note(describe(diagnostic, reading_));
    }
    return true;
}

void ReadFile::reportAnswer(const Case& ofCase, const Answer& answer, const Method& method) const {
    for (const AnswerCheck& check : checkStated(ofCase, answer, file_)) {
        note(check.message);
    }
    if (const QString remark = problem().remark(ofCase.input, method); !remark.isEmpty()) {
        note({{reading_.source->lines()[ofCase.values.lines.low].number, 1}, remark});
    }
}

void ReadFile::note(const Message& message) const {
    printMessage(placed(message, Text::tr("note:") + ' '));
}

InputFile::Part ReadFile::partAt(int line) const {
    const auto after = std::ranges::lower_bound(file_.parts, line, {}, &InputFile::Part::linesAbove);
    return after == file_.parts.begin() ? InputFile::Part{name_} : after[-1];
}

QString ReadFile::placed(Message message, const QString& prefix) const {
    const InputFile::Part part = partAt(message.place.line);
    message.place.line -= part.linesAbove;
    return message.withFile(displayName(part.path), prefix);
}

QString ReadFile::placed(Diagnostic error) const {
    error.announcedOnLine -= partAt(error.announcedOnLine).linesAbove;
    return placed(describe(error, reading_));
}

} // namespace stepboard
