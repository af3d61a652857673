#include "ui/marks/class_files.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"
#include "ui/marks/extract_programs.h"
#include "ui/marks/zip_reader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>
#include <fstream>

namespace stepboard {
namespace {

namespace fs = std::filesystem;

constexpr int maxClassFiles = 10'000;
constexpr int maxClassMegabytes = 512;
constexpr int maxInnerZipMegabytes = 128;
constexpr int maxZipDepth = 3;

Failure tooManyFiles() {
    return {fill(Text::tr("a class can have at most %1 files, and this has more"), maxClassFiles)};
}

bool isHidden(const QString& name) {
    return name.startsWith('.') || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini";
}

/// Returns whether a folder with this name is filled by a tool, and not by a student.
bool isGenerated(const QString& name) {
    static const QRegularExpression generated(QRegularExpression::anchoredPattern(
        "venv|env|site-packages|node_modules|__pycache__|CMakeFiles|cmake-build-.*|build|Debug|Release|x64"));
    return name.contains(generated);
}

QByteArray bytesOfPath(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {reinterpret_cast<const char*>(text.data()), std::ssize(text)};
}

qint64 secondsSince1970(fs::file_time_type time) {
    using namespace std::chrono;
    static const auto offset = round<seconds>(system_clock::now().time_since_epoch() -
                                              fs::file_time_type::clock::now().time_since_epoch());
    return (floor<seconds>(time.time_since_epoch()) + offset).count();
}

Outcome<QByteArray> readFromDisk(const fs::path& path, qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), size)) {
        return Failure{Text::tr("this file cannot be read"), Failure::Kind::System};
    }
    return bytes;
}

bool canBeListed(const fs::path& folder) {
    std::error_code failure;
    const fs::directory_iterator first(folder, failure);
    return !failure;
}

/// Lists a folder. Qt would leave out a file whose name is not UTF-8, as unpacking a Korean zip can make.
Outcome<std::vector<FileEntry>> listFolder(const QString& folder) {
    const fs::path root(QFileInfo(folder).canonicalFilePath().toStdU16String());
    std::vector<FileEntry> entries;
    std::error_code failure;
    for (fs::recursive_directory_iterator walk(root, fs::directory_options::skip_permission_denied, failure);
         !failure && walk != fs::end(walk); walk.increment(failure)) {
        std::error_code ignored;
        const fs::path path = walk->path();
        const QString name = bytesOfPath(path.filename());
        FileEntry entry{bytesOfPath(path.lexically_relative(root))};
        if (isHidden(name) || isGenerated(name)) {
            walk.disable_recursion_pending();
        } else if (!walk->is_symlink(ignored) && canBeListed(path)) {
            continue;
        }
        // A link that leads outside could have one of the teacher's files quoted in a student's feedback.
        const QByteArray target = bytesOfPath(fs::canonical(path, ignored).lexically_relative(root));
        if (walk->is_regular_file(ignored) && !target.isEmpty() && !target.startsWith("../")) {
            entry.size = static_cast<qint64>(walk->file_size(ignored));
            entry.modified = secondsSince1970(walk->last_write_time(ignored));
            entry.read = [path, size = entry.size] { return readFromDisk(path, size); };
        }
        entries.push_back(std::move(entry));
        if (countOf(entries) > maxClassFiles) {
            return tooManyFiles();
        }
    }
    if (failure) {
        return Failure{fill(Text::tr("cannot be read: %1"), QString::fromLocal8Bit(failure.message())),
                       Failure::Kind::System};
    }
    return entries;
}

/// Returns the names along an entry's path. Each is decoded alone, since a zip may have been added to on
/// several systems.
QStringList namesAlong(const FileEntry& entry) {
    QStringList names;
    for (const QByteArray& bytes : entry.path.split('/')) {
        const Outcome<Utf8Text> name = toUtf8(bytes);
        if (name && !bytes.isEmpty() && bytes != "." && bytes != "..") {
            names << printable(name->bytes).replace('\n', ' ').normalized(QString::NormalizationForm_C);
        }
    }
    return names;
}

