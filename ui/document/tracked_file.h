#pragma once

#include "ui/base/worker.h"
#include "ui/document/draft_store.h"
#include "ui/document/file_watch.h"

namespace stepboard {

/// A document's file. It loads and saves on workers, and notices when something else changes or removes the
/// file. It hands the content over in signals, and keeps none itself.
class TrackedFile : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t {
        InSync,     ///< The file is as it was loaded or saved, or there has never been one.
        Changed,    ///< The file has other content, until `acknowledgeChange` is called.
        Missing,    ///< The file is gone, so the document may hold the only copy.
        Unreadable, ///< The file cannot be read, so the document may hold the only copy.
    };
    using Maker = std::function<Outcome<Content>()>;

    explicit TrackedFile(ContentKind kind);

    // Each of these three loads a new document's content, and ends in `loaded` or `loadFailed`.
    void open(const QString& path);
    /// Calls `maker` on a worker, for content that has no file.
    void make(Maker maker);
    /// Loads the draft's file where that still exists, and otherwise the draft. `draftLoaded` follows.
    void restore(const Draft& draft);
    /// Stops loading, and emits `loadFailed` with an empty message, even if nothing was being loaded.
    void cancelLoading();

    /// Starts to read the file to see whether it still matches `fingerprint`, since a watch can miss a
    /// change, as on a network drive. It uses the worker that saves, so do not call it during a save. Once
    /// `isSaving` is false, `differsOnDisk` has the answer.
    void compareWithDisk();
    /// Returns what the last `compareWithDisk` found; nothing else updates it. A file that cannot be read
    /// differs, and a missing file does not.
    bool differsOnDisk() const { return differsOnDisk_; }
    /// Writes the content atomically, and tracks that path from then on. It ends in `saved` or `saveFailed`.
    void save(const QString& path, Content content);
    /// Returns whether a `save` or a `compareWithDisk` is running.
    bool isSaving() const { return saver_.isBusy(); }

    ContentKind kind() const { return kind_; }
    /// Returns the absolute path, which is empty while there is no file.
    const QString& path() const { return path_; }
    /// Returns the hash of the file that the document's edits started from.
    const QByteArray& fingerprint() const { return fingerprint_; }
    Status status() const { return status_; }
    /// Returns why the file is `Unreadable`.
    const QString& error() const { return error_; }
    /// Accepts the changed file as the known one, sets the status to `InSync`, and returns the file's
    /// content. None unless the status is `Changed`, or `changedOnDisk` is being emitted.
    std::optional<Content> acknowledgeChange();

Q_SIGNALS:
    void loaded(const stepboard::Content& content);
    /// A draft's `work` is ready to be laid over what was `loaded`.
    void draftLoaded(const stepboard::Content& work, bool hasFile);
    /// The message is empty if the loading was cancelled.
    void loadFailed(const QString& message);
    /// `stored` is the content in the format in which it was written.
    void saved(const stepboard::Content& stored);
    void saveFailed(const QString& message);
    /// Something else has written other content to the file. The status becomes `Changed` only after this
    /// signal, and only if no slot has called `acknowledgeChange`.
    void changedOnDisk();
    /// The status, the path, the fingerprint or `isSaving` has changed.
    void statusChanged();

private:
    void load(void (TrackedFile::*then)(const Outcome<StoredContent>&));
    void onLoaded(const Outcome<StoredContent>& stored);
    void onTouched();
    void compareWith(const Outcome<StoredContent>& present);
    void setStatus(Status status);

    ContentKind kind_;
    QString path_;
    QByteArray fingerprint_;
    Status status_ = Status::InSync;
    bool differsOnDisk_ = false;
    QString error_;
    std::optional<StoredContent> newer_;
    FileWatch watch_;
    Worker loader_;
    Worker saver_;
};

} // namespace stepboard
