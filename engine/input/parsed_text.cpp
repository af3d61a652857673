#include "engine/input/parsed_text.h"

#include "engine/input/characters.h"
#include "engine/input/parse_attempt.h"
#include "engine/input/stated_answers.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace stepboard {
namespace {

/// Among several cases, one with nothing to answer is more likely the answer to its neighbour.
bool hasEmptyCase(const ParseAttempt& pass) {
    return pass.cases.size() > 1 && std::ranges::any_of(pass.cases, [&](const Case& c) {
               return !c.input.isEmpty() && pass.plan.problem->answerLength(c.input) == 0;
           });
}

/// Returns a rank in which lower is better: the judge's layout, then no unlabelled answers.
auto rankOf(const ParseAttempt& pass) {
    CaseLayout worst = CaseLayout::Judge;
    for (const Case& c : pass.cases) {
        worst = std::max(worst, c.values.layout);
    }
    return std::tuple(worst, hasEmptyCase(pass), pass.plan.unlabelledAnswers != UnlabelledAnswers::None);
}

/// Returns the best successful attempt with this plan, over the places where unlabelled answers may be.
std::optional<ParseAttempt> bestAttempt(const Source& source, ParsePlan plan) {
    std::optional<ParseAttempt> best;
    for (const UnlabelledAnswers bare :
         {UnlabelledAnswers::None, UnlabelledAnswers::Separated, UnlabelledAnswers::Every}) {
        plan.unlabelledAnswers = bare;
        ParseAttempt pass = tryParse(source, plan);
        if (pass.completed + pass.withBadValue == 0) {
            break; // The first case is broken, whatever follows it.
        }
        if (pass.succeeded() && (!best || rankOf(pass) < rankOf(*best))) {
            best = std::move(pass);
        }
        if (best && !hasEmptyCase(*best)) {
            break;
        }
    }
    return best;
}

/// Returns the problem that the lines look most like. It may read every token.
const Problem* suggestedBy(const Source& source, Problems candidates) {
    return *std::ranges::max_element(candidates, {}, [&](const Problem* p) { return p->matchScore(source); });
}

/// Returns the successful attempts of the best rank. More than one means that the text is ambiguous.
std::vector<ParseAttempt> bestAttempts(const Source& source, Problems candidates,
                                       const std::string& fileName) {
    std::vector<ParseAttempt> passes;
    const auto attempt = [&](const ParsePlan& plan) {
        if (auto pass = bestAttempt(source, plan)) {
            passes.push_back(std::move(*pass));
        }
    };
    for (const Problem* problem : candidates) {
        attempt({.problem = problem});
        attempt({.problem = problem, .leadingCount = true});
    }
    if (passes.empty()) {
        // Regrouping numbers across lines can make one problem's broken case another's good one, so only
        // the problem that the lines suggest may do it, unless they suggest nothing.
        const Problem* suggested = suggestedBy(source, candidates);
        const bool oneColumn = std::ranges::all_of(
            source.lines(), [](const Line& l) { return !l.isData() || l.tokenCount == 1; });
        for (const Problem* problem : candidates) {
            if (problem == suggested || oneColumn) {
                attempt({.problem = problem, .loose = true});
            }
        }
    }
    if (passes.size() > 1) {
        const auto best = rankOf(*std::ranges::min_element(passes, {}, rankOf));
        std::erase_if(passes, [&](const ParseAttempt& pass) { return rankOf(pass) != best; });
    }
    const auto named = [&](const ParseAttempt& pass) {
        return matchesFileName(*pass.plan.problem, fileName);
    };
    if (std::ranges::any_of(passes, named)) {
        std::erase_if(passes, std::not_fn(named));
    }
    return passes;
}

/// Parses an invalid text as far as possible: its errors, and the good cases that a separator closes.
ParseAttempt parseSkippingErrors(const Source& source, const Problem* problem) {
    ParsePlan plan{.problem = problem,
                   .unlabelledAnswers = UnlabelledAnswers::Separated,
                   .skipBrokenCases = true,
                   .tolerant = true};
    ParseAttempt plain = tryParse(source, plan);
    plan.leadingCount = true;
    ParseAttempt counted = tryParse(source, plan);
    const bool firstIsBroken = !plain.cases.empty() && plain.cases.front().error;
    return firstIsBroken && plain.completed == 0 && counted.completed > 0 ? std::move(counted)
                                                                          : std::move(plain);
}

/// Returns the attempt with the most good cases, of those that find the end of every case.
std::optional<ParseAttempt> bestWithBadValues(const Source& source, Problems candidates,
                                              const Problem* suggested) {
    const auto merit = [&](const ParseAttempt& pass) {
        return std::pair(pass.completed, pass.plan.problem == suggested);
    };
    // A letter among numbers is more likely another problem's than a slip.
    const auto hasLetter = [](const Case& c) {
        return c.error && c.error->code == DiagnosticCode::NotANumber;
    };
    std::optional<ParseAttempt> best;
    for (const Problem* problem : candidates) {
        for (const bool counted : {false, true}) {
            std::optional<ParseAttempt> pass =
                bestAttempt(source, {.problem = problem, .leadingCount = counted, .tolerant = true});
            if (pass && pass->completed > 0 && (!best || merit(*pass) > merit(*best)) &&
                (problem == suggested || std::ranges::none_of(pass->cases, hasLetter))) {
                best = std::move(pass);
            }
        }
    }
    return best;
}

/// Returns the attempt to report for an invalid text. The layout chooses the problem, unless that gives no
/// good case and most cases are valid for another problem.
ParseAttempt bestAttemptWithErrors(const Source& source, Problems candidates) {
    if (const auto claimant =
            std::ranges::find_if(candidates, [&](const Problem* p) { return p->isCertainMatch(source); });
        claimant != candidates.end()) {
        candidates = {claimant, 1};
    }
    const Problem* suggested = suggestedBy(source, candidates);
    if (std::optional<ParseAttempt> whole = bestWithBadValues(source, candidates, suggested)) {
        return std::move(*whole);
    }
    ParseAttempt pass = parseSkippingErrors(source, suggested);
    for (const Problem* other : candidates) {
        if (pass.completed == 0 && other != suggested) {
            if (ParseAttempt attempt = parseSkippingErrors(source, other);
                !attempt.error && attempt.broken + attempt.withBadValue > 0 &&
                countOf(attempt.cases) > 2 * (attempt.broken + attempt.withBadValue)) {
                return attempt;
            }
        }
    }
    return pass;
}

/// Returns the attempt for the problem that the file is named after, if the text is a truncated case of that
/// problem. Such a text can be a whole case of another problem.
std::optional<ParseAttempt> cutOffCase(const Source& source, Problems candidates,
                                       const std::string& fileName) {
    for (const Problem* problem : candidates) {
        if (matchesFileName(*problem, fileName)) {
            ParseAttempt pass = parseSkippingErrors(source, problem);
            if (const auto error = pass.cases.size() == 1 ? pass.cases.front().error : std::nullopt;
                error && error->code == DiagnosticCode::Missing &&
                error->position.line >= source.lines().back().number) {
                return pass;
            }
        }
    }
    return std::nullopt;
}

void turnNoteIntoError(Case& strictCase) {
    const auto note = std::ranges::find_if(strictCase.notes, [](const Diagnostic& n) {
        return n.code == DiagnosticCode::BeyondJudgeLimits || n.code == DiagnosticCode::Quirk;
    });
    if (note != strictCase.notes.end() && !strictCase.error) {
        strictCase.error = *note;
        strictCase.notes.erase(note);
    }
}

} // namespace

