#pragma once

#include "engine/core/diagnostic.h"

#include <vector>

namespace stepboard {

/// Decides whether a text is a program, and finds the lines that are its code.
class CodeLines {
public:
    explicit CodeLines(std::string_view text);

    /// Returns whether the text is certainly or probably a program.
    bool isProgram() const { return isCertain_ || isLikely_; }
    /// Returns whether it is certainly a program. Assignments are not enough: notes about a case have them
    /// too.
    bool isCertain() const { return isCertain_; }

    /// Overwrites the lines of code in `masked`, a copy of the text, with `hiddenByte`.
    void hideIn(std::string& masked) const;
    /// Writes pairs of array literals back into `masked`, as bracketed lists. Returns false if no pair could
    /// be a case.
    bool restoreArraysIn(std::string& masked) const;

private:
    std::vector<Span> arrays() const;

    std::string code_; ///< The text, with each comment and literal blanked and on one line.
    bool isCertain_ = false;
    bool isLikely_ = false;
    bool hasBareData_ = false; ///< Some data is outside the code, plain or in a fenced block.
};

/// Returns whether the line can only be program code, such as a call or an import.
bool isCodeStatement(std::string_view line);

} // namespace stepboard
