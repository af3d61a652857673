#include "engine/input/parse_attempt.h"

#include "engine/input/stated_answers.h"

#include <algorithm>
#include <map>

namespace stepboard {
namespace {

/// A one-line case with fewer values than this, next to other data, is more likely a stray line.
constexpr int minValuesOnOneLine = 4;

class CaseParser {
public:
    CaseParser(const Source& source, const ParsePlan& plan) : source_(source), lines_(source.lines()) {
        pass_.plan = plan;
        for (int at = countOf(lines_) - 1; at >= 0 && !lines_[at].isData(); --at) {
            endsInAnswer_ = endsInAnswer_ || lines_[at].kind == LineKind::LabelledAnswer ||
                            lines_[at].kind == LineKind::AnswerComment;
        }
    }

    ParseAttempt run() {
        while (at_ < countOf(lines_) && !pass_.error && (plan().skipBrokenCases || pass_.broken == 0)) {
            step();
        }
        checkWhole();
        return std::move(pass_);
    }

private:
    const ParsePlan& plan() const { return pass_.plan; }

    void step() {
        const Line line = lines_[at_];
        if (!line.isData() && !line.isComment()) {
            blockStart_ = countOf(pass_.cases);
            previous_.reset();
        }
        switch (line.kind) {
        case LineKind::Data:
            takeData();
            break;
        case LineKind::LabelledAnswer:
        case LineKind::AnswerComment:
            addStatedAnswer(answerOn(source_, {at_, at_}));
            ++at_;
            break;
        case LineKind::OutputHeading:
            takeHeading();
            break;
        case LineKind::CommentedData:
            takeCommentedData();
            break;
        case LineKind::Text:
            if (const int ordinal = source_.tokensOf(line).front().value; ordinal > 0) {
                numberedCases_[ordinal] = countOf(pass_.cases);
            }
            ++at_;
            break;
        }
    }

    void takeData() {
        if (plan().leadingCount && !count_) {
            const Token token = source_.tokensOf(lines_[at_]).front();
            count_ = source_.makeDiagnostic(DiagnosticCode::LeadingCount, token.span());
            count_->declaredCount = token.value;
            if (lines_[at_].tokenCount != 1 || !token.isNumber()) {
                pass_.error = source_.makeDiagnostic(DiagnosticCode::Leftover, token.span());
            }
            ++at_;
        } else if (isProblemNumber()) {
            ++at_;
        } else if (!takeBareAnswer()) {
            takeCase();
        }
    }

    /// Returns whether the line is the judge's number for the problem, alone above a title.
    bool isProblemNumber() const {
        return pass_.cases.empty() && lines_[at_].tokenCount == 1 && at_ + 1 < countOf(lines_) &&
               lines_[at_ + 1].kind == LineKind::Text &&
               source_.tokensOf(lines_[at_]).front().value == plan().problem->judgeNumber();
    }

    static bool isUnanswered(const Case& c) { return !c.input.isEmpty() && c.statedAnswers.empty(); }
    bool awaitsAnswer() const { return !pass_.cases.empty() && isUnanswered(pass_.cases.back()); }

    bool takeBareAnswer() {
        if (plan().unlabelledAnswers == UnlabelledAnswers::None || !awaitsAnswer()) {
            return false;
        }
        Case& last = pass_.cases.back();
        const bool anywhere = plan().unlabelledAnswers == UnlabelledAnswers::Every;
        const auto found = findUnlabelledAnswer(source_, at_, *plan().problem, last, anywhere);
        if (!found) {
            return false;
        }
        if (!found->isSeparated) {
            last.notes.push_back(
                source_.makeDiagnostic(DiagnosticCode::UnlabelledAnswer, source_.spanOf(lines_[at_])));
        }
        last.statedAnswers.push_back(answerOn(source_, found->lines));
        at_ = found->lines.high + 1;
        previous_.reset();
        return true;
    }

