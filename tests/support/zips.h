#pragma once

#include "ui/marks/zip_reader.h"

#include <QDataStream>
#include <QDateTime>

#include <filesystem>
#include <fstream>

// Writes the same files as a zip or as a folder.
namespace stepboard::testing {

/// A time, in seconds since 1970, that is far from any change of the clocks.
inline constexpr qint64 handInTime = 1'720'000'000;

struct PackedFile {
    QByteArray path; ///< It is stored as it is, in whatever encoding.
    QByteArray bytes{};
    qint64 modified = handInTime;
    quint32 statedSize = 0; ///< If it is not 0, a zip says that the file unpacks to this size.
};
using PackedFiles = std::vector<PackedFile>;

inline quint32 zipChecksumOf(const QByteArray& bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
        }
    }
    return ~crc;
}

/// Returns the numbers as a zip stores them, each in the size of its type.
inline QByteArray zipFields(auto... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

/// Returns a zip of these files, uncompressed. Like many real ones, it does not say how its names are
/// encoded.
inline QByteArray zipOf(const PackedFiles& files) {
    const auto two = [](auto number) { return static_cast<quint16>(number); };
    const auto four = [](auto number) { return static_cast<quint32>(number); };
    QByteArray body;
    QByteArray directory;
    for (const PackedFile& file : files) {
        const QDateTime local = QDateTime::fromSecsSinceEpoch(file.modified);
        const QDate day = local.date();
        const QTime time = local.time();
        const QByteArray common = zipFields(
            two(20), two(0), two(0), two(time.hour() << 11 | time.minute() << 5 | time.second() / 2),
            two((day.year() - 1980) << 9 | day.month() << 5 | day.day()), zipChecksumOf(file.bytes),
            four(file.bytes.size()), file.statedSize > 0 ? file.statedSize : four(file.bytes.size()),
            two(file.path.size()), two(0));
        directory += "PK\1\2" + zipFields(two(20)) + common +
                     zipFields(two(0), two(0), two(0), four(0), four(body.size())) + file.path;
        body += "PK\3\4" + common + file.path + file.bytes;
    }
    return body + directory + "PK\5\6" +
           zipFields(two(0), two(0), two(files.size()), two(files.size()), four(directory.size()),
                     four(body.size()), two(0));
}

/// Writes the files below `folder`, and returns that. Qt could not write a name that is not UTF-8.
inline QString unpackInto(const QString& folder, const PackedFiles& files) {
    namespace fs = std::filesystem;
    const fs::path root(folder.toStdU16String());
    const auto now = fs::file_time_type::clock::now();
    const qint64 nowInSeconds = QDateTime::currentSecsSinceEpoch();
    fs::create_directories(root);
    for (const PackedFile& file : files) {
        const fs::path path = root / std::u8string(file.path.begin(), file.path.end());
        fs::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary).write(file.bytes.constData(), file.bytes.size());
        fs::last_write_time(path, now + std::chrono::seconds(file.modified - nowInSeconds));
    }
    return folder;
}

/// Returns false in a build without libzip.
inline bool hasZipReader() {
    const auto entries = listZipBytes({});
    return entries || !entries.error().message.contains("libzip");
}

} // namespace stepboard::testing
