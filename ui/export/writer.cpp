#include "ui/export/writer.h"

#include "ui/base/text.h"
#include "ui/files/saving.h"

#include <QDir>
#include <QRegularExpression>

namespace stepboard {

QStringList numberedSuffixes(int count) {
    QStringList suffixes;
    for (int number = 1; number <= count; ++number) {
        suffixes << QString("-%1").arg(number, std::max(3, digitCount(count)), 10, QChar('0'));
    }
    return suffixes;
}

QStringList outputFilesFor(const Sheets& sheets, const Format& format, const QString& path) {
    QStringList suffixes = sheets.fileSuffixes;
    if (format.holdsManySheets || suffixes.isEmpty()) {
        suffixes = sheets.firstAnswerKey > 0 ? QStringList{"", answerKeySuffix} : QStringList{""};
    }
    return mapToList<QStringList>(
        suffixes, [&](const QString& suffix) { return QString(path).insert(path.lastIndexOf('.'), suffix); });
}

Outcome<> checkAnswerKeysMayBeReplaced(const Sheets& sheets, const Format& format, const QStringList& files) {
    const qsizetype firstKey = format.holdsManySheets ? 1 : sheets.firstAnswerKey;
    for (const QString& key : sheets.firstAnswerKey > 0 ? files.mid(firstKey) : QStringList()) {
        const QString worksheet =
            QString(key).remove(key.lastIndexOf(answerKeySuffix), QString(answerKeySuffix).size());
        if (QFileInfo::exists(key) && !QFileInfo::exists(worksheet)) {
            return fileError(key, {fill(Text::tr("the answer key would replace this file, which has no "
                                                 "matching %1. Choose another name"),
                                        QFileInfo(worksheet).fileName())});
        }
    }
    return Done{};
}

QString leftoverFilesNote(const QString& path, const QStringList& files) {
    const QFileInfo named(path);
    const QRegularExpression numbered(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(named.completeBaseName()) + R"(-\d{3,}(-key|-back\d*)?\.)" +
        QRegularExpression::escape(named.suffix())));
    const auto names =
        mapToList<QStringList>(files, [](const QString& file) { return QFileInfo(file).fileName(); });
    const QSet<QString> written(names.begin(), names.end());
    QStringList left = named.dir().entryList(QDir::Files, QDir::Name).filter(numbered);
    left.removeIf([&](const QString& name) { return written.contains(name); });
    if (left.isEmpty() || names.filter(numbered).isEmpty()) {
        return {};
    }
    return fill(Text::tr("files from an earlier export are still there, and are not part of this one: %1"),
                left.size() <= 3 ? left.join(", ") : left.front() + " … " + left.back());
}

Outcome<QStringList> writeSheets(const Sheets& sheets, const QString& path, const Progress& progress) {
    const Outcome<const Format*> found = formatOf(path);
    if (!found) {
        return found.error();
    }
    const Format& format = **found;
    const QStringList files = outputFilesFor(sheets, format, path);
    Sheets watched = sheets;
    watched.progress = &progress;
    const auto encodeAll = [&](QIODevice& out) { return format.encode(watched, out, progress); };
    const auto encodeOne = [&](int index, QIODevice& out) {
        if (!format.holdsManySheets) {
            return format.encode(watched.slice(index, 1), out, progress);
        }
        return format.encode(index == 0
                                 ? watched.slice(0, sheets.firstAnswerKey)
                                 : watched.slice(sheets.firstAnswerKey, sheets.count - sheets.firstAnswerKey),
                             out, progress);
    };
    const Outcome<> written = files.size() == 1 ? saveAtomically(files.front(), encodeAll, progress)
                                                : saveAllAtomically(files, encodeOne, progress);
    if (!written) {
        return written.error();
    }
    return files;
}

} // namespace stepboard
