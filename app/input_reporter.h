#pragma once

#include "app/command.h"
#include "ui/files/messages.h"
#include "ui/files/open_request.h"

namespace stepboard {

/// An input file that a command has parsed. It prints the notes and errors about it on standard error.
class InputReporter {
public:
    struct Checks {
        bool strict = false;     ///< Refuses values past the judge's limits.
        bool caseExists = false; ///< Fails unless the case that the request names exists.
    };

    /// Reads and parses a file, and prints the notes on it as a whole. It fails, without printing the
    /// failure, if the file or its whole text is bad, or if the request names a mistake that the problem
    /// lacks. A single broken case is no failure, so call `reportCase` before you use a case.
    static Outcome<InputReporter> open(const QString& path, const OpenRequest& request, Checks checks);

    const ProblemUi& problem() const;
    const std::vector<Case>& cases() const { return parsed_.cases; }
    /// Prints a broken case's error and returns false, or prints a valid case's notes and returns true.
    bool reportCase(const Case& inputCase) const;
    /// Prints whether the answer agrees with those that the file states, and the problem's note on it if any.
    void reportAnswer(const Case& inputCase, const Answer& answer, const Method& method) const;

private:
    void printNote(const InputMessage& message) const;
    /// Returns the file that a line of the text came from, which varies only for a folder.
    InputFile::Part partAt(int line) const;
    /// Returns the message with its file and line in front. For a folder, they are those of one of its files.
    QString withLocation(InputMessage message, const QString& prefix = {}) const;
    QString withLocation(Diagnostic error) const;

    QString name_;
    InputFile file_;
    ParsedText parsed_;
};

} // namespace stepboard
