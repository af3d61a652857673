#pragma once

#include "ui/run/languages.h"

namespace stepboard {

/// A student's source, as the judge would have had it: pasted text.
struct SourceFile {
    QString name{};
    QString text{};
    const Language* language = nullptr; ///< Null for a command.

    /// Reads a source file, and changes only its encoding and its line ends.
    static Outcome<SourceFile> load(const QString& path);

    /// Returns the text with spaces in place of its comments.
    QString code() const;
    /// Returns the first line of code that matches a pattern, or 0.
    int firstLineMatching(const QString& pattern) const;
    /// Lines count from 1.
    QString line(int number) const { return text.section('\n', number - 1, number - 1); }
    int lineAt(qsizetype offset) const {
        return static_cast<int>(QStringView(text).first(offset).count('\n')) + 1;
    }

    bool operator==(const SourceFile&) const = default;
};

} // namespace stepboard
