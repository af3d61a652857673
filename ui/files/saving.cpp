#include "ui/files/saving.h"

#include "ui/base/text.h"
#include "ui/files/input_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>

namespace stepboard {
namespace {

/// A folder in which files are written before they are moved into place. Unlike a `QTemporaryDir` on Windows,
/// it passes its parent's access rights on to them.
struct StagingFolder {
    explicit StagingFolder(const QDir& parent)
        : folder(parent.filePath(".stepboard-" + QUuid::createUuid().toString(QUuid::Id128))) {
        if (!QDir().mkdir(folder.path())) {
            error = qt_error_string();
        }
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    ~StagingFolder() { folder.removeRecursively(); }
    Q_DISABLE_COPY_MOVE(StagingFolder)

    QDir folder;
    std::optional<QString> error;
};

/// Passes bytes on to an unbuffered file, and remembers the first failure. On a full disk Qt's writers report
/// success.
class CheckedOutput final : public QIODevice {
public:
    CheckedOutput(QFileDevice& file, const Progress& progress) : file_(file), progress_(progress) {
        QIODevice::open(WriteOnly);
    }

    const std::optional<QString>& writeFailure() const { return writeFailure_; }
    bool isSequential() const override { return true; }

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        if (!writeFailure_ && !writeAll(file_, {data, size})) {
            writeFailure_ = file_.errorString();
        }
        return progress_.cancelled() ? -1 : size;
    }

    QFileDevice& file_;
    const Progress& progress_;
    std::optional<QString> writeFailure_;
};

/// The file that a chain of links ends in, whether or not it exists.
QFileInfo targetOf(const QString& path) {
    constexpr int maxLinks = 40;
    QFileInfo target(path);
    for (int link = 0; link < maxLinks && target.isSymbolicLink(); ++link) {
        target.setFile(target.symLinkTarget());
    }
    return target;
}

Outcome<> checkReplaceable(const QString& path) {
    const QFileInfo target = targetOf(path);
    if (target.exists() && !target.isFile()) {
        return writeError(path, target.isDir() ? Text::tr("it is a folder")
                                               : Text::tr("it is not an ordinary file"));
    }
    if (target.exists() && !target.isWritable()) {
        return writeError(path, Text::tr("it is read-only"));
    }
    if (const QFileInfo folder(target.absolutePath()); folder.isDir() && !folder.isWritable()) {
        return writeError(path,
                          Text::tr("you do not have permission to write to this folder. Choose another"));
    }
    return Done{};
}

/// Writes the file at `place`. A failure's message names `path` instead.
Outcome<> writeTo(const QString& place, const QString& path, const Writer& write, const Progress& progress) {
    QSaveFile file(place);
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered)) {
        return writeError(path, file.errorString());
    }
    CheckedOutput output(file, progress);
    Outcome<> written = write(output);
    progress.throwIfCancelled();
    if (output.writeFailure() || (written && !file.commit())) {
        return writeError(path, output.writeFailure().value_or(file.errorString()));
    }
    return written;
}

} // namespace

Failure writeError(const QString& path, const QString& cause) {
    return fileError(path, {fill(Text::tr("cannot be written: %1"), cause), Failure::Kind::System});
}

bool writeAll(QFileDevice& unbuffered, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 taken = unbuffered.write(bytes.data(), bytes.size());
        if (taken <= 0) {
            return false;
        }
        bytes = bytes.sliced(taken);
    }
    return true;
}

Outcome<> saveAtomically(const QString& path, const Writer& write, const Progress& progress) {
    const Outcome<> free = checkReplaceable(path);
    return free ? writeTo(path, path, write, progress) : free;
}

Outcome<> saveAtomically(const QString& path, const QByteArray& bytes) {
    return saveAtomically(path, [&](QIODevice& device) -> Outcome<> {
        device.write(bytes);
        return Done{};
    });
}

Outcome<> saveAllAtomically(const QStringList& paths, const std::function<Outcome<>(int, QIODevice&)>& write,
                            const Progress& progress) {
    std::map<QString, StagingFolder> scratches; // Beside each target, as renaming cannot cross disks.
    QStringList finished;
    for (int index = 0; index < paths.size(); ++index) {
        progress.report(index, paths.size());
        if (Outcome<> free = checkReplaceable(paths[index]); !free) {
            return free;
        }
        const QFileInfo target = targetOf(paths[index]);
        const StagingFolder& scratch =
            scratches.try_emplace(target.absolutePath(), target.absoluteDir()).first->second;
        if (scratch.error) {
            return writeError(paths[index], *scratch.error);
        }
        finished << scratch.folder.filePath(QString::number(index));
        const Writer writeOne = [&](QIODevice& out) { return write(index, out); };
        if (Outcome<> written = writeTo(finished.back(), paths[index], writeOne, progress); !written) {
            return written;
        }
        if (target.exists()) {
            QFile::setPermissions(finished.back(), target.permissions());
        }
    }
    for (int index = 0; index < paths.size(); ++index) {
        std::error_code error;
        std::filesystem::rename(finished[index].toStdU16String(),
                                targetOf(paths[index]).filePath().toStdU16String(), error);
        if (error) {
            return writeError(paths[index], QString::fromStdString(error.message()));
        }
    }
    return Done{};
}

Outcome<> checkNotAnInput(const QStringList& outputs, const QStringList& inputs) {
    for (const QString& output : outputs) {
        for (const QString& input : inputs) {
            std::error_code missing;
            if (std::filesystem::equivalent(output.toStdU16String(), input.toStdU16String(), missing)) {
                return fileError(
                    output,
                    {Text::tr("this is the input file, so it cannot be overwritten. Choose another name")});
            }
        }
    }
    return Done{};
}

QString safeFileName(QString name) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\x00-\x1f]+)");
    // File systems allow 255 bytes, and an ending or a number may follow.
    constexpr int maxBytes = 200;
    const QList<uint> letters =
        name.normalized(QString::NormalizationForm_C).replace(forbidden, " ").simplified().toUcs4();
    const auto textOf = [](const QList<uint>& part) {
        return QString::fromStdU32String({part.begin(), part.end()});
    };
    name = textOf(letters);
    for (qsizetype half = std::min<qsizetype>(letters.size(), maxBytes) / 2; name.toUtf8().size() > maxBytes;
         --half) {
        name = textOf(letters.first(half)) + "…" + textOf(letters.last(half));
    }
    return name;
}

} // namespace stepboard
