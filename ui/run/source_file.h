#pragma once

#include "ui/run/languages.h"

namespace stepboard {

inline constexpr int maxSourceBytes = 1 << 20;
/// Returns the message for a source of more than `maxSourceBytes`.
QString sourceTooLargeMessage();

/// The text of a student's source file. As on the judge, it is taken alone, with no files beside it.
struct SourceFile {
    QString name{}; ///< Without its folder.
    QString text{};
    /// Null if the `Program` was made from a command line, and so has no source file.
    const Language* language = nullptr;

    /// Reads a source file, and changes only its encoding and its line ends. Fails if the extension is
    /// unknown, or if the file cannot be read or is over 1 MiB.
    static Outcome<SourceFile> load(const QString& path);
    /// Does the same with bytes that have been read already. The language is null if the extension is
    /// unknown.
    static SourceFile fromBytes(const QString& name, const QByteArray& bytes);

    /// Returns the text with spaces in place of its comments, so that everything else keeps its position.
    QString withoutComments() const;
    /// Returns the number, from 1, of the first line that matches a regular expression outside comments, or 0
    /// if none does. String literals are searched too. A match may span lines, and counts for the line on
    /// which it starts.
    int firstLineMatching(const QString& pattern) const;
    /// Returns the text of a line. Lines count from 1.
    QString line(int number) const { return text.section('\n', number - 1, number - 1); }
    /// Returns the number of the line that holds this offset into `text`.
    int lineAt(qsizetype offset) const {
        return static_cast<int>(QStringView(text).first(offset).count('\n')) + 1;
    }

    bool operator==(const SourceFile&) const = default;
};

} // namespace stepboard
