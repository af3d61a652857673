#include "app/check_flags.h"
#include "app/qt_start.h"
#include "ui/base/text.h"
#include "ui/check/account.h"
#include "ui/check/confinement.h"
#include "ui/check/feedback.h"
#include "ui/check/mark_sheet.h"
#include "ui/files/saving.h"

namespace stepboard {
namespace {

void printMarks(const Roster& roster, const CheckRequest& request, bool asJson) {
    if (!asJson) {
        print(plainMarksOf(roster, request).toStdString());
        return;
    }
    for (const Mark& mark : roster.marks) {
        printJson(mark.result() ? toJson(*mark.result())
                                : QJsonObject{{"file", mark.file},
                                              {"problem", request.problem->id()},
                                              {"error", mark.outcome->error().message}});
    }
    if (!roster.skipped.isEmpty()) {
        printMessage(skippedIn(roster));
    }
}

/// One failure does not keep the rest from being written.
int writeFiles(const Roster& roster, const CheckRequest& request, const Arguments& arguments) {
    int status = Success;
    const auto report = [&](const Outcome<>& outcome) { status = outcome ? status : fail(outcome.error()); };
    if (arguments.has("csv")) {
        report(saveAtomically(arguments.text("csv"), csvOf(roster, request)));
    }
    if (arguments.has("feedback")) {
        const auto application = startOffscreen();
        warnIfHangulIsMissing();
        report(writeFeedback(roster, arguments.text("feedback"), interruptibleProgress()));
    }
    for (const Mark& mark : roster.marks) {
        if (!mark.result()) {
            report(Failure{printable(mark.file) + ": " + mark.finding(), Failure::Kind::System});
        }
    }
    return status;
}

int runGrade(Arguments& arguments) {
    CheckRequest request = checkRequestFrom(arguments);
    request.terms.isConfined = !arguments.has("no-confine");
    const int jobs = arguments.number("jobs", {1, 256}).value_or(usualJobs());
    if (arguments.operands().size() != 2) {
        arguments.refuse(Text::tr("expected a problem and one folder"));
    }
    if (!arguments.fault().isEmpty()) {
        return failUsage(arguments);
    }
    Outcome<Roster> roster = Roster::of(arguments.operands().back());
    if (!roster) {
        return fail(roster.error());
    }
    if (const Outcome<> guard = request.terms.isConfined ? canConfine() : Done{}; !guard) {
        printMessage("stepboard: " + guard.error().message);
        return fail({Text::tr("To run them with your own rights, add --no-confine."), Failure::Kind::System});
    }
    {
        const ProgressLine line(interruptibleProgress());
        checkAll(
            *roster, request, jobs, interruptibleProgress(),
            [&](int index, const Outcome<CheckResult>& outcome) { roster->marks[index].outcome = outcome; });
    }
    printMarks(*roster, request, arguments.has("json"));
    return writeFiles(*roster, request, arguments);
}

} // namespace

Command gradeCommand() {
    return {
        "grade",
        {"grade PROBLEM FOLDER"},
        Text::tr("Check every program in a folder and below it, each confined, and print the marks."),
        Flags{{{"csv"}, "FILE", Text::tr("Write the marks to this file too")},
              {{"feedback"}, "FOLDER", Text::tr("Write a page for each student into this folder")},
              {{"jobs"}, "N", Text::tr("How many are checked at once (default: one more than the cores)")},
              {{"no-confine"}, {}, Text::tr("Run the programs with your own rights")}} +
            checkFlags(),
        runGrade};
}

} // namespace stepboard
