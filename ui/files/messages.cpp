#include "ui/files/messages.h"

#include "engine/problems.h"
#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/problems/problems.h"

namespace stepboard {
namespace {

QString linesText(const std::vector<Range>& runs) {
    constexpr int maxListed = 12;
    QStringList parts;
    for (const Range run : std::span(runs).first(std::min(maxListed, countOf(runs)))) {
        parts << (run.size() == 1 ? QString::number(run.low) : QString("%1–%2").arg(run.low).arg(run.high));
    }
    if (countOf(runs) > maxListed) {
        parts << "…";
    }
    return fill(runs.size() == 1 && runs.front().size() == 1 ? Text::tr("line %1") : Text::tr("lines %1"),
                parts.join(", "));
}

QString casesText(int count) {
    return singularOrPlural(count, Text::tr("1 case"), Text::tr("%1 cases"));
}

QString ambiguityText(const ParsedText& parsed) {
    QStringList readings;
    for (const Interpretation& rival : parsed.interpretations) {
        readings << fill(rival.leadingCount ? Text::tr("%1 (%2 after a leading count)") : "%1 (%2)",
                         rival.problem->id(), casesText(rival.cases));
    }
    return fill(Text::tr("this input can be read both as %1 and as %2; choose the problem"), readings.front(),
                readings.back());
}

/// For the codes that speak of the text as a whole.
QString textSentence(const Diagnostic& fact, const ParsedText& parsed) {
    switch (fact.code) {
    case DiagnosticCode::NoData:
        if (parsed.source->text().empty()) {
            return Text::tr("no case was found: the text is empty");
        }
        return parsed.source->container().isProgram
                   ? Text::tr("no case was found in this program's comments, strings or arrays")
                   : Text::tr("no case was found in the text");
    case DiagnosticCode::TooLarge:
        return tooLargeMessage();
    case DiagnosticCode::TooManyCases:
        return fill(Text::tr("a file can have at most %1 cases, and another starts here"), fact.range.high);
    case DiagnosticCode::Ambiguous:
        return ambiguityText(parsed);
    case DiagnosticCode::Leftover:
        return fill(Text::tr("expected the end of the case, but found “%1”"), fact.found);
    case DiagnosticCode::CaseCountDiffers:
        return fill(Text::tr("expected %1, as this line says, but found %2"), casesText(fact.declaredCount),
                    fact.actual);
    case DiagnosticCode::UnusualLayout:
        return Text::tr(
            "the lines do not follow the problem's input format, so the numbers were read in order");
    case DiagnosticCode::LeadingCount:
        return fill(Text::tr("“%1” was read as the number of cases"), fact.found);
    case DiagnosticCode::BackToBack:
        return Text::tr("a new case starts here, with no separator before it");
    case DiagnosticCode::UnlabelledAnswer:
        return fill(Text::tr("“%1” was read as the answer to the case above it"), fact.found);
    case DiagnosticCode::CommentedOut:
        return fill(Text::tr("skipped numbers that are commented out: %1"), linesText({fact.range}));
    case DiagnosticCode::StrayAnswer:
        return fact.found.empty() ? Text::tr("this answer has no case, and was ignored")
                                  : fill(Text::tr("%1 has no readable answers, and was ignored"), fact.found);
    default:
        return {};
    }
}

/// For the codes that speak of a problem's fields.
QString fieldSentence(const Diagnostic& fact, const ProblemUi& problem) {
    if (fact.code == DiagnosticCode::BrokenRule || fact.code == DiagnosticCode::Quirk ||
        fact.code == DiagnosticCode::NotALetter) {
        return problem.ownErrorText(fact);
    }
    const QString field =
        fact.subject.empty() ? Text::tr("the end of the case") : problem.fieldNames(fact.subject).name;
    const FieldNames list = fact.list.empty() ? FieldNames{} : problem.fieldNames(fact.list);
    const QString announced = singularOrPlural(fact.declaredCount, list.one, list.many);
    const QString found = fact.found.empty() ? Text::tr("nothing more") : fill("“%1”", fact.found);
    switch (fact.code) {
    case DiagnosticCode::NotANumber:
        return fill(Text::tr("expected %1, but found %2, which is not a number"), field, found);
    case DiagnosticCode::NotAnInteger:
        return fill(Text::tr("expected %1, a whole number, but found %2"), field, found);
    case DiagnosticCode::OutOfRange:
        return fill(Text::tr("expected %1, from %2 to %3, but found %4"), field, fact.range.low,
                    fact.range.high, found);
    case DiagnosticCode::BeyondJudgeLimits:
        return fill(Text::tr("for %1 the judge allows %2 to %3, and this is %4"), field, fact.range.low,
                    fact.range.high, fact.found);
    case DiagnosticCode::LineTooLong:
        return fill(Text::tr("expected the line to end after %1, but found %2"), field, found);
    case DiagnosticCode::TooFewItems:
        return fill(fact.found.empty() ? Text::tr("expected %2, as line %1 says, but found only %3")
                                       : Text::tr("expected %2, as line %1 says, but found %3 and then %4"),
                    fact.declaredOnLine, announced, fact.actual, found);
    case DiagnosticCode::ExtraItem:
        return fill(Text::tr("expected %1, but found %2, %3; line %4 says %5"), field, list.another, found,
                    fact.declaredOnLine, announced);
    case DiagnosticCode::UnequalLists:
        return fill(Text::tr("expected two lists of the same length, but they have %1 and %2"),
                    fact.declaredCount, singularOrPlural(fact.actual, list.one, list.many));
    case DiagnosticCode::WrongItemCount:
        return fill(Text::tr("expected %1, as line %2 says, but this line has %3"), announced,
                    fact.declaredOnLine, fact.actual);
    default:
        return fill(Text::tr("expected %1, but found %2"), field, found);
    }
}

QString shortened(const Answer& answer) {
    constexpr int maxShown = 12;
    QStringList parts;
    for (const int value : std::span(answer).first(std::min(maxShown, countOf(answer)))) {
        parts << QString::number(value);
    }
    return parts.join(' ') + (countOf(answer) > maxShown ? " …" : "");
}

} // namespace

QString InputMessage::withFile(const QString& name, const QString& prefix) const {
    const QString where = place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
    return name + where + ": " + prefix + text;
}

QString InputMessage::withLine() const {
    return place.line > 0 ? fill(Text::tr("Line %1: %2."), place.line, text)
                          : text.left(1).toUpper() + text.mid(1) + '.';
}

InputMessage describeDiagnostic(const Diagnostic& diagnostic, const ParsedText& parsed) {
    const QString general = textSentence(diagnostic, parsed);
    return {diagnostic.code == DiagnosticCode::NoData ? TextPosition{} : diagnostic.position,
            general.isEmpty() ? fieldSentence(diagnostic, uiOf(*parsed.problem)) : general};
}

QString summaryOf(const ParsedText& parsed, bool byName) {
    const ProblemUi& problem = uiOf(*parsed.problem);
    const QString name = byName || currentLanguage() != "en" ? problem.name() : problem.id();
    return !parsed.isCaseCountCertain
               ? fill(Text::tr("read as %1"), name)
               : fill(Text::tr("read as %1, %2"), name, casesText(countOf(parsed.cases)));
}

QString noSuchCaseMessage(int index, const ParsedText& parsed) {
    return fill(Text::tr("there is no case %1: the cases run from 1 to %2"), index + 1, parsed.cases.size());
}

std::vector<InputMessage> notesOn(const ParsedText& parsed, const InputFile& file) {
    std::vector<InputMessage> notes;
    if (file.format.origin == TextOrigin::JsonTests) {
        notes.push_back(
            {{},
             Text::tr("the tests were extracted from the JSON; line numbers refer to the extracted text")});
    } else if (file.format.origin == TextOrigin::WebPage || file.format.origin == TextOrigin::Notebook) {
        notes.push_back(
            {{}, Text::tr("the text was extracted from the file; line numbers refer to the extracted text")});
    }
    if (!file.skippedFiles.isEmpty()) {
        constexpr int maxNamed = 8;
        notes.push_back({{},
                         fill(Text::tr("skipped, because the name is not like input1.txt or 1.in: %1"),
                              file.skippedFiles.mid(0, maxNamed).join(", ") +
                                  (file.skippedFiles.size() > maxNamed ? ", …" : ""))});
    }
    const bool isMadeUp =
        file.format.origin == TextOrigin::JsonTests || file.format.origin == TextOrigin::Folder;
    if (const std::vector<Range> skipped = parsed.source->skippedLines(); !skipped.empty() && !isMadeUp) {
        notes.push_back({{}, fill(Text::tr("skipped as text: %1"), linesText(skipped))});
    }
    for (const Diagnostic& note : parsed.notes) {
        notes.push_back(describeDiagnostic(note, parsed));
    }
    return notes;
}

std::vector<AnswerCheck> checkStatedAnswers(const Case& inputCase, const Answer& ours,
                                            const InputFile& file) {
    std::vector<AnswerCheck> checks;
    for (const StatedAnswer& stated : inputCase.statedAnswers) {
        const QString source = stated.line > 0 ? Text::tr("the stated answer")
                                               : fill(Text::tr("the answer in %1"), file.answerFileName);
        const auto differs = std::ranges::mismatch(stated.values, ours).in2;
        QString text =
            fill(Text::tr("%1, %2, matches the computed answer"), source, shortened(stated.values));
        if (stated.values.size() == ours.size() && ours.size() > 1 && differs != ours.end()) {
            text = fill(Text::tr("%1 differs from the computed answer, first at number %2, where the "
                                 "computed value is %3"),
                        source, differs - ours.begin() + 1, *differs);
        } else if (stated.values != ours) {
            text = fill(Text::tr("%1, %2, differs from the computed answer, %3"), source,
                        shortened(stated.values), shortened(ours));
        }
        checks.push_back({stated.values == ours, {{stated.line, 1}, text}});
    }
    return checks;
}

Outcome<AnyInput> readOneCase(const std::shared_ptr<const std::string>& text, const Problem& problem) {
    const ParsedText result = read(text, problems(), {&problem});
    if (const Diagnostic* error = result.firstError()) {
        return Failure{describeDiagnostic(*error, result).withFile("input")};
    }
    if (result.cases.size() != 1) {
        return Failure{"input: " +
                       expectedButFound(Text::tr("1 case"), formatThousands(countOf(result.cases)))};
    }
    return result.cases.front().input;
}

} // namespace stepboard
