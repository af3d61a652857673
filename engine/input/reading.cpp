#include "engine/input/reading.h"

#include "engine/input/characters.h"
#include "engine/input/pass.h"
#include "engine/input/stated_answers.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace stepboard {
namespace {

/// Among several cases, one with nothing to answer is more likely the answer to its neighbour.
bool hasEmptyCase(const Pass& pass) {
    return pass.cases.size() > 1 && std::ranges::any_of(pass.cases, [&](const Case& c) {
               return !c.input.isEmpty() && pass.plan.problem->answerLength(c.input) == 0;
           });
}

/// Returns a rank in which lower is better: the judge's layout, then no unlabelled answers.
auto rankOf(const Pass& pass) {
    Layout worst = Layout::Judge;
    for (const Case& c : pass.cases) {
        worst = std::max(worst, c.values.layout);
    }
    return std::tuple(worst, hasEmptyCase(pass), pass.plan.bare != BareAnswers::None);
}

/// Returns the best successful attempt with this plan, over the places where unlabelled answers may be.
std::optional<Pass> bestPass(const Source& source, Plan plan) {
    std::optional<Pass> best;
    for (const BareAnswers bare : {BareAnswers::None, BareAnswers::SetOff, BareAnswers::Every}) {
        plan.bare = bare;
        Pass pass = runPass(source, plan);
        if (pass.completed + pass.faulty == 0) {
            break; // The first case is broken, whatever follows it.
        }
        if (pass.holds() && (!best || rankOf(pass) < rankOf(*best))) {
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
    return *std::ranges::max_element(candidates, {},
                                     [&](const Problem* p) { return p->resemblance(source); });
}

/// Returns the successful attempts of the best rank. More than one means that the text is ambiguous.
std::vector<Pass> bestPasses(const Source& source, Problems candidates, const std::string& fileName) {
    std::vector<Pass> passes;
    const auto attempt = [&](const Plan& plan) {
        if (auto pass = bestPass(source, plan)) {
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
        std::erase_if(passes, [&](const Pass& pass) { return rankOf(pass) != best; });
    }
    const auto named = [&](const Pass& pass) { return isNamedIn(*pass.plan.problem, fileName); };
    if (std::ranges::any_of(passes, named)) {
        std::erase_if(passes, std::not_fn(named));
    }
    return passes;
}

/// Parses an invalid text as far as possible: its errors, and the good cases that a separator closes.
Pass salvage(const Source& source, const Problem* problem) {
    Plan plan{.problem = problem, .bare = BareAnswers::SetOff, .salvage = true, .tolerant = true};
    Pass plain = runPass(source, plan);
    plan.leadingCount = true;
    Pass counted = runPass(source, plan);
    const bool firstIsBroken = !plain.cases.empty() && plain.cases.front().error;
    return firstIsBroken && plain.completed == 0 && counted.completed > 0 ? std::move(counted)
                                                                          : std::move(plain);
}

/// Returns the attempt with the most good cases, of those that find the end of every case.
std::optional<Pass> bestWithBadValues(const Source& source, Problems candidates, const Problem* suggested) {
    const auto merit = [&](const Pass& pass) {
        return std::pair(pass.completed, pass.plan.problem == suggested);
    };
    // A letter among numbers is more likely another problem's than a slip.
    const auto hasLetter = [](const Case& c) { return c.error && c.error->code == Code::NotANumber; };
    std::optional<Pass> best;
    for (const Problem* problem : candidates) {
        for (const bool counted : {false, true}) {
            std::optional<Pass> pass =
                bestPass(source, {.problem = problem, .leadingCount = counted, .tolerant = true});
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
Pass bestSalvage(const Source& source, Problems candidates) {
    if (const auto claimant =
            std::ranges::find_if(candidates, [&](const Problem* p) { return p->claims(source); });
        claimant != candidates.end()) {
        candidates = {claimant, 1};
    }
    const Problem* suggested = suggestedBy(source, candidates);
    if (std::optional<Pass> whole = bestWithBadValues(source, candidates, suggested)) {
        return std::move(*whole);
    }
    Pass pass = salvage(source, suggested);
    for (const Problem* other : candidates) {
        if (pass.completed == 0 && other != suggested) {
            if (Pass attempt = salvage(source, other);
                !attempt.error && attempt.broken + attempt.faulty > 0 &&
                countOf(attempt.cases) > 2 * (attempt.broken + attempt.faulty)) {
                return attempt;
            }
        }
    }
    return pass;
}

/// Returns the attempt for the problem that the file is named after, if the text is a truncated case of that
/// problem. Such a text can be a whole case of another problem.
std::optional<Pass> cutOffCase(const Source& source, Problems candidates, const std::string& fileName) {
    for (const Problem* problem : candidates) {
        if (isNamedIn(*problem, fileName)) {
            Pass pass = salvage(source, problem);
            if (const auto error = pass.cases.size() == 1 ? pass.cases.front().error : std::nullopt;
                error && error->code == Code::Missing && error->place.line >= source.lines().back().number) {
                return pass;
            }
        }
    }
    return std::nullopt;
}

void refuseNotes(Case& strictCase) {
    const auto note = std::ranges::find_if(strictCase.notes, [](const Diagnostic& n) {
        return n.code == Code::PastJudge || n.code == Code::Quirk;
    });
    if (note != strictCase.notes.end() && !strictCase.error) {
        strictCase.error = *note;
        strictCase.notes.erase(note);
    }
}

} // namespace

const Diagnostic* Reading::firstError() const {
    if (error) {
        return &*error;
    }
    const auto broken = std::ranges::find_if(cases, [](const Case& c) { return c.error.has_value(); });
    return broken == cases.end() ? nullptr : &*broken->error;
}

int Reading::firstValueOn(const Case& ofCase, int line) const {
    const auto uncommentedAbove = [](const Line& l) { return l.firstToken - l.commentedTokens; };
    return ofCase.values.implied + uncommentedAbove(source->lines()[line]) -
           uncommentedAbove(source->lines()[ofCase.values.lines.low]);
}

bool isNamedIn(const Problem& problem, std::string name) {
    std::ranges::transform(name, name.begin(), lowerCase);
    const auto mentions = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    return mentions(problem.id()) || mentions(std::to_string(problem.judgeNumber())) ||
           std::ranges::any_of(problem.nicknames(), mentions);
}

Reading read(std::shared_ptr<const std::string> text, Problems problems, const ReadOptions& options) {
    Reading reading;
    reading.detected = options.problem == nullptr;
    const bool tooLarge = text->size() > maxTextBytes;
    reading.source =
        std::make_shared<const Source>(tooLarge ? std::make_shared<const std::string>() : std::move(text));
    const Source& source = *reading.source;
    if (tooLarge) {
        reading.error = Diagnostic{.code = Code::TooLarge, .range = {0, maxTextBytes}};
        return reading;
    }
    const Diagnostic noData{.code = Code::NoData, .place = {1, 1}};
    const auto lines = source.lines();
    const auto firstData = std::ranges::find_if(lines, &Line::isData);
    if (firstData == lines.end()) {
        reading.error = noData;
        return reading;
    }

    const Problems candidates = options.problem ? Problems(&options.problem, 1) : problems;
    std::vector<Pass> passes = bestPasses(source, candidates, options.fileName);
    if (passes.size() > 1) {
        reading.error = source.diagnose(Code::TwoReadings, source.spanOf(*firstData));
        for (const Pass& pass : passes) {
            reading.rivals.push_back({pass.plan.problem, countOf(pass.cases), pass.plan.leadingCount});
        }
        return reading;
    }

    Pass pass = passes.empty() ? bestSalvage(source, candidates) : std::move(passes.front());
    if (!isNamedIn(*pass.plan.problem, options.fileName)) {
        if (std::optional<Pass> named = cutOffCase(source, candidates, options.fileName)) {
            pass = std::move(*named);
        }
    }
    reading.problem = pass.plan.problem;
    reading.error = pass.error || !pass.cases.empty() ? pass.error : noData;
    if (!reading.error) {
        reading.cases = std::move(pass.cases);
        reading.notes = std::move(pass.notes);
        reading.isCounted = pass.broken == 0;
    }
    if (options.strict) {
        std::ranges::for_each(reading.cases, refuseNotes);
    }
    for (Case& c : reading.cases) {
        c.input = c.error ? AnyInput() : c.input;
    }
    return reading;
}

bool attachAnswers(Reading& reading, std::string answerText) {
    if (!reading.problem) {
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
    dealOut({numbers, 0}, reading.cases, *reading.problem);
    return !numbers.empty();
}

} // namespace stepboard
