#pragma once

#include "engine/input/parsed_text.h"

#include <string>
#include <vector>

namespace stepboard {

/// A change to the values of a case. `at` is the index of a value, from 0 in the order read.
struct ValueEdit {
    enum class Kind : std::uint8_t {
        Replace,
        AppendLine,  ///< A new record after value `at`.
        AppendValue, ///< More values on the line of value `at`, right after it.
        Remove,      ///< Removes `count` values, from value `at` on.
    };

    Kind kind = Kind::Replace;
    int at = 0;
    int count = 0;
    std::vector<std::string> values{};

    static ValueEdit replace(int at, std::string value) { return {Kind::Replace, at, 1, {std::move(value)}}; }
    static ValueEdit replace(int at, int value) { return replace(at, std::to_string(value)); }
    /// Returns an edit that adds `values` on a new line below value `at`. If the case is written on one line,
    /// or another value follows on that line, they go right after value `at` instead.
    static ValueEdit appendLine(int at, std::vector<std::string> values) {
        return {Kind::AppendLine, at, 0, std::move(values)};
    }
    static ValueEdit appendValue(int at, int value) {
        return {Kind::AppendValue, at, 0, {std::to_string(value)}};
    }
    static ValueEdit remove(int at, int count) { return {Kind::Remove, at, count}; }
};

using ValueEdits = std::vector<ValueEdit>;

/// Makes edits for a list in a case: a count, followed by that many lines of two values.
struct PairList {
    int countIndex = 0; ///< The index of the count among the case's values.

    /// Returns the index of the first value of item `index`.
    constexpr int at(int index) const { return countIndex + 1 + 2 * index; }

    /// Returns the item that the value at index `value` belongs to, or nothing if it is outside the list.
    template <typename Item>
    std::optional<Item> itemAt(const std::vector<Item>& items, int value) const {
        return value >= at(0) && value < at(countOf(items)) ? std::optional(items[(value - at(0)) / 2])
                                                            : std::nullopt;
    }

    /// Returns the edits that insert a pair as item `index` into a list that now has `count` items.
    ValueEdits insert(int index, int count, std::string first, std::string second) const {
        return {ValueEdit::replace(countIndex, count + 1),
                ValueEdit::appendLine(at(index) - 1, {std::move(first), std::move(second)})};
    }

    /// Returns the edits that remove every item for which the predicate is true, and update the count.
    template <typename Item, typename Doomed>
    ValueEdits removeIf(const std::vector<Item>& items, Doomed shouldRemove) const {
        ValueEdits edits;
        for (int index = 0; index < countOf(items); ++index) {
            if (shouldRemove(items[index])) {
                edits.push_back(ValueEdit::remove(at(index), 2));
            }
        }
        if (!edits.empty()) {
            edits.push_back(ValueEdit::replace(countIndex, countOf(items) - countOf(edits)));
        }
        return edits;
    }
};

/// A replacement of the bytes in `span` with `text`.
struct TextEdit {
    Span span;
    std::string text;
};

/// Returns a single replacement that carries out `edits`, which must not overlap. It keeps the case's layout
/// and separators, and every character that is not part of a changed value. An edit at a value that is not
/// written in the text (`CaseValues::impliedCount`) is skipped.
TextEdit toTextEdit(const ParsedText& parsed, const Case& inputCase, const ValueEdits& edits);

/// Returns whether these edits add or remove values in a container that allows only replacing them.
bool needsPlainText(const ParsedText& parsed, const ValueEdits& edits);

/// Returns the shortest replacement of whole characters that turns `before` into `after`.
TextEdit minimalEdit(std::string_view before, std::string_view after);

} // namespace stepboard