    void takeCase() {
        if (countOf(pass_.cases) == maxCases) {
            pass_.error = source_.makeDiagnostic(DiagnosticCode::TooManyCases, source_.spanOf(lines_[at_]));
            pass_.error->range = {1, maxCases};
            return;
        }
        CaseReader strict(source_, at_, plan().loose);
        AnyInput input = plan().problem->read(strict);
        strict.finish();
        CaseReader lenient(source_, at_, plan().loose, true);
        if (!strict.ok() && plan().tolerant) {
            input = plan().problem->read(lenient);
            lenient.finish();
        }
        CaseReader& reader = !strict.ok() && plan().tolerant && lenient.ok() ? lenient : strict;
        const bool abuts = previous_ && !lines_[at_].afterGap;
        if (previous_ && isLeftover(reader, abuts)) {
            breakBlock(previous_->leftoverError(at_));
            return;
        }
        if (!reader.ok()) {
            breakBlock(*reader.error());
            return;
        }
        // A few numbers on one line, in a file whose cases are laid out otherwise.
        if (isTooShort(reader.values()) && !pass_.cases.empty() &&
            pass_.cases.front().values.layout != CaseLayout::OneLine) {
            breakBlock(source_.makeDiagnostic(DiagnosticCode::Leftover, source_.spanOf(lines_[at_])));
            return;
        }
        if (abuts && !plan().leadingCount && !notedBackToBack_) {
            pass_.notes.push_back(
                source_.makeDiagnostic(DiagnosticCode::BackToBack, source_.spanOf(lines_[at_])));
            notedBackToBack_ = true;
        }
        pass_.cases.push_back(
            {std::move(input), strict.error(), reader.values(), reader.notes(), std::move(pending_)});
        pending_.clear();
        ++(strict.ok() ? pass_.completed : pass_.withBadValue);
        takeCommentsWithin(reader.values().lines.high);
        previous_.emplace(std::move(reader));
    }

    /// Returns whether data below a complete case is extra data of that case, and not a new case.
    bool isLeftover(const CaseReader& reader, bool abuts) const {
        const CaseValues& values = reader.values();
        const bool otherLayout = values.layout != previous_->values().layout;
        if (abuts) {
            return isTooShort(values) || otherLayout || (!reader.ok() && values.count <= 1);
        }
        return isTooShort(values) && otherLayout;
    }

    bool isTooShort(const CaseValues& values) const {
        return values.layout == CaseLayout::OneLine && lines_[at_].tokenCount < minValuesOnOneLine;
    }

    /// Two lone numbers among pairs are more likely answers, or a count, than one more pair.
    bool splitsAPair(const CaseValues& values) const {
        const auto lines =
            lines_ | std::views::drop(values.lines.low) | std::views::take(values.lines.size());
        const auto lone = std::ranges::count_if(
            lines, [](const Line& line) { return line.isData() && line.tokenCount == 1; });
        const auto singles = std::ranges::count(values.runs, nullptr, &ValueRun::second);
        return singles < std::ssize(values.runs) && lone > singles && lone < values.count;
    }

    /// Moves past the case that ends on the line `last`.
    void takeCommentsWithin(int last) {
        for (const int all = lines_[last].commentedTokens; lines_[at_].commentedTokens < all; ++at_) {
            if (lines_[at_].kind == LineKind::AnswerComment) {
                pass_.cases.back().statedAnswers.push_back(answerOn(source_, {at_, at_}));
            } else if (lines_[at_].kind == LineKind::CommentedData) {
                noteCommentedOut({at_, at_});
            }
        }
        at_ = last + 1;
    }

    /// Adds a broken case. The cases since the last separator may have been split wrongly, so they become
    /// part of it.
    void breakBlock(Diagnostic error) {
        for (; countOf(pass_.cases) > blockStart_; pass_.cases.pop_back()) {
            error = pass_.cases.back().error.value_or(error);
        }
        Case& broken = pass_.cases.emplace_back();
        broken.error = std::move(error);
        broken.values.lines.low = at_;
        // Only an attempt that skips broken cases goes on, or is shown.
        while (plan().skipBrokenCases && at_ < countOf(lines_) &&
               (lines_[at_].isData() || lines_[at_].isComment())) {
            ++at_;
        }
        broken.values.lines.high = at_ - 1;
        ++pass_.broken;
        previous_.reset();
    }

    /// Returns how many of the last unanswered cases together need exactly this many numbers, or 0.
    int casesWaitingFor(int numbers) const {
        int cases = 0;
        for (auto c = pass_.cases.rbegin(); numbers > 0 && c != pass_.cases.rend() && isUnanswered(*c);
             ++c, ++cases) {
            numbers -= plan().problem->answerLength(c->input);
        }
        return numbers == 0 ? cases : 0;
    }

    /// Gives the answer to its case. If a file has an answer above its first case and none below its last,
    /// every answer belongs to the case below it.
    void addStatedAnswer(StatedAnswer answer, int index = -1) {
        answersLead_ = answersLead_ || (pass_.cases.empty() && !endsInAnswer_);
        if (answersLead_) {
            pending_.push_back(std::move(answer));
        } else if (pass_.cases.empty()) {
            stray_ = answer.line;
        } else if (const int sharing = casesWaitingFor(countOf(answer.values)); sharing > 1) {
            distributeAnswer(answer, std::span(pass_.cases).last(sharing), *plan().problem);
        } else {
            const bool named =
                index >= 0 && index < countOf(pass_.cases) && pass_.cases[index].statedAnswers.empty();
            (named ? pass_.cases[index] : pass_.cases.back()).statedAnswers.push_back(std::move(answer));
        }
    }