/// Returns the entries that matter, by their decoded paths.
std::map<QString, FileEntry> withoutClutter(std::vector<FileEntry> entries) {
    QSet<QString> environments;
    for (const FileEntry& entry : entries) {
        if (entry.path.endsWith("/pyvenv.cfg")) {
            environments << namesAlong(entry).join('/').section('/', 0, -2);
        }
    }
    std::map<QString, FileEntry> kept;
    for (FileEntry& entry : entries) {
        const QStringList names = namesAlong(entry);
        QString path;
        for (const QString& name : std::ranges::any_of(names, isHidden) ? QStringList() : names) {
            path += (path.isEmpty() ? "" : "/") + name;
            if (isGenerated(name) || environments.contains(path)) {
                entry = {};
                break;
            }
        }
        if (!path.isEmpty()) {
            kept[path] = std::move(entry);
        }
    }
    return kept;
}

/// Reads entries, and those of the zips among them, within the limits for a whole class.
class ClassReader {
public:
    explicit ClassReader(const Progress& progress) : progress_(progress) {}

    /// Adds the entries of a folder or a zip that lies within `depth` zips, itself included. It first tests
    /// the limits by the sizes that the entries state, so a failure is quick and adds nothing.
    Outcome<> add(std::vector<FileEntry> entries, const QString& prefix, int depth) {
        const std::map<QString, FileEntry> kept = withoutClutter(std::move(entries));
        qint64 bytes = 0;
        for (const auto& [path, entry] : kept) {
            bytes += entry.size <= maxBytesOf(path) ? entry.size : 0;
        }
        if (countOf(kept) > filesLeft_) {
            return tooManyFiles();
        }
        if (bytes > bytesLeft_) {
            return Failure{fill(Text::tr("a class's programs and zips can take at most %1 MiB, and these "
                                         "take more"),
                                maxClassMegabytes)};
        }
        filesLeft_ -= countOf(kept);
        bytesLeft_ -= bytes;
        for (const auto& [path, entry] : kept) {
            progress_.throwIfCancelled();
            addFile(prefix + path, entry, depth);
        }
        return Done{};
    }

    std::vector<ClassFile> takeFiles() { return std::move(files_); }

private:
    static qint64 maxBytesOf(const QString& path) {
        return isZipPath(path) ? maxInnerZipMegabytes << 20 : maxBytesWithProgram(path);
    }

    void addFile(const QString& path, const FileEntry& entry, int depth) {
        static const QRegularExpression otherArchive(R"(\.(7z|rar|egg|alz|tar|gz)$)",
                                                     QRegularExpression::CaseInsensitiveOption);
        ClassFile file{path, entry.modified};
        const qint64 most = entry.read ? maxBytesOf(path) : 0;
        if (most > 0 && entry.size > most) {
            file.bytes = Failure{fill(Text::tr("the file is larger than the limit of %1 MiB"), most >> 20)};
        } else if (most > 0 && isZipPath(path)) {
            const std::size_t before = files_.size();
            if (const Outcome<> added = addZip(path, entry, depth + 1); !added) {
                file.bytes = added.error();
            } else if (files_.size() > before) {
                return;
            }
        } else if (most > 0) {
            file.bytes = entry.read();
        } else if (path.contains(otherArchive)) {
            file.bytes =
                Failure{Text::tr("of all archives, only a zip can be opened. Unpack this one first")};
        }
        files_.push_back(std::move(file));
    }

    Outcome<> addZip(const QString& path, const FileEntry& entry, int depth) {
        if (depth > maxZipDepth) {
            return Failure{fill(Text::tr("zips can be nested at most %1 deep"), maxZipDepth)};
        }
        const Outcome<QByteArray> bytes = entry.read();
        Outcome<std::vector<FileEntry>> entries = bytes ? listZipBytes(*bytes) : bytes.error();
        return entries ? add(std::move(*entries), path + '/', depth) : entries.error();
    }

    const Progress& progress_;
    std::vector<ClassFile> files_;
    int filesLeft_ = maxClassFiles;
    qint64 bytesLeft_ = qint64{maxClassMegabytes} << 20;
};

} // namespace

bool isZipPath(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

Outcome<std::vector<ClassFile>> readClassFiles(const QString& path, const Progress& progress) {
    const QFileInfo info(path);
    if (!info.isReadable() || !(info.isDir() || info.isFile())) {
        return fileError(path,
                         {Text::tr("expected a folder or a zip that can be read"), Failure::Kind::System});
    }
    Outcome<std::vector<FileEntry>> entries = info.isDir() ? listFolder(path) : listZipFile(path);
    ClassReader reader(progress);
    // A folder counts as a zip, so that a class gives the same marks in either form.
    if (const Outcome<> added = entries ? reader.add(std::move(*entries), {}, 1) : entries.error(); !added) {
        return fileError(path, added.error());
    }
    return reader.takeFiles();
}

} // namespace stepboard
