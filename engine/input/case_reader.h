#pragma once

#include "engine/input/source.h"

#include <optional>
#include <string_view>
#include <vector>

namespace stepboard {

/// Describes one kind of value in an input, such as the board size: its id and its limits.
struct Field {
    std::string_view id;
    Range limits{};      ///< A value outside these is an error.
    Range judgeLimits{}; ///< A value outside these is accepted with a note.
};

/// How a case is spread over lines, in order of preference. A record is what the judge puts on one line.
enum class CaseLayout : std::uint8_t {
    Judge,   ///< Each record on a line of its own.
    OneLine, ///< The whole case on one line.
    /// A record may be wrapped over lines, and whole records may share a line. The end of a wrapped record
    /// may not share a line with the next record.
    Loose,
};

/// A number of items that the input declared, with the line that declared it.
struct ItemCount {
    const Field* field = nullptr;
    int value = 0;
    int line = 0;
};

/// Consecutive values that belong to the same field, or to two fields in turn.
struct ValueRun {
    const Field* first = nullptr;
    const Field* second = nullptr; ///< Null unless two fields alternate.
    int firstValue = 0;            ///< The index of its first value within the case.
};

/// Records where the values of one case are in the source, and which field each belongs to.
struct CaseValues {
    CaseLayout layout = CaseLayout::Judge;
    Range lines; ///< Indices into `Source::lines`.
    int impliedCount =
        0; ///< How many leading values are not written: two bracketed lists imply their length.
    int count = 0;
    std::vector<ValueRun> runs;

    /// Returns the field of the value at this index, from 0 in the order read.
    const Field* fieldOf(int value) const;
};

/// Gives a problem the values of one case, and checks each against its field. After the first error `ok` is
/// false and every read returns 0, so a problem's grammar needs no error handling beyond ending its loops.
class CaseReader {
public:
    /// Starts reading at `line`, the index of a data line in `Source::lines`. With `loose` the layout is
    /// `CaseLayout::Loose`, and otherwise that line decides it. If `tolerant`, a bad value that is not a
    /// count is treated as legal, so that the end of the case can be found.
    CaseReader(const Source& source, int line, bool loose, bool tolerant = false);

    bool ok() const { return !error_; }

    /// Reads a number that the judge puts on a line of its own. With `isCount`, a bad value is an error even
    /// in a tolerant reader.
    int numberOnOwnLine(const Field& field, bool isCount = false);
    /// Reads such a number as the count of the items that follow.
    ItemCount count(const Field& field);
    /// Returns the length of the bracketed list on the current line, to use in place of a count, or nothing
    /// if there is none or it holds the count itself. It leaves the list unread, but checks the length
    /// against `field` and records it as a value of the case. So call it only once, before any read.
    std::optional<ItemCount> listLength(const Field& field);

    /// Starts the line of item `index` of `list`, which holds two values of these fields. Returns `ok()`.
    bool beginPair(const ItemCount& list, int index, const Field& first, const Field& second);
    /// Starts a line that holds all the items of `list`. Returns `ok()`.
    bool beginRow(const ItemCount& list, const Field& item);
    /// Reads the next number of the current record, so call `beginPair` or `beginRow` first. A value outside
    /// the field's `limits` is an error, and one outside its `judgeLimits` gets a note.
    int number(const Field& field) { return number(field, field.limits, field.judgeLimits); }
    /// Reads the next number of the current record, with `legal` in place of both of the field's ranges. So
    /// it never adds a note about the judge's limits.
    int number(const Field& field, Range legal) { return number(field, legal, legal); }
    /// Reads the next value as one of the upper-case letters `allowed`. The input may use either case. For a
    /// bad value it returns 0, even in a tolerant reader, where `ok()` stays true.
    char letter(const Field& field, std::string_view allowed);

    /// Reports an error: the current record breaks the problem's own rule with this id. `detail` becomes
    /// `Diagnostic::actual`. The id is not copied, so pass a constant. It does nothing in a tolerant reader,
    /// or after an earlier error.
    void reject(std::string_view rule, int detail = 0);
    /// Adds a note that the current record is legal but odd. Each id is noted once in a case.
    void noteQuirk(std::string_view quirk);

    /// Checks that the case ends with its line.
    void finish();
    /// Returns the error for an extra data line `line`, directly below this complete case.
    Diagnostic leftoverError(int line) const;

    const std::optional<Diagnostic>& error() const { return error_; }
    const std::vector<Diagnostic>& notes() const { return notes_; }
    const CaseValues& values() const { return values_; }

private:
    int number(const Field& field, Range legal, Range judge);
    bool beginLine(const Field& field);
    bool beginRecord(const Field& first, const Field* second);
    bool advanceLine();
    /// Moves the next token into `last_`.
    bool take(const Field& field);
    int leftOnLine() const { return line_.tokenCount - used_; }
    Token nextToken() const { return source_.tokensOf(line_)[used_]; }
    Span recordSpan() const { return {recordStart_, last_.span().end() - recordStart_}; }
    Diagnostic& fail(DiagnosticCode code, Span span, std::string_view subject);
    Diagnostic& failAtEnd(DiagnosticCode code, std::string_view subject);
    void clearErrorIfTolerant();
    bool isNoted(std::string_view subject) const;

    const Source& source_;
    bool tolerant_;
    Line line_;    ///< The current line, which is the last of `values_.lines`.
    int used_ = 0; ///< Tokens taken from the current line.
    Token last_;
    const Field* lastField_ = nullptr;
    int recordStart_ = 0;
    bool recordStartsLine_ = true;
    bool recordWrapped_ = false;
    std::optional<ItemCount> pairs_; ///< The list of pairs read last.
    CaseValues values_;
    std::optional<Diagnostic> error_;
    std::vector<Diagnostic> notes_;
};

} // namespace stepboard
