#include "app/check_flags.h"
#include "ui/base/text.h"
#include "ui/check/report.h"
#include "ui/check/result_json.h"
#include "ui/files/saving.h"

namespace stepboard {
namespace {

CheckRequest requestFrom(Arguments& arguments) {
    const QStringList operands = arguments.operands();
    CheckRequest request = checkFormFrom(arguments).request();
    const qsizetype own = operands.size() - arguments.verbatimCount();
    if (own == 2 && arguments.verbatimCount() == 0) {
        request.source = operands[1];
    } else if (own == 1 && arguments.verbatimCount() > 0) {
        request.command = operands.mid(1);
    } else {
        arguments.setError(Text::tr("expected one source file, or -- and a command"));
    }

    return request;
}

Outcome<CheckResult> checkWithProgress(const CheckRequest& request) {
    const Progress& progress = interruptibleProgress();
    const ProgressLine line(progress);
    return checkProgram(request, progress);
}

int runCheck(Arguments& arguments) {
    const CheckRequest request = requestFrom(arguments);
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    if (const Outcome<> confined = checkConfinement(request); !confined) {
        return reportFailure(confined.error());
    }
    if (const Outcome<> apart = checkNotAnInput({arguments.text("save")}, {request.source}); !apart) {
        return reportFailure(apart.error());
    }
    const Outcome<CheckResult> result = checkWithProgress(request);
    if (!result) {
        return reportFailure(result.error());
    }
    if (arguments.has("json")) {
        printJson(toJson(*result));
    } else {
        print(plainTextReportOf(*result).toStdString());
    }
    if (result->compileErrors && arguments.has("json")) {
        printMessage(*result->compileErrors);
    }
    if (arguments.has("save") && result->report.failure) {
        if (const Outcome<> saved = saveAtomically(arguments.text("save"),
                                                   QByteArray::fromStdString(result->report.failure->text));
            !saved) {
            return reportFailure(saved.error());
        }
    }
    return result->passed() ? Success : ProgramFailed;
}

} // namespace

Command checkCommand() {
    return {"check",
            {"check PROBLEM SOURCE", "check PROBLEM -- COMMAND [ARG...]"},
            Text::tr("Look for a small input on which a program in C, C++, Python, Java, JavaScript or "
                     "Kotlin is wrong. It runs in a sandbox."),
            checkFlags() + Flags{{{"save"}, "FILE", Text::tr("Write the failing input to this file")}},
            runCheck};
}

} // namespace stepboard
