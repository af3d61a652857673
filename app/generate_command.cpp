#include "app/command.h"
#include "ui/base/text.h"
#include "ui/problems/problems.h"

namespace stepboard {
namespace {

QStringList kindsOf(const Problem& problem) {
    return mapToList<QStringList>(problem.generators(),
                                  [](const Generator& generator) { return toText(generator.kind); });
}

int runGenerate(Arguments& arguments) {
    const ProblemUi* problem = arguments.problem(arguments.operands().join(' '));
    if (!problem) {
        return failUsage(arguments);
    }
    const QStringList kinds = kindsOf(problem->engine());
    const Generator& generator =
        problem->engine().generators()[std::max<qsizetype>(0, kinds.indexOf(arguments.oneOf("kind", kinds)))];
    const int size = arguments.number("size", generator.sizes).value_or(generator.defaultSize);
    Random random(arguments.seed());
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    print(problem->engine().write(generator.generate(size, random)));
    return Success;
}

} // namespace

Command generateCommand() {
    QStringList sizes;
    QStringList kinds;
    for (const ProblemUi* problem : problemUis()) {
        sizes << problem->id() + ": " + problem->fieldNames(problem->statement().limits.front()->id).name;
        kinds << problem->id() + ": " + kindsOf(problem->engine()).join(", ");
    }
    return {
        "generate",
        {"generate PROBLEM"},
        Text::tr("Print a valid input. The same size, seed and kind give the same bytes on every platform."),
        {{{"size"}, "N", fill(Text::tr("The size (%1)"), sizes.join("; "))},
         {{"seed"}, "S", Text::tr("The seed (default 1)")},
         {{"kind"},
          "NAME",
          fill(Text::tr("The kind of input (%1); the first is the default"), kinds.join("; "))}},
        runGenerate};
}

} // namespace stepboard
