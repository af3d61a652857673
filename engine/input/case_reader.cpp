#include "engine/input/case_reader.h"

#include <algorithm>
#include <functional>

namespace stepboard {
namespace {

void cite(Diagnostic& diagnostic, const Count& count, int actual = 0) {
    diagnostic.list = count.field->id;
    diagnostic.announced = count.value;
    diagnostic.announcedOnLine = count.line;
    diagnostic.actual = actual;
}

bool isNumber(const Token& token) {
    return token.kind == TokenKind::Number;
}

} // namespace

const Field* CaseValues::roleOf(int value) const {
    const ValueRun& run = *std::prev(std::ranges::upper_bound(runs, value, {}, &ValueRun::firstValue));
    return run.second && (value - run.firstValue) % 2 == 1 ? run.second : run.first;
}

CaseReader::CaseReader(const Source& source, int line, bool loose) : source_(source), line_(line) {
    last_ = {nextToken().offset, 0};
    values_.lines = {line, line};
    values_.layout = loose ? Layout::Loose : Layout::Judge;
}

bool CaseReader::beginLine(const Field& first, const Field* second) {
    if (!beginRecord(first, second) && ok()) {
        failAtEnd(Code::Missing, first.id);
    }
    return ok();
}

int CaseReader::single(const Field& field) {
    if (!beginLine(field)) {
        return 0;
    }
    if (values_.layout == Layout::Judge && pairs_ && leftOnLine() == 2 &&
        std::ranges::all_of(source_.tokensOf(source_.lines()[line_]), isNumber)) {
        cite(fail(Code::ExtraItem, source_.spanOf(source_.lines()[line_]), field.id), *pairs_);
    }
    return number(field);
}

Count CaseReader::count(const Field& field) {
    return asCount(field, single(field));
}

Count CaseReader::asCount(const Field& field, int value) {
    pairs_ = Count{&field, value, source_.lines()[line_].number};
    return *pairs_;
}

std::optional<Count> CaseReader::listLength(const Field& field) {
    const Line& line = source_.lines()[line_];
    const bool countFollows = line_ + 2 < countOf(source_.lines()) && line.tokenCount == 1 &&
                              source_.lines()[line_ + 1].tokenCount > 1 && source_.lines()[line_ + 2].isList;
    if (!line.isList || countFollows) {
        return std::nullopt;
    }
    if (!field.judge.contains(line.tokenCount)) {
        const bool legal = field.limits.contains(line.tokenCount);
        Diagnostic fact = source_.diagnose(legal ? Code::PastJudge : Code::OutOfRange, source_.spanOf(line));
        fact.subject = field.id;
        fact.range = legal ? field.judge : field.limits;
        fact.found = std::to_string(line.tokenCount);
        if (legal) {
            notes_.push_back(fact);
        } else {
            error_ = fact;
        }
    }
    values_.runs.push_back({&field, nullptr, values_.count++});
    ++values_.implied;
    return Count{&field, line.tokenCount, line.number};
}

bool CaseReader::beginPair(const Count& list, int index, const Field& first, const Field& second) {
    if (!beginRecord(first, &second)) {
        if (ok()) {
            cite(failAtEnd(Code::TooFewItems, first.id), list, index);
        }
    } else if (values_.layout == Layout::Judge && leftOnLine() == 1 && isNumber(nextToken())) {
        // Either half a pair, or the count that follows the list. The message serves both.
        cite(fail(Code::TooFewItems, nextToken().span(), first.id), list, index);
    }
    return ok();
}

bool CaseReader::beginRow(const Count& list, const Field& item) {
    pairs_.reset();
    if (!beginLine(item)) {
        return false;
    }
    const Line& line = source_.lines()[line_];
    // A malformed value is the better thing to report, and reading the row will come to it.
    if (values_.layout == Layout::Judge && line.tokenCount != list.value &&
        std::ranges::all_of(source_.tokensOf(line), isNumber)) {
        const Span span =
            line.tokenCount > list.value ? source_.tokensOf(line)[list.value].span() : source_.spanOf(line);
        cite(fail(Code::WrongItemCount, span, item.id), list, line.tokenCount);
    }
    return ok();
}

int CaseReader::number(const Field& field, Range legal, Range judge) {
    const Token* token = take(field);
    if (!token) {
        return 0;
    }
    if (!isNumber(*token) || !legal.contains(token->value)) {
        const Code notNumber = token->kind == TokenKind::Decimal ? Code::NotWhole : Code::NotANumber;
        fail(isNumber(*token) ? Code::OutOfRange : notNumber, last_, field.id).range = legal;
        return 0;
    }
    if (!judge.contains(token->value) && !isNoted(field.id)) {
        Diagnostic& note = notes_.emplace_back(source_.diagnose(Code::PastJudge, last_));
        note.subject = field.id;
        note.range = judge;
    }
    return token->value;
}

char CaseReader::letter(const Field& field, std::string_view allowed) {
    const Token* token = take(field);
    if (!token) {
        return 0;
    }
    if (token->kind != TokenKind::Letter ||
        allowed.find(static_cast<char>(token->value)) == std::string_view::npos) {
        fail(Code::NotALetter, last_, field.id);
        return 0;
    }
    return static_cast<char>(token->value);
}

void CaseReader::reject(std::string_view rule, int detail) {
    if (ok()) {
        fail(Code::BrokenRule, recordSpan(), rule).actual = detail;
    }
}

void CaseReader::remark(std::string_view quirk) {
    if (ok() && !isNoted(quirk)) {
        notes_.emplace_back(source_.diagnose(Code::Quirk, recordSpan())).subject = quirk;
    }
}

void CaseReader::finish() {
    if (ok() && leftOnLine() > 0) {
        failLineTooLong();
    }
}

Diagnostic CaseReader::leftover(int line) const {
    const Line& extra = source_.lines()[line];
    const bool isItem = pairs_ && extra.tokenCount == 2;
    Diagnostic error = source_.diagnose(isItem ? Code::ExtraItem : Code::Leftover, source_.spanOf(extra));
    if (isItem) {
        cite(error, *pairs_);
    }
    return error;
}

bool CaseReader::beginRecord(const Field& first, const Field* second) {
    if (!ok()) {
        return false;
    }
    // A case whose first line goes on past its first record must stand whole on that line.
    if (!lastField_ && values_.layout == Layout::Judge && !source_.lines()[line_].isList &&
        leftOnLine() > (second ? 2 : 1)) {
        values_.layout = Layout::OneLine;
    }
    if (leftOnLine() == 0) {
        if (!advanceLine()) {
            return false;
        }
    } else if (used_ > 0 && (values_.layout == Layout::Judge || recordWrapped_)) {
        failLineTooLong();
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
    const std::vector<Line>& lines = source_.lines();
    int next = line_ + 1;
    while (next < countOf(lines) && lines[next].isComment()) {
        ++next;
    }
    if (values_.layout == Layout::OneLine || next == countOf(lines) || !lines[next].isData()) {
        return false;
    }
    while (++line_ < next) {
        values_.comments.push_back(line_);
    }
    values_.lines.high = line_;
    used_ = 0;
    return true;
}

const Token* CaseReader::take(const Field& field) {
    if (!ok()) {
        return nullptr;
    }
    if (leftOnLine() == 0) {
        if (values_.layout != Layout::Loose || !recordStartsLine_ || !advanceLine()) {
            fail(Code::Missing, {last_.end(), 0}, field.id);
            return nullptr;
        }
        recordWrapped_ = true;
    }
    const Token* token = &nextToken();
    last_ = token->span();
    lastField_ = &field;
    ++used_;
    ++values_.count;
    return token;
}

Diagnostic& CaseReader::fail(Code code, Span span, std::string_view subject) {
    error_ = source_.diagnose(code, span);
    error_->subject = subject;
    return *error_;
}

/// Points at the words that cut the case short, if any did, and otherwise just past its last value.
Diagnostic& CaseReader::failAtEnd(Code code, std::string_view subject) {
    const std::vector<Line>& lines = source_.lines();
    const auto next = std::find_if_not(lines.begin() + line_ + 1, lines.end(), std::mem_fn(&Line::isComment));
    const bool cutByText =
        next != lines.end() && next->kind == LineKind::Text && source_.spanOf(*next).length > 0;
    return fail(code, cutByText ? source_.spanOf(*next) : Span{last_.end(), 0}, subject);
}

void CaseReader::failLineTooLong() {
    fail(Code::LineTooLong, nextToken().span(), lastField_->id);
}

bool CaseReader::isNoted(std::string_view subject) const {
    return std::ranges::any_of(notes_, [&](const Diagnostic& note) { return note.subject == subject; });
}

} // namespace stepboard
