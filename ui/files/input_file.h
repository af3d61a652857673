#pragma once

#include "engine/input/parsed_text.h"
#include "ui/base/text.h"
#include "ui/files/encoding.h"

namespace stepboard {

/// The text of an input file, of a folder of inputs or of a paste, before its cases are parsed.
struct InputFile {
    /// One of the files that a folder's text was joined from.
    struct Part {
        QString path;
        int linesAbove = 0; ///< How many lines of the joined text come before this file's.
    };

    std::shared_ptr<const std::string> text = std::make_shared<const std::string>();
    TextFormat format{};
    QString jsonError{};       ///< As in `DecodedText`.
    std::string answers{};     ///< The text of the answer file beside it.
    QString answerFileName{};  ///< Empty if there is no such file.
    std::vector<Part> parts{}; ///< Empty unless it is a folder.
    QStringList
        skippedFiles{}; ///< The text files of a folder that were taken neither as inputs nor as answers.
};

/// Reads a whole file, or standard input for `-`. It fails soon after `maxTextBytes`, so an endless input is
/// refused too. A failure's message starts with the file's path.
Outcome<QByteArray> readBytes(const QString& path);
/// Reads and decodes a file, with the answer file beside it, or a folder of inputs. `-` is standard input. An
/// answer file that cannot be read is no failure: `answerFileName` is then set, and `answers` is empty.
Outcome<InputFile> loadInput(const QString& path);
/// Does what `loadInput` does, for a file whose bytes have been read already. It still reads the answer file.
Outcome<InputFile> parseInput(const QString& path, const QByteArray& bytes);
/// Decodes a text that has no file, as `parseInput` does, but looks for no answer file. The result has the
/// default `format`, even if the text was taken out of JSON or HTML. Fails above `maxTextBytes`. `name` is
/// used only in a failure's message.
Outcome<InputFile> parsePasted(const QString& name, const QByteArray& utf8);
/// Returns the part of `text` that `span` covers. If every line of that part after its first is blank or
/// starts with `#`, `/` or `*`, the leading `#`, `//` or `*` is removed from each line, including the first.
QByteArray uncommentedExcerpt(std::string_view text, Span span);

/// Parses the cases in `file.text`, and attaches `file.answers` to them. If there is an answer file but its
/// answers cannot be attached, the result gets a `StrayAnswer` note. It reads nothing from disk.
ParsedText readCases(const InputFile& file, const ReadOptions& options);

/// Returns the file's name in UTF-8 and Unicode form NFC, as `ReadOptions::fileName` needs it.
std::string normalizedFileName(const QString& path);

/// Returns the message for a text of more than `maxTextBytes`.
QString tooLargeMessage();

} // namespace stepboard
