#pragma once

#include "ui/document/content.h"

#include <QDir>
#include <QLockFile>

#include <map>

namespace stepboard {

/// Describes a draft, which is a copy of a document's unsaved work that survives a crash.
struct Draft {
    QString name;
    QString path; ///< The document's file. Empty if it has never been saved.
    ContentKind kind = ContentKind::Input;
    QByteArray fingerprint{}; ///< The hash of the file that the work started from. Release 1 stored none.
    Ink ink{};                ///< An input's ink. A lesson's is in its content.
    int slide = 0;            ///< The slide that a lesson was at, from 0.
    QString problem{};        ///< The id of a program's problem. Empty for none.
    QString input{};          ///< The input on which a program is run.
    QString file{};           ///< The draft's own file. Only `DraftStore::orphans` sets it.

    /// Reads the work from `file`.
    Outcome<Content> load() const;
    /// Deletes `file`.
    void discard() const { QFile::remove(file); }
    /// Returns whether the file at `path` has changed since the work started from it. `present` is that file
    /// as it is now. A draft with no fingerprint is outdated if that file is newer than the draft's own.
    bool isOutdatedBy(const StoredContent& present) const;
    bool operator==(const Draft&) const = default;
};

/// Keeps drafts on disk while the program runs, under a lock. A draft whose lock has no living owner was left
/// by a crash, and is called an orphan. Only `write` and `remove` may run on a worker.
class DraftStore {
public:
    DraftStore();
    /// Deletes this run's drafts, since a program that ends normally has asked about its unsaved work.
    ~DraftStore();
    Q_DISABLE_COPY_MOVE(DraftStore)

    /// Marks this run's drafts as having a living owner. Call it before the first `write`.
    void lock();
    /// Writes or replaces this run's draft with that number.
    Outcome<> write(int number, const Draft& draft, const Content& content) const;
    void remove(int number) const;

    /// Returns the drafts that crashes have left, oldest first. They stay on disk, reserved for this run.
    std::vector<Draft> orphans();
    /// Makes an orphan this run's draft with that number, by renaming its file, so `orphan.file` is no longer
    /// valid. It calls `lock` itself.
    void adopt(const Draft& orphan, int number);

private:
    QString fileOf(int number) const;

    QString folder_;
    QString id_;
    std::map<QString, std::unique_ptr<QLockFile>> locks_; ///< By the id of their run.
};

} // namespace stepboard
