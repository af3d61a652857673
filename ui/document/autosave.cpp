#include "ui/document/autosave.h"

#include "ui/document/document.h"

namespace stepboard {
namespace {

struct Pending {
    int number = 0;
    Draft draft;
    Content content;
};

Outcome<> bringUpToDate(const DraftStore& store, const std::vector<Pending>& pending,
                        const std::vector<int>& obsolete) {
    for (const int number : obsolete) {
        store.remove(number);
    }
    Outcome<> all = Done{};
    for (const Pending& each : pending) {
        if (const Outcome<> kept = store.write(each.number, each.draft, each.content); !kept) {
            all = kept;
        }
    }
    return all;
}

} // namespace

Autosave::Autosave() {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
}

void Autosave::watch(const Document& document) {
    entries_[&document] = {++lastNumber_};
    connect(&document, &Document::statusChanged, this, &Autosave::schedule);
    schedule();
}

void Autosave::unwatch(const Document& document) {
    obsolete_.push_back(entries_.extract(&document).mapped().number);
    schedule();
}

void Autosave::adopt(const Draft& orphan, const Document& document) {
    Entry& entry = entries_.at(&document);
    store_->adopt(orphan, entry.number);
    entry.drafted = Version{-1, {}};
}

void Autosave::schedule() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void Autosave::flush() {
    if (timer_.isActive()) {
        timer_.stop();
        write();
    }
}

void Autosave::write() {
    if (worker_.isBusy()) {
        schedule();
        return;
    }
    std::vector<Pending> pending;
    for (auto& [document, entry] : entries_) {
        const Version version{document->revision(), document->draft()};
        if (!document->hasUnsavedWork() && entry.drafted) {
            entry.drafted.reset();
            obsolete_.push_back(entry.number);
        } else if (document->hasUnsavedWork() && (entry.drafted != version || !failure_.isEmpty())) {
            entry.drafted = version;
            pending.push_back({entry.number, version.second, document->content()});
            store_->lock();
        }
    }
    if (pending.empty() && obsolete_.empty()) {
        return;
    }
    worker_.start([store = store_, pending = std::move(pending), obsolete = std::exchange(obsolete_, {})](
                      const Progress&) { return bringUpToDate(*store, pending, obsolete); },
                  [this](const Outcome<>& written) {
                      failure_ = written ? QString() : written.error().message;
                      Q_EMIT failureChanged();
                  });
}

} // namespace stepboard