    void takeHeading() {
        const int ordinal = source_.tokensOf(lines_[at_]).front().value;
        ++at_;
        Range lines = pass_.cases.empty() ? Range{} : findAnswerBelowHeading(source_, at_);
        if (lines.empty()) {
            return;
        }
        Range all = lines;
        while (all.high + 1 < countOf(lines_) && lines_[all.high + 1].isData()) {
            ++all.high;
        }
        lines = casesWaitingFor(countOf(source_.tokensOf(all))) > 1 ? all : lines;
        at_ = lines.high + 1;
        // `Output 2` belongs to `Input 2`. With no such input, only a row of outputs is counted off.
        const auto numbered = numberedCases_.find(ordinal);
        const bool isInRow = at_ < countOf(lines_) && lines_[at_].kind == LineKind::OutputHeading;
        const int counted = isInRow && numberedCases_.empty() ? ordinal - 1 : -1;
        addStatedAnswer(answerOn(source_, lines),
                        numbered != numberedCases_.end() ? numbered->second : counted);
    }

    void takeCommentedData() {
        Range run{at_, at_};
        while (run.high + 1 < countOf(lines_) && lines_[run.high + 1].kind == LineKind::CommentedData) {
            ++run.high;
        }
        at_ = run.high + 1;
        const bool loneNumber = run.size() == 1 && lines_[run.low].tokenCount == 1;
        numbersCases_ = numbersCases_ || (loneNumber && pass_.cases.empty());
        if (numbersCases_ && loneNumber) {
            return;
        }
        // A number that is separated from the end of a string or a fence above it is not the answer.
        const bool isApart = run.low > 0 && lines_[run.low - 1].kind == LineKind::Text &&
                             (lines_[run.low].afterGap || source_.container().isProgram);
        if (awaitsAnswer() && !isApart && fitsAsAnswer(source_, run, *plan().problem, pass_.cases.back())) {
            addStatedAnswer(answerOn(source_, run));
        } else {
            noteCommentedOut(run);
        }
    }

    void noteCommentedOut(Range run) {
        if (notedCommentedOut_++ < maxCommentNotes) {
            Diagnostic& note = pass_.notes.emplace_back(
                source_.makeDiagnostic(DiagnosticCode::CommentedOut, source_.spanOf(lines_[run.low])));
            note.range = {lines_[run.low].number, lines_[run.high].number};
        }
    }

    void checkWhole() {
        if (pass_.error || pass_.broken > 0) {
            return;
        }
        const int cases = countOf(pass_.cases);
        const bool unanswered =
            std::ranges::any_of(pass_.cases, [](const Case& c) { return c.statedAnswers.empty(); });
        if ((plan().loose && (cases != 1 || splitsAPair(pass_.cases.front().values))) ||
            (plan().unlabelledAnswers == UnlabelledAnswers::Every && unanswered)) {
            pass_.error = Diagnostic{.code = DiagnosticCode::Leftover};
        } else if (count_ && count_->declaredCount != cases) {
            pass_.error = count_;
            pass_.error->code = DiagnosticCode::CaseCountDiffers;
            pass_.error->actual = cases;
        } else if (count_) {
            pass_.notes.push_back(*count_);
        }
        if (plan().loose && cases == 1) {
            const Line first = lines_[pass_.cases.front().values.lines.low];
            pass_.notes.push_back(
                source_.makeDiagnostic(DiagnosticCode::UnusualLayout, source_.spanOf(first)));
        }
        if (const int line = pending_.empty() ? stray_ : pending_.front().line; line > 0) {
            pass_.notes.push_back({.code = DiagnosticCode::StrayAnswer, .position = {line, 1}});
        }
    }

    static constexpr int maxCommentNotes = 20;

    const Source& source_;
    decltype(source_.lines()) lines_;
    ParseAttempt pass_;
    int at_ = 0;
    int blockStart_ = 0;                 ///< The first case since the last separator.
    std::optional<CaseReader> previous_; ///< The case just above, with no separator or answer between.
    std::optional<Diagnostic> count_;
    std::vector<StatedAnswer> pending_;
    std::map<int, int> numberedCases_;
    int stray_ = 0; ///< The line of an answer above the first case.
    bool endsInAnswer_ = false;
    bool answersLead_ = false;
    bool numbersCases_ = false; ///< Comments such as `#1` number the cases.
    bool notedBackToBack_ = false;
    int notedCommentedOut_ = 0;
};

} // namespace

ParseAttempt tryParse(const Source& source, const ParsePlan& plan) {
    return CaseParser(source, plan).run();
}

} // namespace stepboard
