#include "ui/document/input_document.h"

#include <QFileInfo>

namespace stepboard {

InputDocument::InputDocument(QString name, OpenRequest request)
    : name_(std::move(name)), request_(std::move(request)) {
    connect(this, &Document::textChanged, this, [this] { note_ = nullptr; });
}

QString InputDocument::title() const {
    return file().path().isEmpty() ? name_ : QFileInfo(file().path()).fileName();
}

void InputDocument::advance(int direction) {
    if (!activity().advance(direction)) {
        player().stepBy(direction);
    }
}

void InputDocument::setContent(const Content& content) {
    show({.file = std::get<InputFile>(content),
          .options = {request_.problem, hintIn(title())},
          .caseIndex = request_.caseIndex},
         request_.view);
    if (!input().fault.isEmpty()) {
        setNotices({input().fault});
    }
}

void InputDocument::replaceContent(const Content& content) {
    replaceText(difference(*text(), *std::get<InputFile>(content).text));
}

void InputDocument::setInk(Ink ink, bool continues) {
    if (continues && canUndoInk()) {
        inks_.pop_back();
    }
    inks_.push_back(std::move(ink));
    Q_EMIT viewChanged();
    if (!continues) {
        Q_EMIT changed();
    }
}

void InputDocument::undoInk() {
    if (canUndoInk()) {
        inks_.pop_back();
        Q_EMIT viewChanged();
        Q_EMIT changed();
    }
}

void InputDocument::setNote(std::function<QString()> note) {
    note_ = std::move(note);
    Q_EMIT changed();
}

} // namespace stepboard
