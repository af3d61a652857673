#include "app/check_flags.h"
#include "app/qt_start.h"
#include "ui/base/text.h"
#include "ui/check/feedback.h"
#include "ui/check/marks_text.h"
#include "ui/check/result_json.h"
#include "ui/files/saving.h"

#include <cstdio>

namespace stepboard {
namespace {

void printMarks(const Roster& roster, const CheckRequest& request, bool asJson) {
    if (!asJson) {
        print(marksAsPlainText(roster, request).toStdString());
        return;
    }
    for (const Submission& mark : roster.submissions) {
        printJson(mark.result() ? toJson(*mark.result())
                                : QJsonObject{{"file", mark.file},
                                              {"problem", request.problem->id()},
                                              {"error", mark.outcome->error().message}});
    }
    if (!roster.skipped.isEmpty()) {
        printMessage(skippedFilesNote(roster));
    }
}

/// One failure does not keep the rest from being written.
int writeFiles(const Roster& roster, const CheckRequest& request, const Arguments& arguments) {
    int status = Success;
    const auto report = [&](const Outcome<>& outcome) {
        status = outcome ? status : reportFailure(outcome.error());
    };
    if (arguments.has("csv")) {
        report(saveAtomically(arguments.text("csv"), marksAsCsv(roster, request)));
    }
    if (arguments.has("feedback")) {
        const auto application = startOffscreen();
        warnIfHangulIsMissing();
        report(
            writeFeedback(roster, arguments.text("feedback"), {})); // An interruption does not cut it short.
    }
    for (const Submission& mark : roster.submissions) {
        if (!mark.result()) {
            report(Failure{printable(mark.file) + ": " + mark.summaryLine(), Failure::Kind::System});
        }
    }
    return status;
}

/// Returns false if it was interrupted. Each program that it did not get to then says so.
bool markUntilInterrupted(Roster& roster, const CheckRequest& request, int jobs) {
    try {
        const ProgressLine line(interruptibleProgress());
        checkAll(roster, request, jobs, interruptibleProgress(),
                 [&](int index, const Outcome<CheckResult>& outcome) {
                     roster.submissions[index].outcome = outcome;
                 });
        return true;
    } catch (const Cancelled&) {
        for (Submission& mark : roster.submissions) {
            mark.outcome = mark.outcome.value_or(Failure{Text::tr("grading was interrupted")});
        }
        return false;
    }
}

int runGrade(Arguments& arguments) {
    CheckRequest request = checkRequestFrom(arguments);
    const int jobs = arguments.number("jobs", {1, 256}).value_or(defaultJobCount());
    if (arguments.operands().size() != 2) {
        arguments.setError(Text::tr("expected a problem and one folder"));
    }
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    Outcome<Roster> roster = Roster::fromFolder(arguments.operands().back());
    if (!roster) {
        return reportFailure(roster.error());
    }
    if (const Outcome<> confined = checkConfinement(request); !confined) {
        return reportFailure(confined.error());
    }
    const auto sources = mapToList<QStringList>(
        roster->submissions, [&](const Submission& mark) { return roster->folder + '/' + mark.file; });
    if (const Outcome<> apart = checkNotAnInput({arguments.text("csv")}, sources); !apart) {
        return reportFailure(apart.error());
    }
    const bool isComplete = markUntilInterrupted(*roster, request, jobs);
    printMarks(*roster, request, arguments.has("json"));
    const int status = writeFiles(*roster, request, arguments);
    if (!isComplete) {
        std::fflush(stdout);
        endAsInterrupted();
    }
    return status;
}

} // namespace

Command gradeCommand() {
    return {
        "grade",
        {"grade PROBLEM FOLDER"},
        Text::tr(
            "Grade every program in a folder and its subfolders, each in a sandbox, and print the scores."),
        Flags{{{"csv"}, "FILE", Text::tr("Also write the scores to this file")},
              {{"feedback"}, "FOLDER", Text::tr("Write a feedback page for each student into this folder")},
              {{"jobs"},
               "N",
               Text::tr("How many programs to check at once (default: the number of cores plus one)")}} +
            checkFlags(),
        runGrade};
}

} // namespace stepboard
