#include "ui/document/draft_store.h"

#include "ui/files/saving.h"
#include "ui/lesson/slide_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace stepboard {
namespace {

// A draft is one line of JSON with this version, and then the text.
constexpr int draftFormat = 1;
/// For each `ContentKind`, the field that is true in its header. With none, it is an input.
constexpr std::array kindFlags{"text", "lesson", "program", "marks"};

ContentKind kindIn(const QJsonDocument& header) {
    const auto* const flag =
        std::ranges::find_if(kindFlags, [&](const char* key) { return header[key].toBool(); });
    return flag == kindFlags.end() ? ContentKind::Input : static_cast<ContentKind>(flag - kindFlags.begin());
}

/// Reads strokes, which are stored as a slide's are. A damaged stroke must not cost the user the text.
Ink parseInk(const QJsonArray& strokes) {
    QString ignoredError;
    return parseSlide({QJsonObject{{"ink", strokes}}, ignoredError}).ink;
}

bool tryToLock(std::unique_ptr<QLockFile>& lock, const QString& stem) {
    if (!lock) {
        lock = std::make_unique<QLockFile>(stem + ".lock");
        lock->setStaleLockTime(0); // Stale only when its owner is dead, however old it is.
    }
    return lock->isLocked() || lock->tryLock();
}

} // namespace

Outcome<Content> Draft::load() const {
    QFile in(file);
    if (!in.open(QFile::ReadOnly)) {
        return fileError(file, {in.errorString(), Failure::Kind::System});
    }
    in.readLine();
    const Outcome<Content> content = parseDraft(in.readAll(), kind);
    return content ? content : fileError(file, content.error());
}

bool Draft::isOutdatedBy(const StoredContent& present) const {
    return fingerprint.isEmpty() ? QFileInfo(path).lastModified() > QFileInfo(file).lastModified()
                                 : fingerprint != present.fingerprint;
}

DraftStore::DraftStore()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts/"),
      id_(QUuid::createUuid().toString(QUuid::Id128)) {}

DraftStore::~DraftStore() {
    for (const QString& name : QDir(folder_).entryList({id_ + ".*.draft"})) {
        QFile::remove(folder_ + name);
    }
}

void DraftStore::lock() {
    QDir().mkpath(folder_);
    tryToLock(locks_[id_], folder_ + id_);
}

QString DraftStore::fileOf(int number) const {
    return folder_ + id_ + QString(".%1.draft").arg(number);
}

Outcome<> DraftStore::write(int number, const Draft& draft, const Content& content) const {
    const QJsonObject header{{"format", draftFormat},
                             {"name", draft.name},
                             {"path", draft.path},
                             {kindFlags[static_cast<int>(draft.kind)], true},
                             {"fingerprint", QString(draft.fingerprint)},
                             {"slide", draft.slide},
                             {"problem", draft.problem},
                             {"input", draft.input},
                             {"ink", jsonOf(Slide{.ink = draft.ink})["ink"].toArray()}};
    return saveAtomically(fileOf(number),
                          QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + draftBytes(content));
}

void DraftStore::remove(int number) const {
    QFile::remove(fileOf(number));
}

std::vector<Draft> DraftStore::orphans() {
    // A run that crashed with nothing unsaved has left only its lock, which goes with ours.
    for (const QFileInfo& lock : QDir(folder_).entryInfoList({"*.lock"})) {
        tryToLock(locks_[lock.baseName()], folder_ + lock.baseName());
    }
    std::vector<Draft> drafts;
    for (const QFileInfo& info :
         QDir(folder_).entryInfoList({"*.draft"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString run = info.baseName();
        QFile file(info.filePath());
        if (run == id_ || !tryToLock(locks_[run], folder_ + run) || !file.open(QFile::ReadOnly)) {
            continue;
        }
        const QJsonDocument header = QJsonDocument::fromJson(file.readLine());
        if (header["format"].toInt() == draftFormat) {
            drafts.push_back({.name = header["name"].toString(),
                              .path = header["path"].toString(),
                              .kind = kindIn(header),
                              .fingerprint = header["fingerprint"].toString().toUtf8(),
                              .ink = parseInk(header["ink"].toArray()),
                              .slide = header["slide"].toInt(),
                              .problem = header["problem"].toString(),
                              .input = header["input"].toString(),
                              .file = info.filePath()});
        }
    }
    return drafts;
}

void DraftStore::adopt(const Draft& orphan, int number) {
    lock();
    QFile::rename(orphan.file, fileOf(number));
}

} // namespace stepboard
