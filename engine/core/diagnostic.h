#pragma once

#include "engine/core/range.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace stepboard {

/// A range of bytes in a UTF-8 text.
struct Span {
    int offset = 0;
    int length = 0;

    constexpr int end() const { return offset + length; }
    /// Returns the part of `text` that this span covers.
    constexpr std::string_view in(std::string_view text) const { return text.substr(offset, length); }
    bool operator==(const Span&) const = default;
};

/// Returns the span from `offset` up to, but not including, `end`.
constexpr Span spanBetween(int offset, int end) {
    return {offset, end - offset};
}

/// A line and a column in a text. Both count from 1, the column in characters. Line 0 means the whole text.
struct TextPosition {
    int line = 0;
    int column = 0;
};

/// The kinds of `Diagnostic`. The names in the comments below are its fields.
enum class DiagnosticCode : std::uint8_t {
    // Errors.
    NoData,
    TooLarge,
    TooManyCases,
    Ambiguous, ///< The text is valid in more than one way.
    NotANumber,
    NotAnInteger,
    NotALetter,
    OutOfRange,
    Missing,          ///< The line or the case ends where `subject` belongs.
    LineTooLong,      ///< The line goes on after `subject`.
    TooFewItems,      ///< The count `list` declares more lines than follow.
    ExtraItem,        ///< An extra line of `list` is where `subject`, or the case's end, belongs.
    WrongItemCount,   ///< A line holds `actual` items of `list`.
    UnequalLists,     ///< The same, where the expected count is the length of the previous list.
    Leftover,         ///< Data follows a complete case.
    CaseCountDiffers, ///< The number at the top does not match the number of cases.
    BrokenRule,       ///< The problem's own rule `subject` is broken.
    // Notes.
    BeyondJudgeLimits, ///< A value is accepted here, but is outside the judge's limits.
    Quirk,             ///< The input is legal but odd. `subject` is the problem's id for the quirk.
    UnusualLayout,     ///< The case was read with `CaseLayout::Loose`.
    LeadingCount,      ///< The first number was taken as the number of cases.
    BackToBack,        ///< Two cases have no separator between them.
    UnlabelledAnswer,  ///< A number with no label or separator was taken as an answer.
    CommentedOut,      ///< Numbers in a comment were ignored.
    StrayAnswer,       ///< A stated answer belongs to no case.
};

/// An error or a note about an input. It holds only facts: the caller chooses the wording and the language.
struct Diagnostic {
    DiagnosticCode code = DiagnosticCode::NoData;
    Span span{};
    TextPosition position{};
    std::string found{};        ///< The text at `span`, shortened. Empty at the end of a line or the input.
    std::string_view subject{}; ///< The id of a field, rule or quirk.
    std::string_view list{};    ///< The id of the field that declared a count.
    Range range{};              ///< The legal values, or for `CommentedOut` the lines.
    int declaredCount = 0;      ///< The count that the input declared.
    int declaredOnLine = 0;
    int actual = 0; ///< The count that was found, or for `BrokenRule` a detail of the rule.
};

} // namespace stepboard
