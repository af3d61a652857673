#include "ui/document/content.h"

#include "ui/base/text.h"
#include "ui/files/saving.h"
#include "ui/lesson/lesson_file.h"
#include "ui/marks/marks_file.h"
#include "ui/run/source_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace stepboard {
namespace {

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

template <typename Kind>
Outcome<StoredContent> stored(const Outcome<Kind>& parsed, const QByteArray& bytes) {
    if (!parsed) {
        return parsed.error();
    }
    return StoredContent{*parsed, fingerprintOf(bytes)};
}

Outcome<InputFile> parseSource(const QString& path, const QByteArray& bytes) {
    const Outcome<DecodedText> decoded =
        bytes.size() > maxSourceBytes ? Failure{sourceTooLargeMessage()} : decode(bytes);
    if (!decoded) {
        return fileError(path, decoded.error());
    }
    return InputFile{std::make_shared<const std::string>(decoded->text), decoded->format};
}

void rename(InputFile& file, const QString& oldPath, const QString& path) {
    file.answers.clear();
    file.answerFileName.clear();
    if (QFileInfo(path).suffix() != QFileInfo(oldPath).suffix() || !file.format.canBeWrittenBack()) {
        file.format.origin = TextOrigin::Plain;
        file.format.originalJson.clear();
    }
    if (!encode(*file.text, file.format)) {
        file.format.encoding = "UTF-8";
    }
}

Outcome<QByteArray> bytesOf(const Content& content, const QString& path) {
    if (const auto* file = std::get_if<InputFile>(&content)) {
        return encode(*file->text, file->format);
    }
    const auto* lesson = std::get_if<Lesson>(&content);
    return lesson ? bytesToSave(*lesson, path) : toJson(std::get<Marks>(content));
}

} // namespace

ContentKind kindOfFile(const QString& path) {
    if (isMarksPath(path)) {
        return ContentKind::Marks;
    }
    return isLessonPath(path) ? ContentKind::Lesson : ContentKind::Input;
}

Outcome<StoredContent> loadContent(const QString& path, ContentKind kind) {
    const Outcome<QByteArray> bytes = readBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    if (kind == ContentKind::Marks) {
        const Outcome<Marks> marks = parseMarks(*bytes);
        return marks ? stored(marks, *bytes) : fileError(path, marks.error());
    }
    if (kind == ContentKind::Program) {
        return stored(parseSource(path, *bytes), *bytes);
    }
    return kind == ContentKind::Lesson ? stored(loadLesson(path, *bytes), *bytes)
                                       : stored(parseInput(path, *bytes), *bytes);
}

Outcome<QByteArray> fingerprintOfFile(const QString& path) {
    const Outcome<QByteArray> bytes = readBytes(path);
    return bytes ? Outcome<QByteArray>(fingerprintOf(*bytes)) : bytes;
}

Outcome<StoredContent> saveContent(Content content, const QString& oldPath, const QString& path) {
    auto* file = std::get_if<InputFile>(&content);
    if (file && !file->format.canBeWrittenBack() && QFileInfo(path) == QFileInfo(oldPath)) {
        return writeError(path, Text::tr("the text was extracted from this file, and cannot be saved back "
                                         "into it. Choose another name"));
    }
    if (file && path != oldPath) {
        rename(*file, oldPath, path);
    }
    const Outcome<QByteArray> bytes = bytesOf(content, path);
    if (!bytes || bytes->size() > maxTextBytes) {
        return writeError(path, bytes ? tooLargeMessage() : bytes.error().message);
    }
    if (const Outcome<> saved = saveAtomically(path, *bytes); !saved) {
        return saved.error();
    }
    return StoredContent{std::move(content), fingerprintOf(*bytes)};
}

QByteArray draftBytes(const Content& content) {
    if (const auto* file = std::get_if<InputFile>(&content)) {
        return QByteArray::fromStdString(*file->text);
    }
    const auto* lesson = std::get_if<Lesson>(&content);
    return lesson ? toJson(*lesson) : toJson(std::get<Marks>(content));
}

Outcome<Content> parseDraft(const QByteArray& bytes, ContentKind kind) {
    if (kind == ContentKind::Lesson) {
        return asContent(parseLesson(bytes));
    }
    if (kind == ContentKind::Marks) {
        return asContent(parseMarks(bytes));
    }
    return Content(InputFile{std::make_shared<const std::string>(bytes.toStdString())});
}

} // namespace stepboard
