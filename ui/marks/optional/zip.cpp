#include "ui/base/text.h"
#include "ui/marks/zip_reader.h"

#include <memory>
#include <zip.h>

namespace stepboard {
namespace {

Failure failureOf(zip_error_t* error) {
    const int code = zip_error_code_zip(error);
    return {fill(Text::tr("the zip cannot be read: %1"), std::string_view(zip_error_strerror(error))),
            code == ZIP_ER_OPEN || code == ZIP_ER_READ ? Failure::Kind::System
                                                       : Failure::Kind::InvalidRequest};
}

Outcome<QByteArray> unpack(zip_t* archive, zip_uint64_t index, qint64 size) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, index, 0),
                                                                  zip_fclose);
    if (!file) {
        return failureOf(zip_get_error(archive));
    }
    // Only a read past the last byte makes libzip compare the checksum.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    const zip_int64_t length = zip_fread(file.get(), bytes.data(), bytes.size());
    if (length == size && zip_fread(file.get(), bytes.data() + size, 1) == 0) {
        return bytes.first(size);
    }
    return Failure{Text::tr("this file is damaged in the zip")};
}

/// Opens the source that `makeSource` returns. `bytes` are kept for as long as any entry may read them.
Outcome<std::vector<FileEntry>> entriesOf(const std::function<zip_source_t*(zip_error_t*)>& makeSource,
                                          const QByteArray& bytes = {}) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> errorOwner(&error, zip_error_fini);
    zip_source_t* source = makeSource(&error);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return failureOf(&error);
    }
    const std::shared_ptr<zip_t> archive(opened, [bytes](zip_t* done) { zip_discard(done); });
    std::vector<FileEntry> entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(opened, index, ZIP_FL_ENC_RAW, &stat) != 0) {
            return failureOf(zip_get_error(opened));
        }
        if (stat.encryption_method != ZIP_EM_NONE) {
            return Failure{Text::tr("the zip is locked with a password")};
        }
        const auto size = static_cast<qint64>(std::min<zip_uint64_t>(stat.size, zip_uint64_t{1} << 40));
        if (const QByteArray path = QByteArray(stat.name).replace('\\', '/'); !path.endsWith('/')) {
            entries.push_back({path, size, stat.mtime,
                               [archive, index, size] { return unpack(archive.get(), index, size); }});
        }
    }
    return entries;
}

} // namespace

Outcome<std::vector<FileEntry>> listZipFile(const QString& path) {
    return entriesOf(
        [&](zip_error_t* error) { return zip_source_file_create(qUtf8Printable(path), 0, -1, error); });
}

Outcome<std::vector<FileEntry>> listZipBytes(const QByteArray& bytes) {
    return entriesOf(
        [&](zip_error_t* error) {
            return zip_source_buffer_create(bytes.constData(), bytes.size(), 0, error);
        },
        bytes);
}

} // namespace stepboard
