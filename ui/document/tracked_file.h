#pragma once

#include "ui/base/worker.h"
#include "ui/document/draft_store.h"
#include "ui/document/file_watch.h"

namespace stepboard {

class Document;

/// Keeps a document and its file in step: loads, saves, and follows the file when it changes, but never over
/// unsaved edits.
class TrackedFile : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t {
        InStep,     ///< Or there is no file.
        Changed,    ///< While there are unsaved edits. It waits for `resolveConflict`.
        Missing,    ///< So the document may hold the only copy.
        Unreadable, ///< The same.
    };
    using Maker = std::function<Outcome<Content>()>;

    explicit TrackedFile(Document& document);

    // Each of these three gives a new document its content, and ends in `loaded` or `loadFailed`.
    void open(const QString& path);
    /// For content with no file of its own.
    void make(bool isQuick, Maker maker);
    /// On top of the draft's file, where that is still there: its encoding is kept, and Undo goes back to it.
    void restore(const Draft& draft);
    void cancelLoading();

    /// Reads the file to see whether it is still the one that was opened, since a watch can miss a change, as
    /// on a network drive. Once `isSaving` is false, `differsOnDisk` has the answer.
    void compareWithDisk();
    bool differsOnDisk() const { return differsOnDisk_; }
    /// Ends in `saved` or `saveFailed`.
    void save(const QString& path);
    bool isSaving() const { return saver_.isBusy(); }

    const QString& path() const { return path_; }
    /// Of the file that the document's edits started from.
    const QByteArray& fingerprint() const { return fingerprint_; }
    Status status() const { return status_; }
    /// Why it is unreadable.
    const QString& fault() const { return fault_; }
    /// Taking the file's content can be undone.
    void resolveConflict(bool takeFile);

Q_SIGNALS:
    void loaded();
    /// With no message if it was cancelled.
    void loadFailed(const QString& message);
    void saved();
    void saveFailed(const QString& message);
    void changed();

private:
    void load(void (TrackedFile::*then)(const Outcome<StoredContent>&));
    void onLoaded(const Outcome<StoredContent>& stored);
    void onTouched();
    void compareWith(const Outcome<StoredContent>& present);
    void setStatus(Status status);

    Document& document_;
    QString path_;
    QByteArray fingerprint_;
    Status status_ = Status::InStep;
    bool differsOnDisk_ = false;
    QString fault_;
    std::optional<StoredContent> newer_;
    FileWatch watch_;
    Worker loader_;
    Worker saver_;
};

} // namespace stepboard
