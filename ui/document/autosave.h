#pragma once

#include "ui/base/worker.h"
#include "ui/document/draft_store.h"

#include <QTimer>

namespace stepboard {

class Document;

/// Keeps a draft of each document that has unsaved work, against a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// In milliseconds: how long after a change its draft is written.
    static constexpr int delay = 700;

    Autosave();

    void watch(const Document& document);
    void forget(const Document& document);

    /// What crashed runs have left.
    std::vector<Draft> orphans() { return store_->orphans(); }
    /// Once `document` holds the orphan's work.
    void adopt(const Draft& orphan, const Document& document);

    /// Why drafts cannot be written. Empty while they can.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void failureChanged();

private:
    /// A document's revision, and its file's fingerprint.
    using Version = std::pair<int, QByteArray>;
    struct Entry {
        int number = 0;
        std::optional<Version> drafted{};
    };

    void schedule();
    void write();

    /// Shared with the job, so that whichever ends last clears up.
    std::shared_ptr<DraftStore> store_ = std::make_shared<DraftStore>();
    std::map<const Document*, Entry> entries_;
    std::vector<int> needless_;
    int lastNumber_ = 0;
    QString failure_;
    QTimer timer_;
    Worker worker_;
};

} // namespace stepboard
