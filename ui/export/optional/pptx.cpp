#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/office/presentation.h"
#include "ui/files/saving.h"

#include <QDateTime>
#include <QTemporaryDir>

#include <zip.h>

namespace stepboard {
namespace {

Failure cannotPack(const QString& cause) {
    return {fill(Text::tr("the presentation could not be created: %1"), cause), Failure::Kind::System};
}

/// The parts wait on the disk, each under its number: libzip reads nothing until it closes the archive.
Outcome<> pack(const QStringList& names, const QTemporaryDir& scratch, const QString& path) {
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(zip_open(qUtf8Printable(path), ZIP_CREATE, nullptr),
                                                       zip_discard);
    if (!zip) {
        return outOfMemory();
    }
    // The list of content types was made last, and belongs first.
    for (qsizetype turn = 0; turn < names.size(); ++turn) {
        const qsizetype part = (turn + names.size() - 1) % names.size();
        zip_source_t* source =
            zip_source_file(zip.get(), qUtf8Printable(scratch.filePath(QString::number(part))), 0, -1);
        if (!source || zip_file_add(zip.get(), qUtf8Printable(names[part]), source, 0) < 0) {
            zip_source_free(source);
            return cannotPack(zip_strerror(zip.get()));
        }
        zip_set_file_compression(zip.get(), turn,
                                 names[part].endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0);
        // So that the same lesson gives the same bytes.
        zip_file_set_mtime(zip.get(), turn, QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch(), 0);
    }
    zip_t* open = zip.release();
    if (zip_close(open) < 0) {
        zip.reset(open);
        return cannotPack(zip_strerror(open));
    }
    return Done{};
}

Outcome<> encodePptx(const Sheets& sheets, QIODevice& device, const Progress& progress) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return cannotPack(scratch.errorString());
    }
    QStringList names;
    std::optional<QString> error;
    office::writePresentation(
        sheets,
        [&](const QString& name, const QByteArray& bytes) {
            QFile file(scratch.filePath(QString::number(names.size())));
            if (!file.open(QFile::WriteOnly | QFile::Unbuffered) || !writeAll(file, bytes)) {
                error = file.errorString();
            }
            names << name;
        },
        progress);
    QFile archive(scratch.filePath("archive"));
    if (Outcome<> packed = error ? cannotPack(*error) : pack(names, scratch, archive.fileName()); !packed) {
        return packed;
    }
    if (!archive.open(QFile::ReadOnly)) {
        return cannotPack(archive.errorString());
    }
    constexpr int chunk = 1 << 20;
    for (QByteArray bytes = archive.read(chunk); !bytes.isEmpty(); bytes = archive.read(chunk)) {
        device.write(bytes);
    }
    return archive.atEnd() ? Outcome<>(Done{}) : cannotPack(archive.errorString());
}

} // namespace

Encoder pptxEncoder() {
    return encodePptx;
}

} // namespace stepboard
