#pragma once

#include "engine/input/parsed_text.h"
#include "ui/files/input_file.h"

// Turns what the input parser found into messages for the user, in the current language.
namespace stepboard {

/// An error or a note about an input.
struct InputMessage {
    TextPosition place{}; ///< Its line is 0 if the message is about the whole text.
    QString text;

    /// Returns `FILE:LINE:COLUMN: text`, for a terminal. `prefix`, such as "note: ", goes before the text.
    QString withFile(const QString& name, const QString& prefix = {}) const;
    /// Returns `Line 3: text.`, for the window. A message about the whole text is returned as `Text.`, with a
    /// capital letter and no line number.
    QString withLine() const;
};

/// Returns the message for one of the parser's errors or notes.
InputMessage describeDiagnostic(const Diagnostic& diagnostic, const ParsedText& parsed);

/// Returns a line such as "read as coin, 2 cases", without the count if that is uncertain. It has the
/// problem's id, for scripts, or its translated name if `byName` is set or the language is not English.
/// `parsed.problem` must not be null.
QString summaryOf(const ParsedText& parsed, bool byName);
/// Returns the message for a case index (from 0) that is past the last case.
QString noSuchCaseMessage(int index, const ParsedText& parsed);

/// Returns notes on what is unusual about the text as a whole, and on which lines and files were skipped.
std::vector<InputMessage> notesOn(const ParsedText& parsed, const InputFile& file);

/// Says whether an answer that the file states is the same as ours.
struct AnswerCheck {
    bool agrees = false;
    InputMessage message;
};

/// Compares our answer with each answer that the text or its answer file states for the case.
std::vector<AnswerCheck> checkStatedAnswers(const Case& inputCase, const Answer& ours, const InputFile& file);

/// Parses a text that must be exactly one valid case of the problem. A failure describes what is wrong with
/// it.
Outcome<AnyInput> readOneCase(const std::shared_ptr<const std::string>& text, const Problem& problem);

} // namespace stepboard
