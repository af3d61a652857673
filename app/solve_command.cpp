#include "app/input_reporter.h"
#include "app/view_flags.h"
#include "ui/base/text.h"

namespace stepboard {
namespace {

int runSolve(Arguments& arguments) {
    const OpenRequest request = openRequestFrom(arguments);
    if (arguments.operands().size() > 1) {
        arguments.setError(Text::tr("expected one input file"));
    }
    if (arguments.has("select") && !arguments.has("json")) {
        arguments.setError(Text::tr("--select needs --json"));
    }
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    const Outcome<InputReporter> file =
        InputReporter::open(arguments.operands().value(0, "-"), request,
                            {.strict = arguments.has("strict"), .caseExists = arguments.has("case")});
    if (!file) {
        return reportFailure(file.error());
    }
    const ProblemUi& problem = file->problem();
    const Method& method = request.view.base.settings.method;
    const std::span<const Case> all = file->cases();
    ExitStatus status = Success;
    for (const Case& inputCase : arguments.has("case") ? all.subspan(request.caseIndex, 1) : all) {
        if (!file->reportCase(inputCase)) {
            status = BadUsage;
            continue;
        }
        const auto selection = request.view.selectionIn(problem.gridOf(inputCase.input));
        if (!selection) {
            status = reportFailure({"--select: " + selection.error().message});
            continue;
        }
        const Answer answer = problem.engine().answer(inputCase.input, method);
        if (arguments.has("json")) {
            QJsonObject json = problem.jsonReport(inputCase.input, method, *selection);
            json["problem"] = problem.id();
            printJson(json);
        } else {
            print(formatAnswer(answer));
        }
        file->reportAnswer(inputCase, answer, method);
    }
    return status;
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        {"solve [FILE]"},
        Text::tr("Print the answer to each case as the judge expects it. FILE is standard input by default."),
        caseFlags() + settingFlags(false) +
            Flags{{{"strict"}, {}, Text::tr("Reject input that exceeds the original problem's limits")},
                  {{"json"}, {}, Text::tr("Print JSON, one object on each line")}},
        runSolve};
}

} // namespace stepboard
