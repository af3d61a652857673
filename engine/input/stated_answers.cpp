#include "engine/input/stated_answers.h"

#include <algorithm>
#include <limits>

namespace stepboard {
namespace {

constexpr Range anyNumber{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

bool holdsOnly(const Source& source, Range lines, Range values) {
    return std::ranges::all_of(source.tokensOf(lines), [&](const Token& token) {
        return token.isNumber() && values.contains(token.value);
    });
}

bool isSeparatedAbove(const Source& source, int line) {
    const auto lines = source.lines();
    return line == countOf(lines) || !lines[line].isData() || lines[line].afterGap ||
           !lines[line - 1].isData();
}

/// One line of several numbers, or the run of lone numbers that starts on `line`.
Range columnOrRow(const Source& source, int line) {
    Range run{line, line};
    while (source.lines()[line].tokenCount == 1 && !isSeparatedAbove(source, run.high + 1) &&
           source.lines()[run.high + 1].tokenCount == 1) {
        ++run.high;
    }
    return run;
}

/// In a case with a blank after every line, a blank line sets nothing off.
bool isDoubleSpaced(const Source& source, const Case& inputCase) {
    const Range lines = inputCase.values.lines;
    const auto below = source.lines() | std::views::drop(lines.low + 1) | std::views::take(lines.size() - 1);
    return !below.empty() && std::ranges::all_of(below, &Line::afterGap);
}

} // namespace

StatedAnswer answerOn(const Source& source, Range lines) {
    const auto tokens = source.tokensOf(lines);
    Answer values(tokens.size());
    std::ranges::transform(tokens, values.begin(), &Token::value);
    return {std::move(values), source.lines()[lines.low].number};
}

void distributeAnswer(const StatedAnswer& answer, std::span<Case> cases, const Problem& problem) {
    std::span<const int> left = answer.values;
    for (auto c = cases.begin(); c != cases.end() && !c->input.isEmpty() && !left.empty(); ++c) {
        const int length = c + 1 == cases.end() ? countOf(left) : problem.answerLength(c->input);
        const auto share = left.first(std::min(length, countOf(left)));
        c->statedAnswers.push_back({Answer(share.begin(), share.end()), answer.line});
        left = left.subspan(share.size());
    }
}

bool fitsAsAnswer(const Source& source, Range lines, const Problem& problem, const Case& inputCase) {
    return countOf(source.tokensOf(lines)) == problem.answerLength(inputCase.input) &&
           holdsOnly(source, lines, problem.answerShape().values);
}

Range findAnswerBelowHeading(const Source& source, int line) {
    const auto lines = source.lines();
    if (line < countOf(lines) && lines[line].kind == LineKind::Text &&
        source.spanOf(lines[line]).length == 0) {
        ++line;
    }
    if (line == countOf(lines) || !lines[line].isData()) {
        return {};
    }
    Range run = columnOrRow(source, line);
    if (!isSeparatedAbove(source, run.high + 1)) {
        run.high = run.low; // The next case follows at once.
    }
    return holdsOnly(source, run, anyNumber) ? run : Range{};
}

std::optional<UnlabelledAnswer> findUnlabelledAnswer(const Source& source, int line, const Problem& problem,
                                                     const Case& inputCase, bool anywhere) {
    const AnswerShape shape = problem.answerShape();
    const bool afterSeparator = !source.lines()[line - 1].isData();
    const bool above =
        afterSeparator || (source.lines()[line].afterGap && !isDoubleSpaced(source, inputCase));
    if (!above && (shape.isList || !anywhere)) {
        return std::nullopt;
    }
    Range run = shape.isList ? columnOrRow(source, line) : Range{line, line};
    // A list of the wrong length is still an answer when nothing else could be meant; it will disagree.
    if (shape.isList && isSeparatedAbove(source, run.high + 1) && source.lines()[line].tokenCount != 2) {
        return holdsOnly(source, run, shape.values) ? std::optional(UnlabelledAnswer{run, true})
                                                    : std::nullopt;
    }
    run.high = std::min(run.high, line + std::max(1, problem.answerLength(inputCase.input)) - 1);
    const bool below = isSeparatedAbove(source, run.high + 1);
    if ((!below && !anywhere) || !fitsAsAnswer(source, run, problem, inputCase)) {
        return std::nullopt;
    }
    return UnlabelledAnswer{run, above && below};
}

} // namespace stepboard
