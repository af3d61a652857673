#include "ui/files/input_file.h"

#include "engine/problems.h"
#include "ui/base/text.h"
#include "ui/files/case_files.h"
#include "ui/files/extract_text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <cstdio>

namespace stepboard {

QString tooLargeMessage() {
    return fill(Text::tr("the file is larger than the limit of %1 MiB"), maxTextBytes >> 20);
}

std::string normalizedFileName(const QString& path) {
    // macOS spells Hangul letter by letter.
    return QFileInfo(path).fileName().normalized(QString::NormalizationForm_C).toStdString();
}

Outcome<QByteArray> readBytes(const QString& path) {
    if (path != "-" && QFileInfo(path).isDir()) {
        return fileError(path, {Text::tr("expected a file, but this is a folder"), Failure::Kind::System});
    }
    QFile file(path);
    const auto cannotRead = [&] {
        return fileError(path,
                         {fill(Text::tr("cannot be read: %1"), file.errorString()), Failure::Kind::System});
    };
    // By its descriptor: on Windows, Qt takes the end of a piped `stdin` for an error.
    constexpr int standardInput = 0;
    if (!(path == "-" ? file.open(standardInput, QFile::ReadOnly) : file.open(QFile::ReadOnly))) {
        return cannotRead();
    }
    constexpr qint64 chunk = 1 << 16;
    QByteArray bytes = file.read(chunk);

    for (qsizetype known = 0; bytes.size() > known && file.error() == QFile::NoError;) {
        if (std::max(file.size(), bytes.size()) > maxTextBytes) {
            return fileError(path, {tooLargeMessage()});
        }
        known = bytes.size();
        bytes.reserve(file.size());
        bytes += file.read(chunk);
    }
    if (file.error() != QFile::NoError) {
        return cannotRead();
    }
    return bytes;
}

Outcome<InputFile> loadInput(const QString& path) {
    if (path != "-" && QFileInfo(path).isDir()) {
        return loadFolder(path);
    }
    const Outcome<QByteArray> bytes = readBytes(path);
    return bytes ? parseInput(path, *bytes) : bytes.error();
}

Outcome<InputFile> parseInput(const QString& path, const QByteArray& bytes) {
    Outcome<DecodedText> decoded = extractText(bytes);
    if (!decoded) {
        return fileError(path, decoded.error());
    }
    InputFile file{std::make_shared<const std::string>(std::move(decoded->text)), decoded->format,
                   decoded->jsonError};
    const QFileInfo info(path);
    file.answerFileName = path == "-" ? QString() : answerFileBeside(info);
    if (!file.answerFileName.isEmpty()) {
        const Outcome<QByteArray> answers = readBytes(info.dir().filePath(file.answerFileName));
        if (Outcome<DecodedText> text = answers ? extractText(*answers) : answers.error()) {
            file.answers = std::move(text->text);
        }
    }
    return file;
}

Outcome<InputFile> parsePasted(const QString& name, const QByteArray& utf8) {
    Outcome<DecodedText> decoded =
        utf8.size() > maxTextBytes ? Failure{tooLargeMessage()} : extractText(utf8);
    if (!decoded) {
        return fileError(name, decoded.error());
    }
    return InputFile{.text = std::make_shared<const std::string>(std::move(decoded->text)),
                     .jsonError = decoded->jsonError};
}

QByteArray uncommentedExcerpt(std::string_view text, Span span) {
    static const QRegularExpression marks(R"(^[ \t]*(#+|//+|\*(?= |$)))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression unmarkedLine(R"(\n[ \t]*+[^#/*\s])");
    QString part = toText(span.in(text));
    return (part.contains(unmarkedLine) ? part : part.remove(marks)).toUtf8();
}

ParsedText readCases(const InputFile& file, const ReadOptions& options) {
    ParsedText parsed = read(file.text, problems(), options);
    if (!file.answerFileName.isEmpty() && !parsed.error && !attachAnswers(parsed, file.answers)) {
        parsed.notes.push_back(
            {.code = DiagnosticCode::StrayAnswer, .found = file.answerFileName.toStdString()});
    }
    return parsed;
}

} // namespace stepboard