const Diagnostic* ParsedText::firstError() const {
    if (error) {
        return &*error;
    }
    const auto broken = std::ranges::find_if(cases, [](const Case& c) { return c.error.has_value(); });
    return broken == cases.end() ? nullptr : &*broken->error;
}

int ParsedText::firstValueOn(const Case& inputCase, int line) const {
    const auto uncommentedAbove = [](const Line& l) { return l.firstToken - l.commentedTokens; };
    return inputCase.values.impliedCount + uncommentedAbove(source->lines()[line]) -
           uncommentedAbove(source->lines()[inputCase.values.lines.low]);
}

bool matchesFileName(const Problem& problem, std::string name) {
    std::ranges::transform(name, name.begin(), lowerCase);
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    return mentions(problem.id()) || mentions(std::to_string(problem.judgeNumber())) ||
           std::ranges::any_of(problem.fileNameKeywords(), mentions);
}

ParsedText read(std::shared_ptr<const std::string> text, Problems problems, const ReadOptions& options) {
    ParsedText parsed;
    parsed.isProblemDetected = options.problem == nullptr;
    const bool tooLarge = text->size() > maxTextBytes;
    parsed.source =
        std::make_shared<const Source>(tooLarge ? std::make_shared<const std::string>() : std::move(text));
    const Source& source = *parsed.source;
    if (tooLarge) {
        parsed.error = Diagnostic{.code = DiagnosticCode::TooLarge, .range = {0, maxTextBytes}};
        return parsed;
    }
    const Diagnostic noData{.code = DiagnosticCode::NoData, .position = {1, 1}};
    const auto lines = source.lines();
    const auto firstData = std::ranges::find_if(lines, &Line::isData);
    if (firstData == lines.end()) {
        parsed.error = noData;
        return parsed;
    }

    const Problems candidates = options.problem ? Problems(&options.problem, 1) : problems;
    std::vector<ParseAttempt> passes = bestAttempts(source, candidates, options.fileName);
    if (passes.size() > 1) {
        parsed.error = source.makeDiagnostic(DiagnosticCode::Ambiguous, source.spanOf(*firstData));
        for (const ParseAttempt& pass : passes) {
            parsed.interpretations.push_back(
                {pass.plan.problem, countOf(pass.cases), pass.plan.leadingCount});
        }
        return parsed;
    }

    ParseAttempt pass =
        passes.empty() ? bestAttemptWithErrors(source, candidates) : std::move(passes.front());
    if (!matchesFileName(*pass.plan.problem, options.fileName)) {
        if (std::optional<ParseAttempt> named = cutOffCase(source, candidates, options.fileName)) {
            pass = std::move(*named);
        }
    }
    parsed.problem = pass.plan.problem;
    parsed.error = pass.error || !pass.cases.empty() ? pass.error : noData;
    if (!parsed.error) {
        parsed.cases = std::move(pass.cases);
        parsed.notes = std::move(pass.notes);
        parsed.isCaseCountCertain = pass.broken == 0;
    }
    if (options.strict) {
        std::ranges::for_each(parsed.cases, turnNoteIntoError);
    }
    for (Case& c : parsed.cases) {
        c.input = c.error ? AnyInput() : c.input;
    }
    return parsed;
}

bool attachAnswers(ParsedText& parsed, std::string answerText) {
    if (!parsed.problem) {
        return false;
    }
    const Source source(std::make_shared<const std::string>(std::move(answerText)));
    Answer numbers;
    const auto isAnswer = [](const Line& l) { return l.isData() || l.kind == LineKind::LabelledAnswer; };
    for (const Line line : source.lines() | std::views::filter(isAnswer)) {
        for (const Token token : source.tokensOf(line)) {
            if (!token.isNumber()) {
                return false;
            }
            numbers.push_back(token.value);
        }
    }
    distributeAnswer({numbers, 0}, parsed.cases, *parsed.problem);
    return !numbers.empty();
}

} // namespace stepboard
