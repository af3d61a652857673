#include "ui/document/document.h"

namespace stepboard {

Document::Document(ContentKind kind) : file_(kind) {
    connect(&history_, &QUndoStack::indexChanged, this, [this] {
        ++revision_;
        Q_EMIT contentChanged();
    });
    connect(this, &Document::contentChanged, this, &Document::statusChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    connect(&file_, &TrackedFile::statusChanged, this, &Document::statusChanged);
    connect(&file_, &TrackedFile::loaded, this, &Document::setContent);
    connect(&file_, &TrackedFile::draftLoaded, this, &Document::onDraftLoaded);
    connect(&file_, &TrackedFile::saved, this, &Document::onSaved);
    connect(&file_, &TrackedFile::changedOnDisk, this, [this] {
        if (history_.isClean()) {
            takeFileVersion();
        }
    });
}

void Document::setContent(const Content& content) {
    isLoading_ = false;
    initContent(content);
    Q_EMIT contentChanged();
}

void Document::noteChangeWithoutUndo() {
    ++revision_;
    history_.resetClean();
    Q_EMIT contentChanged();
}

void Document::save(const QString& path) {
    revisionBeingSaved_ = revision_;
    file_.save(path, content());
}

void Document::onSaved(const Content& stored) {
    adoptFormat(stored);
    if (revision_ == revisionBeingSaved_) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
}

void Document::takeFileVersion() {
    if (const std::optional<Content> newer = file_.acknowledgeChange()) {
        adoptFormat(*newer);
        replaceContent(*newer);
        history_.setClean();
    }
}

void Document::keepOwnVersion() {
    if (const std::optional<Content> newer = file_.acknowledgeChange()) {
        adoptFormat(*newer);
        history_.resetClean();
    }
}

Draft Document::draft() const {
    return {title(), file_.path(), file_.kind(), file_.fingerprint()};
}

void Document::onDraftLoaded(const Content& work, bool hasFile) {
    replaceContent(work);
    if (!hasFile) {
        history_.resetClean();
    }
}

void Document::setNotices(const QStringList& notices) {
    notices_ = notices;
    Q_EMIT noticesChanged();
}

} // namespace stepboard
