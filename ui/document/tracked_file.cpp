#include "ui/document/tracked_file.h"

#include "ui/document/document.h"

#include <QFileInfo>

namespace stepboard {
namespace {

struct Restored {
    Content work;
    Outcome<StoredContent> present;
};

} // namespace

TrackedFile::TrackedFile(Document& document) : document_(document) {
    connect(&watch_, &FileWatch::touched, this, &TrackedFile::onTouched);
    connect(&saver_, &Worker::busyChanged, this, &TrackedFile::changed);
}

void TrackedFile::open(const QString& path) {
    path_ = QFileInfo(path).absoluteFilePath();
    load(&TrackedFile::onLoaded);
}

void TrackedFile::load(void (TrackedFile::*then)(const Outcome<StoredContent>&)) {
    const auto work = [path = path_, isLesson = document_.isLesson()](const Progress&) {
        return loadContent(path, isLesson);
    };
    loader_.run(isQuickToRead(path_), work, std::bind_front(then, this));
}

void TrackedFile::make(bool isQuick, Maker maker) {
    loader_.run(
        isQuick, [maker = std::move(maker)](const Progress&) { return maker(); },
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
    document_.setContent(stored->content);
    Q_EMIT loaded();
}

void TrackedFile::restore(const Draft& draft) {
    path_ = draft.path;
    const auto work = [draft](const Progress&) -> Outcome<Restored> {
        const Outcome<Content> kept = draft.load();
        if (!kept) {
            return kept.error();
        }
        return Restored{*kept,
                        QFileInfo(draft.path).isFile() ? loadContent(draft.path, draft.isLesson) : Failure{}};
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
        document_.replaceContent(restored->work);
        if (!present) {
            document_.history().resetClean();
        }
        if (!path_.isEmpty()) {
            compareWith(present);
        }
    };
    loader_.run(isQuickToRead(draft.file) && isQuickToRead(draft.path), work, show);
}

void TrackedFile::cancelLoading() {
    loader_.cancel();
    Q_EMIT loadFailed({});
}

void TrackedFile::compareWithDisk() {
    saver_.run(
        isQuickToRead(path_), [path = path_](const Progress&) { return fingerprintOfFile(path); },
        [this](const Outcome<QByteArray>& present) {
            differsOnDisk_ = present ? *present != fingerprint_ : QFileInfo::exists(path_);
        });
}

void TrackedFile::save(const QString& path) {
    const QString target = QFileInfo(path).absoluteFilePath();
    const auto finish = [this, target,
                         revision = document_.revision()](const Outcome<StoredContent>& stored) {
        if (!stored) {
            Q_EMIT saveFailed(stored.error().message);
            return;
        }
        path_ = target;
        watch_.watch(path_);
        fingerprint_ = stored->fingerprint;
        document_.takeFormatOf(stored->content);
        if (document_.revision() == revision) {
            document_.history().setClean();
        } else {
            document_.history().resetClean();
        }
        setStatus(Status::InStep);
        Q_EMIT saved();
    };
    loader_.cancel();
    saver_.start([content = document_.content(), from = path_,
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
        fault_ = present.error().message;
        setStatus(QFileInfo(path_).isFile() ? Status::Unreadable : Status::Missing);
    } else if (present->fingerprint == fingerprint_) {
        setStatus(Status::InStep);
    } else {
        newer_ = *present;
        if (document_.history().isClean()) {
            resolveConflict(true);
        } else {
            setStatus(Status::Changed);
        }
    }
}

void TrackedFile::resolveConflict(bool takeFile) {
    if (!newer_) {
        return;
    }
    fingerprint_ = newer_->fingerprint;
    document_.takeFormatOf(newer_->content);
    if (takeFile) {
        document_.replaceContent(newer_->content);
        document_.history().setClean();
    } else {
        document_.history().resetClean();
    }
    setStatus(Status::InStep);
}

void TrackedFile::setStatus(Status status) {
    status_ = status;
    if (status != Status::Changed) {
        newer_.reset();
    }
    Q_EMIT changed();
}

} // namespace stepboard
