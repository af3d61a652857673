#include "ui/files/messages.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/problems/problems.h"

namespace stepboard {
namespace {

QString linesText(const std::vector<Range>& runs) {
    constexpr int mostListed = 12;
    QStringList parts;
    for (const Range run : std::span(runs).first(std::min(mostListed, countOf(runs)))) {
        parts << (run.size() == 1 ? QString::number(run.low) : QString("%1–%2").arg(run.low).arg(run.high));
    }
    if (countOf(runs) > mostListed) {
        parts << "…";
    }
    return fill(runs.size() == 1 && runs.front().size() == 1 ? Text::tr("line %1") : Text::tr("lines %1"),
                parts.join(", "));
}

QString casesText(int count) {
    return counted(count, Text::tr("1 case"), Text::tr("%1 cases"));
}

QString rivalsText(const Reading& reading) {
    QStringList readings;
    for (const Interpretation& rival : reading.rivals) {
        readings << fill(rival.leadingCount ? Text::tr("%1 (%2 after a leading count)") : "%1 (%2)",
                         rival.problem->id(), casesText(rival.cases));
    }
    return fill(Text::tr("this reads both as %1 and as %2; choose the problem"), readings.front(),
                readings.back());
}

/// For the codes that speak of the text as a whole.
QString textSentence(const Diagnostic& fact, const Reading& reading) {
    switch (fact.code) {
    case Code::NoData:
        if (reading.source->text().empty()) {
            return Text::tr("the text is empty, and so holds no case");
        }
        return reading.source->container().isProgram
                   ? Text::tr("this program holds no case in its comments, strings or arrays")
                   : Text::tr("the text holds no case");
    case Code::TooLarge:
        return tooLarge();
    case Code::TooManyCases:
        return fill(Text::tr("a file may hold %1 cases, and another starts here"), fact.range.high);
    case Code::TwoReadings:
        return rivalsText(reading);
    case Code::Leftover:
        return fill(Text::tr("expected the end of the case, but found “%1”"), fact.found);
    case Code::CaseCountDiffers:
        return fill(Text::tr("expected %1, as this line announces, but found %2"), casesText(fact.announced),
                    fact.actual);
    case Code::UnusualLayout:
        return Text::tr("the lines are not laid out as the judge's are, so the numbers were read in order");
    case Code::LeadingCount:
        return fill(Text::tr("“%1” was read as the number of cases"), fact.found);
    case Code::BackToBack:
        return Text::tr("a new case starts here, with nothing to set it apart");
    case Code::BareAnswer:
        return fill(Text::tr("“%1” was read as the answer to the case above it"), fact.found);
    case Code::CommentedOut:
        return fill(Text::tr("skipped numbers that are commented out: %1"), linesText({fact.range}));
    case Code::StrayAnswer:
        return fact.found.empty() ? Text::tr("this answer has no case, and was ignored")
                                  : fill(Text::tr("%1 holds no plain answers, and was ignored"), fact.found);
    default:
        return {};
    }
}

/// For the codes that speak of a problem's fields.
QString fieldSentence(const Diagnostic& fact, const ProblemUi& problem) {
    if (fact.code == Code::BrokenRule || fact.code == Code::Quirk || fact.code == Code::NotALetter) {
        return problem.ownFault(fact);
    }
    const QString field =
        fact.subject.empty() ? Text::tr("the end of the case") : problem.fieldWords(fact.subject).name;
    const FieldWords list = fact.list.empty() ? FieldWords{} : problem.fieldWords(fact.list);
    const QString announced = counted(fact.announced, list.one, list.many);
    const QString found = fact.found.empty() ? Text::tr("nothing more") : fill("“%1”", fact.found);
    switch (fact.code) {
    case Code::NotANumber:
        return fill(Text::tr("expected %1, but found %2, which is no number"), field, found);
    case Code::NotWhole:
        return fill(Text::tr("expected %1, a whole number, but found %2"), field, found);
    case Code::OutOfRange:
        return fill(Text::tr("expected %1, from %2 to %3, but found %4"), field, fact.range.low,
                    fact.range.high, found);
    case Code::PastJudge:
        return fill(Text::tr("for %1 the judge allows %2 to %3, and this is %4"), field, fact.range.low,
                    fact.range.high, fact.found);
    case Code::LineTooLong:
        return fill(Text::tr("expected the line to end after %1, but found %2"), field, found);
    case Code::TooFewItems:
        return fill(fact.found.empty()
                        ? Text::tr("expected %2, as line %1 announced, but found only %3")
                        : Text::tr("expected %2, as line %1 announced, but found %3 and then %4"),
                    fact.announcedOnLine, announced, fact.actual, found);
    case Code::ExtraItem:
        return fill(Text::tr("expected %1, but found %2, %3; line %4 announced %5"), field, list.another,
                    found, fact.announcedOnLine, announced);
    case Code::UnequalLists:
        return fill(Text::tr("expected two lists of the same length, but they have %1 and %2"),
                    fact.announced, counted(fact.actual, list.one, list.many));
    case Code::WrongItemCount:
        return fill(Text::tr("expected %1, as line %2 announced, but this line has %3"), announced,
                    fact.announcedOnLine, fact.actual);
    default:
        return fill(Text::tr("expected %1, but found %2"), field, found);
    }
}

QString shortened(const Answer& answer) {
    constexpr int mostShown = 12;
    QStringList parts;
    for (const int value : std::span(answer).first(std::min(mostShown, countOf(answer)))) {
        parts << QString::number(value);
    }
    return parts.join(' ') + (countOf(answer) > mostShown ? " …" : "");
}

} // namespace

QString Message::withFile(const QString& name, const QString& prefix) const {
    const QString where = place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
    return name + where + ": " + prefix + text;
}

QString Message::withLine() const {
    return place.line > 0 ? fill(Text::tr("Line %1: %2."), place.line, text)
                          : text.left(1).toUpper() + text.mid(1) + '.';
}

Message describe(const Diagnostic& diagnostic, const Reading& reading) {
    const QString general = textSentence(diagnostic, reading);
    return {diagnostic.code == Code::NoData ? Place{} : diagnostic.place,
            general.isEmpty() ? fieldSentence(diagnostic, uiOf(*reading.problem)) : general};
}

QString summaryOf(const Reading& reading, bool byName) {
    const ProblemUi& problem = uiOf(*reading.problem);
    const QString name = byName || currentLanguage() != "en" ? problem.name() : problem.id();
    return !reading.isCounted ? fill(Text::tr("read as %1"), name)
                              : fill(Text::tr("read as %1, %2"), name, casesText(countOf(reading.cases)));
}

QString noSuchCase(int index, const Reading& reading) {
    return fill(Text::tr("there is no case %1: the cases run from 1 to %2"), index + 1, reading.cases.size());
}

std::vector<Message> notesOn(const Reading& reading, const InputFile& file) {
    std::vector<Message> notes;
    if (file.format.origin == Origin::JsonTests) {
        notes.push_back({{}, Text::tr("the tests were taken out of the JSON, and lines count in that text")});
    } else if (file.format.origin == Origin::WebPage || file.format.origin == Origin::Notebook) {
        notes.push_back({{}, Text::tr("the text was taken out of the file, and lines count in that text")});
    }
    if (!file.leftOut.isEmpty()) {
        constexpr int mostNamed = 8;
        notes.push_back({{},
                         fill(Text::tr("left out, for not being named like input1.txt or 1.in: %1"),
                              file.leftOut.mid(0, mostNamed).join(", ") +
                                  (file.leftOut.size() > mostNamed ? ", …" : ""))});
    }
    const bool isMadeUp = file.format.origin == Origin::JsonTests || file.format.origin == Origin::Folder;
    if (const std::vector<Range> skipped = reading.source->skippedLines(); !skipped.empty() && !isMadeUp) {
        notes.push_back({{}, fill(Text::tr("skipped as text: %1"), linesText(skipped))});
    }
    for (const Diagnostic& note : reading.notes) {
        notes.push_back(describe(note, reading));
    }
    return notes;
}

std::vector<AnswerCheck> checkStated(const Case& ofCase, const Answer& ours, const InputFile& file) {
    std::vector<AnswerCheck> checks;
    for (const StatedAnswer& stated : ofCase.stated) {
        const QString source = stated.line > 0 ? Text::tr("the stated answer")
                                               : fill(Text::tr("the answer in %1"), file.answersName);
        const auto differs = std::ranges::mismatch(stated.values, ours).in2;
        QString text = fill(Text::tr("%1, %2, agrees with ours"), source, shortened(stated.values));
        if (stated.values.size() == ours.size() && ours.size() > 1 && differs != ours.end()) {
            text = fill(Text::tr("%1 differs from ours, first at number %2, where ours is %3"), source,
                        differs - ours.begin() + 1, *differs);
        } else if (stated.values != ours) {
            text = fill(Text::tr("%1, %2, differs from ours, %3"), source, shortened(stated.values),
                        shortened(ours));
        }
        checks.push_back({stated.values == ours, {{stated.line, 1}, text}});
    }
    return checks;
}

} // namespace stepboard
