#pragma once

#include "engine/input/reading.h"
#include "ui/files/input_file.h"

// Turns what the input parser found into messages for the user, in the current language.
namespace stepboard {

/// An error or a note about an input.
struct Message {
    Place place{}; ///< Its line is 0 if the message is about the whole text.
    QString text;

    /// Returns `FILE:LINE:COLUMN: text`, for a terminal. `prefix`, such as "note: ", goes before the text.
    QString withFile(const QString& name, const QString& prefix = {}) const;
    /// Returns `Line 3: text.`, for the window.
    QString withLine() const;
};

/// Returns the message for one of the parser's errors or notes.
Message describe(const Diagnostic& diagnostic, const Reading& reading);

/// Returns a line such as "read as coin, 2 cases". It has the problem's id, for scripts, unless `byName` is
/// set or the language is not English.
QString summaryOf(const Reading& reading, bool byName);
/// Returns the message for a case index (from 0) that is past the last case.
QString noSuchCase(int index, const Reading& reading);

/// Returns notes on what is unusual about the text as a whole, and on which lines and files were skipped.
std::vector<Message> notesOn(const Reading& reading, const InputFile& file);

/// Says whether an answer that the file states is the same as ours.
struct AnswerCheck {
    bool agrees = false;
    Message message;
};

/// Compares our answer with each answer that the text or its answer file states for the case.
std::vector<AnswerCheck> checkStated(const Case& ofCase, const Answer& ours, const InputFile& file);

} // namespace stepboard
