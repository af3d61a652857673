#pragma once

#include "engine/input/reading.h"
#include "ui/base/text.h"
#include "ui/files/encoding.h"

namespace stepboard {

struct InputFile {
    /// One of the files that a folder's text was put together from.
    struct Part {
        QString path;
        int linesAbove = 0;
    };

    std::shared_ptr<const std::string> text = std::make_shared<const std::string>();
    TextFormat format{};
    QString fault{};       ///< As in `DecodedText`.
    std::string answers{}; ///< From the file of answers beside it.
    QString answersName{};
    std::vector<Part> parts{};
    QStringList leftOut{}; ///< The text files of a folder that were taken neither as inputs nor as answers.
};

/// `-` is standard input. It never reads much past the limit, so an endless input is refused too.
/// A failure's message starts with the file's name.
Outcome<QByteArray> readBytes(const QString& path);
/// A file, or a folder of cases.
Outcome<InputFile> loadInput(const QString& path);
/// The same, once the file's bytes have been read.
Outcome<InputFile> parseInput(const QString& path, const QByteArray& bytes);
/// The same for a text that has no file. `name` is for a failure.
Outcome<InputFile> parsePasted(const QString& name, const QByteArray& utf8);
/// A part of a text as a text of its own, less the marks that make each of its lines a comment.
QByteArray excerptOf(std::string_view text, Span span);
/// Whether the window may wait for this file, or for a list of all that is in this folder.
bool isQuickToRead(const QString& path);

/// Reads the cases, with the stated answers of the file beside it.
Reading readCases(const InputFile& file, const ReadOptions& options);

/// The file's name, in the form in which the reader looks for a problem's nicknames.
std::string hintIn(const QString& path);

/// For a text of more than `maxTextBytes`.
QString tooLarge();

} // namespace stepboard
