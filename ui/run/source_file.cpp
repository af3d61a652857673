#include "ui/run/source_file.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stepboard {

QString sourceTooLargeMessage() {
    return Text::tr("the source file is larger than the limit of 1 MiB");
}

Outcome<SourceFile> SourceFile::load(const QString& path) {
    if (!languageOf(path)) {
        return fileError(path, {fill(Text::tr("expected a source file (%1)"), sourceFilePatterns())});
    }
    QFile file(path);
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.read(maxSourceBytes + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        return fileError(path,
                         {fill(Text::tr("cannot be read: %1"), file.errorString()), Failure::Kind::System});
    }
    if (bytes.size() > maxSourceBytes) {
        return fileError(path, {sourceTooLargeMessage()});
    }
    return fromBytes(QFileInfo(path).fileName(), bytes);
}

SourceFile SourceFile::fromBytes(const QString& name, const QByteArray& bytes) {
    SourceFile source{name, {}, languageOf(name)};
    // What is no text goes to the compiler all the same, which alone decides whether it is a program.
    const Outcome<Utf8Text> text = toUtf8(bytes);
    source.text = text ? QString::fromUtf8(text->withoutByteOrderMark()) : QString::fromLatin1(bytes);
    source.text.replace("\r\n", "\n").replace('\r', '\n');
    return source;
}

int SourceFile::firstLineMatching(const QString& pattern) const {
    const qsizetype at =
        withoutComments().indexOf(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    return at < 0 ? 0 : lineAt(at);
}

QString SourceFile::withoutComments() const {
    const QRegularExpression piece('(' + (language ? language->commentPattern : "$") +
                                   R"()|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')");
    QString blanked = text;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        for (qsizetype at = match.capturedStart(1); at < match.capturedEnd(1); ++at) {
            blanked[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
    return blanked;
}

} // namespace stepboard
