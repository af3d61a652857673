#include "app/check_flags.h"

#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/run/confinement.h"

namespace stepboard {

Flag noConfineFlag() {
    return {
        {"no-confine"}, {}, Text::tr("Run programs with your own permissions, if no sandbox is available")};
}

Flags checkFlags() {
    return Flags{{{"time-limit"},
                  "SECONDS",
                  Text::tr("The CPU time limit for one run (default: twice the judge's for the language)")},
                 {{"memory-limit"},
                  "MB",
                  Text::tr("The memory limit for one run (default: the judge's for the language)")},
                 noConfineFlag(),
                 {{"seed"}, "S", Text::tr("The seed (default 1)")},
                 {{"json"}, {}, Text::tr("Print JSON, one object on each line")}} +
           settingFlags(false);
}

CheckForm checkFormFrom(Arguments& arguments) {
    constexpr double shortestLimit = 0.001;
    constexpr double longestLimit = 3600;
    CheckForm form{arguments.problem(arguments.operands().value(0))};
    form.isConfined = !arguments.has("no-confine");
    form.megabytes = arguments.number("memory-limit", {1, 1 << 20});
    form.seconds = arguments.seconds("time-limit", shortestLimit, longestLimit);
    form.seed = arguments.seed();
    const Settings chosen = settingsFrom(arguments);
    Settings rules;
    for (const Setting& rule : form.problem ? form.problem->ruleSettings() : std::vector<Setting>()) {
        rule.store(rule.valueIn(chosen), rules);
    }
    form.rules = rules.method;
    return form;
}

Outcome<> checkConfinement(const CheckRequest& request) {
    if (const Outcome<> guard = request.limits.isConfined ? canConfine() : Done{}; !guard) {
        return Failure{"stepboard: " + guard.error().message + '\n' +
                           risksWithoutSandbox(stopsWritesWithoutSandbox()) + ' ' +
                           Text::tr("To run it all the same, add --no-confine."),
                       Failure::Kind::System};
    }
    return Done{};
}

} // namespace stepboard
