#pragma once

#include "ui/base/worker.h"
#include "ui/document/draft_store.h"

#include <QTimer>

namespace stepboard {

class Document;

/// Keeps a draft of each document that has unsaved work, so that a crash does not lose it.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// How many milliseconds after a change its draft is written.
    static constexpr int delay = 700;

    Autosave();

    void watch(const Document& document);
    /// Stops watching a document that is being closed, which must be a watched one. Its draft is deleted with
    /// the next write, and not at once.
    void unwatch(const Document& document);
    /// Starts now to write the drafts that are waiting for the delay to pass, and returns without waiting for
    /// the disk. If an earlier write is still running, they wait for another delay instead.
    void flush();

    /// Returns the drafts that crashed runs have left.
    std::vector<Draft> orphans() { return store_->orphans(); }
    /// Makes an orphan, which is a draft that a crashed run left, the draft of the document that has restored
    /// it. The document must be watched already.
    void adopt(const Draft& orphan, const Document& document);

    /// Returns why drafts cannot be written. It is empty while they can.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    /// Emitted after each attempt to write or delete drafts, even if `failure` is the same as before.
    void failureChanged();

private:
    /// A document's revision, and the rest of what its draft stores.
    using Version = std::pair<int, Draft>;
    struct Entry {
        int number = 0;
        std::optional<Version> drafted{};
    };

    void schedule();
    void write();

    /// Shared with the job, so that whichever ends last deletes the drafts.
    std::shared_ptr<DraftStore> store_ = std::make_shared<DraftStore>();
    std::map<const Document*, Entry> entries_;
    std::vector<int> obsolete_;
    int lastNumber_ = 0;
    QString failure_;
    QTimer timer_;
    Worker worker_;
};

} // namespace stepboard
