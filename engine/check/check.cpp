#include "engine/check/check.h"

#include "engine/check/diagnosis.h"
#include "engine/check/shrink.h"

namespace stepboard {
namespace {

constexpr int smallRandomInputs = 98;
constexpr int randomInputsOfAGroup = 10;

/// Returns the inputs that decide the score, the small ones first.
std::vector<AnyInput> inputsToTry(Trials& trials) {
    const Checking& checking = trials.checking();
    std::vector<AnyInput> inputs = checking.samples();
    const auto add = [&](const std::vector<AnyInput>& more) {
        inputs.insert(inputs.end(), more.begin(), more.end());
    };
    add(checking.tinyInputs());
    add(trials.inputsExposingMistakes(1));
    add(trials.inputsExposingMistakes(4));
    for (int index = 0; index < smallRandomInputs; ++index) {
        inputs.push_back(trials.randomInput(smallSizes.low + index % smallSizes.size()));
    }
    int smallest = smallSizes.high + 1;
    for (const Group group : checking.groups()) {
        // Only the extremes are of the full size, where each run may take seconds.
        const int largest = std::min(group.sizes.high, 8 * smallest);
        for (int index = 0; index < std::min(randomInputsOfAGroup, largest - smallest); ++index) {
            inputs.push_back(
                trials.randomInput(smallest + (largest - smallest) * index / randomInputsOfAGroup));
        }
        add(checking.extremeInputs(group.sizes.high, trials.random()));
        smallest = std::max(smallest, group.sizes.high + 1);
    }
    std::erase_if(inputs, [&](const AnyInput& input) { return checking.isWorstCaseOfSmallGroup(input); });
    return inputs;
}

void explain(Trials& trials, const Trial& found, CheckReport& report, const Progress& progress) {
    trials.setBudget(budgetPerStage);
    const Trial& failure = shrink(trials, found);
    report.failure = failure;
    progress.report(80, 100);
    trials.setBudget(budgetPerStage);
    report.mistakes = failure.verdict == RunVerdict::Wrong ? diagnoseWrongAnswer(trials)
                                                           : diagnoseResourceLimit(trials, failure);
    progress.report(90, 100);
    if (failure.verdict == RunVerdict::Timeout) {
        report.clues = findTimeoutClues(trials, failure);
    } else if (report.mistakes.empty() && !failure.run.hitResourceLimit()) {
        trials.setBudget(budgetPerStage);
        report.clues = findClues(trials, failure);
    }
}

bool hasLooseLayout(const Trial* trial) {
    std::string output = trial->run.output + '\n';
    std::erase_if(output, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
    return trial->passed() && !output.starts_with(formatAnswer(trial->expected));
}

/// Marks each group that holds this input, and that has not failed yet, with the trial's finding.
void countAgainstGroups(const Trials& trials, const Trial& trial, CheckReport& report) {
    const std::vector<Group> groups = trials.checking().groups();
    for (int index = 0; index < countOf(groups); ++index) {
        if (report.groups[index] == RunVerdict::Passed &&
            groups[index].sizes.contains(trials.sizeOf(trial))) {
            report.groups[index] = trial.verdict;
        }
    }
}

bool canStillLosePoints(const Checking& checking, const AnyInput& input, const CheckReport& report) {
    const std::vector<Group> groups = checking.groups();
    for (int index = 0; index < countOf(groups); ++index) {
        if (report.groups[index] == RunVerdict::Passed &&
            groups[index].sizes.contains(checking.sizeOf(input))) {
            return true;
        }
    }
    return false;
}

/// Adds up the score and the figures of all runs. A wrong answer or a crash that was found while explaining
/// counts too. Running out of time or memory does not, since that search looks for worst cases.
void summarize(const Trials& trials, CheckReport& report) {
    for (const Trial* trial : trials.all()) {
        if (!trial->run.hitResourceLimit()) {
            countAgainstGroups(trials, *trial, report);
        }
    }
    const std::vector<Group> groups = trials.checking().groups();
    for (int index = 0; index < countOf(groups); ++index) {
        report.score += report.groups[index] == RunVerdict::Passed ? groups[index].points : 0;
    }
    report.runs = countOf(trials.all());
    report.passes = trials.count(RunVerdict::Passed);
    report.hasLooseLayout = std::ranges::any_of(trials.all(), hasLooseLayout);
    for (const Trial* trial : trials.all()) {
        report.slowestSeconds = std::max(report.slowestSeconds, trial->run.seconds);
        report.peakMegabytes = std::max(report.peakMegabytes, trial->run.megabytes);
    }
}

} // namespace

CheckReport check(const Problem& problem, const Runner& runner, const CheckOptions& options,
                  const Progress& progress) {
    Trials trials(problem, options.reference, runner, options.seed, progress);
    std::vector<AnyInput> inputs = inputsToTry(trials);
    if (options.extraInput) {
        inputs.push_back(*options.extraInput);
    }
    CheckReport report;
    report.groups.resize(problem.checking().groups().size(), RunVerdict::Passed);
    const Trial* firstFailure = nullptr;
    for (int index = 0; index < countOf(inputs); ++index) {
        progress.report(70 * index / countOf(inputs), 100);
        if (canStillLosePoints(problem.checking(), inputs[index], report)) {
            const Trial& trial = trials.runOn(inputs[index]);
            countAgainstGroups(trials, trial, report);
            firstFailure = firstFailure || trial.passed() ? firstFailure : &trial;
        }
    }
    if (firstFailure && options.explainFailure) {
        explain(trials, *firstFailure, report, progress);
    } else if (firstFailure) {
        report.failure = *firstFailure;
    }
    summarize(trials, report);
    return report;
}

} // namespace stepboard
