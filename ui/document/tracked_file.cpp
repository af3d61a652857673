#include "ui/document/tracked_file.h"

#include <QFileInfo>

namespace stepboard {
namespace {

struct Restored {
    Content work;
    Outcome<StoredContent> present;
};

} // namespace

TrackedFile::TrackedFile(ContentKind kind) : kind_(kind) {
    connect(&watch_, &FileWatch::fileChanged, this, &TrackedFile::onTouched);
    connect(&saver_, &Worker::busyChanged, this, &TrackedFile::statusChanged);
}

void TrackedFile::open(const QString& path) {
    path_ = QFileInfo(path).absoluteFilePath();
    load(&TrackedFile::onLoaded);
}

void TrackedFile::load(void (TrackedFile::*then)(const Outcome<StoredContent>&)) {
    loader_.start([path = path_, kind = kind_](const Progress&) { return loadContent(path, kind); },
                  std::bind_front(then, this));
}

void TrackedFile::make(Maker maker) {
    loader_.start([maker = std::move(maker)](const Progress&) { return maker(); },
                  [this](const Outcome<Content>& content) {
                      onLoaded(content ? Outcome<StoredContent>({*content, {}}) : content.error());
                  });
}

void TrackedFile::onLoaded(const Outcome<StoredContent>& stored) {
    if (!stored) {
        Q_EMIT loadFailed(stored.error().message);
        return;
    }
    if (!path_.isEmpty()) {
        watch_.watch(path_);
    }
    fingerprint_ = stored->fingerprint;
    Q_EMIT loaded(stored->content);
}

void TrackedFile::restore(const Draft& draft) {
    path_ = draft.path;
    const auto work = [draft](const Progress&) -> Outcome<Restored> {
        const Outcome<Content> kept = draft.load();
        if (!kept) {
            return kept.error();
        }
        return Restored{*kept,
                        QFileInfo(draft.path).isFile() ? loadContent(draft.path, draft.kind) : Failure{}};
    };
    const auto show = [this, draft](const Outcome<Restored>& restored) {
        if (!restored) {
            onLoaded(restored.error());
            return;
        }
        const Outcome<StoredContent>& present = restored->present;
        const bool isOutdated = !present || draft.isOutdatedBy(*present);
        onLoaded(StoredContent{present ? present->content : restored->work,
                               isOutdated ? draft.fingerprint : present->fingerprint});
        Q_EMIT draftLoaded(restored->work, static_cast<bool>(present));
        if (!path_.isEmpty()) {
            compareWith(present);
        }
    };
    loader_.start(work, show);
}

void TrackedFile::cancelLoading() {
    loader_.cancel();
    Q_EMIT loadFailed({});
}

void TrackedFile::compareWithDisk() {
    saver_.start([path = path_](const Progress&) { return fingerprintOfFile(path); },
                 [this](const Outcome<QByteArray>& present) {
                     differsOnDisk_ = present ? *present != fingerprint_ : QFileInfo::exists(path_);
                 });
}

void TrackedFile::save(const QString& path, Content content) {
    const QString target = QFileInfo(path).absoluteFilePath();
    const auto finish = [this, target](const Outcome<StoredContent>& stored) {
        if (!stored) {
            Q_EMIT saveFailed(stored.error().message);
            return;
        }
        path_ = target;
        watch_.watch(path_);
        fingerprint_ = stored->fingerprint;
        Q_EMIT saved(stored->content);
        setStatus(Status::InSync);
    };
    loader_.cancel();
    saver_.start([content = std::move(content), from = path_,
                  target](const Progress&) { return saveContent(content, from, target); },
                 finish);
}

void TrackedFile::onTouched() {
    if (isSaving()) {
        return;
    }
    if (QFileInfo(path_).isFile()) {
        load(&TrackedFile::compareWith);
    } else {
        compareWith(Failure{});
    }
}

void TrackedFile::compareWith(const Outcome<StoredContent>& present) {
    if (!present) {
        error_ = present.error().message;
        setStatus(QFileInfo(path_).isFile() ? Status::Unreadable : Status::Missing);
    } else if (present->fingerprint == fingerprint_) {
        setStatus(Status::InSync);
    } else {
        newer_ = *present;
        Q_EMIT changedOnDisk();
        if (newer_) { // A document with no edits has taken it already.
            setStatus(Status::Changed);
        }
    }
}

std::optional<Content> TrackedFile::acknowledgeChange() {
    if (!newer_) {
        return std::nullopt;
    }
    StoredContent newer = std::move(*newer_);
    fingerprint_ = newer.fingerprint;
    setStatus(Status::InSync);
    return std::move(newer.content);
}

void TrackedFile::setStatus(Status status) {
    status_ = status;
    if (status != Status::Changed) {
        newer_.reset();
    }
    Q_EMIT statusChanged();
}

} // namespace stepboard
