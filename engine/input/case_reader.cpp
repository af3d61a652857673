#include "engine/input/case_reader.h"

#include <algorithm>
#include <utility>

namespace stepboard {
namespace {

void setCountDetails(Diagnostic& diagnostic, const ItemCount& count, int actual = 0) {
    diagnostic.list = count.field->id;
    diagnostic.declaredCount = count.value;
    diagnostic.declaredOnLine = count.line;
    diagnostic.actual = actual;
}

} // namespace

const Field* CaseValues::fieldOf(int value) const {
    const ValueRun& run = *std::prev(std::ranges::upper_bound(runs, value, {}, &ValueRun::firstValue));
    return run.second && (value - run.firstValue) % 2 == 1 ? run.second : run.first;
}

CaseReader::CaseReader(const Source& source, int line, bool loose, bool tolerant)
    : source_(source), tolerant_(tolerant), line_(source.lines()[line]) {
    last_.offset = nextToken().offset;
    values_.lines = {line, line};
    values_.layout = loose ? CaseLayout::Loose : CaseLayout::Judge;
}

bool CaseReader::beginLine(const Field& field) {
    if (!beginRecord(field, nullptr) && ok()) {
        failAtEnd(DiagnosticCode::Missing, field.id);
    }
    return ok();
}

int CaseReader::numberOnOwnLine(const Field& field, bool isCount) {
    if (!beginLine(field)) {
        return 0;
    }
    if (values_.layout == CaseLayout::Judge && pairs_ && leftOnLine() == 2 &&
        std::ranges::all_of(source_.tokensOf(line_), &Token::isNumber)) {
        setCountDetails(fail(DiagnosticCode::ExtraItem, source_.spanOf(line_), field.id), *pairs_);
    }
    const bool wasTolerant = std::exchange(tolerant_, tolerant_ && !isCount);
    const int value = number(field);
    tolerant_ = wasTolerant;
    return value;
}

ItemCount CaseReader::count(const Field& field) {
    const int value = numberOnOwnLine(field, true);
    return pairs_.emplace(ItemCount{&field, value, line_.number});
}

std::optional<ItemCount> CaseReader::listLength(const Field& field) {
    const auto rest = source_.lines() | std::views::drop(values_.lines.high);
    const bool countFollows =
        rest.size() > 2 && line_.tokenCount == 1 && rest[1].tokenCount > 1 && rest[2].isList;
    if (!line_.isList || countFollows) {
        return std::nullopt;
    }
    if (!field.judgeLimits.contains(line_.tokenCount)) {
        const bool legal = field.limits.contains(line_.tokenCount);
        Diagnostic fact =
            source_.makeDiagnostic(legal ? DiagnosticCode::BeyondJudgeLimits : DiagnosticCode::OutOfRange,
                                   source_.spanOf(line_), field.id, legal ? field.judgeLimits : field.limits);
        fact.found = std::to_string(line_.tokenCount);
        if (legal) {
            notes_.push_back(fact);
        } else {
            error_ = fact;
        }
    }
    values_.runs.push_back({&field, nullptr, values_.count++});
    ++values_.impliedCount;
    return ItemCount{&field, line_.tokenCount, line_.number};
}

bool CaseReader::beginPair(const ItemCount& list, int index, const Field& first, const Field& second) {
    if (!beginRecord(first, &second)) {
        if (ok()) {
            setCountDetails(failAtEnd(DiagnosticCode::TooFewItems, first.id), list, index);
        }
    } else if (values_.layout == CaseLayout::Judge && leftOnLine() == 1 && nextToken().isNumber()) {
        // Either half a pair, or the count that follows the list. The message serves both.
        setCountDetails(fail(DiagnosticCode::TooFewItems, nextToken().span(), first.id), list, index);
    }
    return ok();
}

bool CaseReader::beginRow(const ItemCount& list, const Field& item) {
    pairs_.reset();
    if (!beginLine(item)) {
        return false;
    }
    // A malformed value is the better thing to report, and reading the row will come to it.
    if (values_.layout == CaseLayout::Judge && line_.tokenCount != list.value &&
        std::ranges::all_of(source_.tokensOf(line_), &Token::isNumber)) {
        const Span span = line_.tokenCount > list.value ? source_.tokensOf(line_)[list.value].span()
                                                        : source_.spanOf(line_);
        setCountDetails(
            fail(values_.impliedCount > 0 ? DiagnosticCode::UnequalLists : DiagnosticCode::WrongItemCount,
                 span, item.id),
            list, line_.tokenCount);
    }
    return ok();
}

int CaseReader::number(const Field& field, Range legal, Range judge) {
    if (!take(field)) {
        return 0;
    }
    if (!last_.isNumber() || !legal.contains(last_.value)) {
        const DiagnosticCode notNumber =
            last_.kind == TokenKind::Decimal ? DiagnosticCode::NotAnInteger : DiagnosticCode::NotANumber;
        fail(last_.isNumber() ? DiagnosticCode::OutOfRange : notNumber, last_.span(), field.id).range = legal;
        clearErrorIfTolerant();
        return ok() ? legal.clamp(last_.value) : 0;
    }
    if (!judge.contains(last_.value) && !isNoted(field.id)) {
        notes_.push_back(
            source_.makeDiagnostic(DiagnosticCode::BeyondJudgeLimits, last_.span(), field.id, judge));
    }
    return last_.value;
}

char CaseReader::letter(const Field& field, std::string_view allowed) {
    if (!take(field)) {
        return 0;
    }
    if (last_.kind != TokenKind::Letter ||
        allowed.find(static_cast<char>(last_.value)) == std::string_view::npos) {
        fail(DiagnosticCode::NotALetter, last_.span(), field.id);
        clearErrorIfTolerant();
        return 0;
    }
    return static_cast<char>(last_.value);
}

void CaseReader::reject(std::string_view rule, int detail) {
    if (ok()) {
        fail(DiagnosticCode::BrokenRule, recordSpan(), rule).actual = detail;
        clearErrorIfTolerant();
    }
}

void CaseReader::noteQuirk(std::string_view quirk) {
    if (ok() && !isNoted(quirk)) {
        notes_.push_back(source_.makeDiagnostic(DiagnosticCode::Quirk, recordSpan(), quirk));
    }
}

void CaseReader::finish() {
    if (ok() && leftOnLine() > 0) {
        fail(DiagnosticCode::LineTooLong, nextToken().span(), lastField_->id);
    }
}

Diagnostic CaseReader::leftoverError(int line) const {
    const Line extra = source_.lines()[line];
    const bool isItem = pairs_ && extra.tokenCount == 2;
    Diagnostic error = source_.makeDiagnostic(isItem ? DiagnosticCode::ExtraItem : DiagnosticCode::Leftover,
                                              source_.spanOf(extra));
    if (isItem) {
        setCountDetails(error, *pairs_);
    }
    return error;
}

bool CaseReader::beginRecord(const Field& first, const Field* second) {
    if (!ok()) {
        return false;
    }
    // A case whose first line goes on past its first record must stand whole on that line.
    if (!lastField_ && values_.layout == CaseLayout::Judge && !line_.isList &&
        leftOnLine() > (second ? 2 : 1)) {
        values_.layout = CaseLayout::OneLine;
    }
    if (leftOnLine() == 0) {
        if (!advanceLine()) {
            return false;
        }
    } else if (used_ > 0 && (values_.layout == CaseLayout::Judge || recordWrapped_)) {
        finish(); // The line should have ended with the last record.
        return false;
    }
    if (values_.runs.empty() || values_.runs.back().first != &first) {
        values_.runs.push_back({&first, second, values_.count});
    }
    recordStart_ = nextToken().offset;
    recordStartsLine_ = used_ == 0;
    recordWrapped_ = false;
    return true;
}

bool CaseReader::advanceLine() {
    const int end = values_.layout == CaseLayout::OneLine ? 0 : countOf(source_.lines());
    for (int next = values_.lines.high + 1; next < end; ++next) {
        const Line line = source_.lines()[next];
        if (line.isData()) {
            line_ = line;
            values_.lines.high = next;
            used_ = 0;
        }
        if (!line.isComment()) {
            return line.isData();
        }
    }
    return false;
}

bool CaseReader::take(const Field& field) {
    if (!ok()) {
        return false;
    }
    if (leftOnLine() == 0) {
        if (values_.layout != CaseLayout::Loose || !recordStartsLine_ || !advanceLine()) {
            fail(DiagnosticCode::Missing, {last_.span().end(), 0}, field.id);
            return false;
        }
        recordWrapped_ = true;
    }
    last_ = nextToken();
    lastField_ = &field;
    ++used_;
    ++values_.count;
    return true;
}

Diagnostic& CaseReader::fail(DiagnosticCode code, Span span, std::string_view subject) {
    return error_.emplace(source_.makeDiagnostic(code, span, subject));
}

/// Sets an error that points at the text that cut the case short, or else just past its last value.
Diagnostic& CaseReader::failAtEnd(DiagnosticCode code, std::string_view subject) {
    auto below = source_.lines() | std::views::drop(values_.lines.high + 1);
    const auto next = std::ranges::find_if_not(below, &Line::isComment);
    const Span words = next != below.end() && (*next).kind == LineKind::Text ? source_.spanOf(*next) : Span{};
    return fail(code, words.length > 0 ? words : Span{last_.span().end(), 0}, subject);
}

void CaseReader::clearErrorIfTolerant() {
    if (tolerant_) {
        error_.reset();
    }
}

bool CaseReader::isNoted(std::string_view subject) const {
    return std::ranges::any_of(notes_, [&](const Diagnostic& note) { return note.subject == subject; });
}

} // namespace stepboard
