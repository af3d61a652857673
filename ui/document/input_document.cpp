#include "ui/document/input_document.h"

#include "ui/files/saving.h"

#include <QFileInfo>

namespace stepboard {

InputDocument::InputDocument(QString name, OpenRequest request)
    : SceneDocument(ContentKind::Input), name_(std::move(name)), request_(std::move(request)) {}

QString InputDocument::title() const {
    return file().path().isEmpty() ? name_ : QFileInfo(file().path()).fileName();
}

QString InputDocument::suggestedFileName() const {
    if (file().path().isEmpty()) {
        return safeFileName(title()) + ".txt";
    }
    return canSaveToOwnFile() ? title() : QFileInfo(title()).completeBaseName() + "-cases.txt";
}

bool InputDocument::canSaveToOwnFile() const {
    return Document::canSaveToOwnFile() && input_.format.canBeWrittenBack();
}

void InputDocument::initContent(const Content& content) {
    input_ = std::get<InputFile>(content);
    showInput(normalizedFileName(title()), request_);
    if (!input_.jsonError.isEmpty()) {
        setNotices({input_.jsonError});
    }
}

void InputDocument::replaceContent(const Content& content) {
    replaceText(minimalEdit(*text(), *std::get<InputFile>(content).text));
}

void InputDocument::adoptFormat(const Content& stored) {
    const TextChange::Snapshot current = text();
    input_ = std::get<InputFile>(stored);
    input_.text = current;
}

void InputDocument::storeText(TextChange::Snapshot text) {
    input_.text = std::move(text);
    note_ = nullptr;
}

Draft InputDocument::draft() const {
    Draft draft = Document::draft();
    draft.ink = ink();
    return draft;
}

void InputDocument::restore(const Draft& draft) {
    if (!draft.ink.isEmpty()) {
        inkHistory_ = {draft.ink};
    }
    Document::restore(draft);
}

PageText InputDocument::pageText() const {
    return {.note = note_ ? note_() : QString(),
            .sideText = makeSideText({}, 0, viewer().activity().ballot())};
}

void InputDocument::advance(int direction) {
    if (!viewer().setRevealed(direction > 0)) {
        viewer().player().stepBy(direction);
    }
}

void InputDocument::setNote(std::function<QString()> note) {
    note_ = std::move(note);
    Q_EMIT pageChanged();
}

void InputDocument::setInk(Ink ink, bool continues) {
    if (continues && canUndoInk()) {
        inkHistory_.pop_back();
    }
    inkHistory_.push_back(std::move(ink));
    Q_EMIT contentChanged();
}

void InputDocument::undoInk() {
    if (canUndoInk()) {
        inkHistory_.pop_back();
        Q_EMIT contentChanged();
    }
}

void InputDocument::setSavedInk(Ink ink) {
    savedInk_ = std::move(ink);
    Q_EMIT statusChanged();
}

} // namespace stepboard
