#include "engine/check/trials.h"

#include <charconv>

namespace stepboard {

bool outputMatches(std::string_view output, const Answer& answer) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    for (const int value : answer) {
        output.remove_prefix(std::min(output.find_first_not_of(spaces), output.size()));
        const std::string_view word = output.substr(0, output.find_first_of(spaces));
        if (word != std::to_string(value)) {
            return false;
        }
        output.remove_prefix(word.size());
    }
    return output.find_first_not_of(spaces) == std::string_view::npos;
}

std::string formatAnswer(const Answer& answer) {
    std::string text;
    for (const int value : answer) {
        text += std::to_string(value);
        text += '\n';
    }
    return text;
}

RunVerdict judgeRun(const Run& run, const Answer& expected) {
    if (run.end == Run::End::TimedOut || run.end == Run::End::Crashed) {
        return run.end == Run::End::TimedOut ? RunVerdict::Timeout : RunVerdict::Crash;
    }
    return run.end == Run::End::Exited && outputMatches(run.output, expected) ? RunVerdict::Passed
                                                                              : RunVerdict::Wrong;
}

std::optional<int> numberPrintedBy(const Run& run) {
    const std::size_t first = std::min(run.output.find_first_not_of(" \t\r\n"), run.output.size());
    int number = 0;
    std::from_chars(run.output.data() + first, run.output.data() + run.output.size(), number);
    return judgeRun(run, {number}) == RunVerdict::Passed ? std::optional(number) : std::nullopt;
}

const Trial& Trials::runOn(const AnyInput& input) {
    constexpr int bytesOfASmallRun = 400;
    std::string text = problem_.write(input);
    if (const auto known = trials_.find(text); known != trials_.end()) {
        return known->second;
    }
    progress_.throwIfCancelled();
    Trial trial{input, text, answerWithMistake({}, input), runner_(text)};
    trial.verdict = judgeRun(trial.run, trial.expected);
    budgetLeft_ -= 1 + countOf(text) / bytesOfASmallRun;
    limitHitsLeft_ -= trial.run.hitResourceLimit() ? 1 : 0;
    return *order_.emplace_back(&trials_.emplace(std::move(text), std::move(trial)).first->second);
}

const Trial* Trials::runWithinBudget(const AnyInput& input) {
    return isBudgetSpent() ? nullptr : &runOn(input);
}

int Trials::count(RunVerdict verdict) const {
    return static_cast<int>(std::ranges::count(order_, verdict, &Trial::verdict));
}

Answer Trials::answerWithMistake(std::string_view mistake, const AnyInput& input) const {
    return problem_.answerWithMistake(mistake, input, reference_);
}

AnyInput Trials::randomInput(int size) {
    const Generator& generator =
        problem_.generators()[random_.between(0, countOf(problem_.generators()) - 1)];
    return generator.generate(generator.sizes.clamp(size), random_);
}

std::optional<AnyInput> Trials::distinguishingInput(std::string_view mistake, std::string_view other,
                                                    int size) {
    constexpr int triesForEachSize = 150;
    constexpr int sizes = 6;
    for (int tries = 0; tries < triesForEachSize * sizes; ++tries) {
        if (AnyInput input = randomInput(size + tries / triesForEachSize);
            answerWithMistake(mistake, input) != answerWithMistake(other, input)) {
            return input;
        }
    }
    return std::nullopt;
}

std::vector<AnyInput> Trials::inputsExposingMistakes(int size) {
    std::vector<AnyInput> inputs;
    for (const std::string& mistake : checking().wrongAnswerIds(reference_)) {
        if (auto input = distinguishingInput(mistake, {}, size)) {
            inputs.push_back(std::move(*input));
        }
    }
    return inputs;
}

} // namespace stepboard
