#pragma once

#include "ui/document/document.h"

namespace stepboard {

/// How to show a text once it has been read.
struct OpenRequest {
    const Problem* problem = nullptr; ///< Null to detect it.
    int caseIndex = 0;
    ViewRequest view{};
};

/// An open input.
class InputDocument final : public Document {
public:
    /// `name` stands in for a file's.
    InputDocument(QString name, OpenRequest request);

    bool isLesson() const override { return false; }
    QString title() const override;
    Heading heading() const override {
        return {.note = note_ ? note_() : QString(), .aside = asideOf({}, 0, activity().ballot())};
    }
    void advance(int direction) override;

    Content content() const override { return input(); }
    void setContent(const Content& content) override;
    void replaceContent(const Content& content) override;

    // An input's file has no place for ink, so that has a history of its own, and is never saved.
    Ink ink() const override { return inks_.empty() ? Ink() : inks_.back(); }
    void setInk(Ink ink, bool continues) override;
    bool canUndoInk() const override { return !inks_.empty(); }
    void undoInk() override;
    bool hasInkAnywhere() const override { return !ink().isEmpty(); }
    void eraseAllInk() override { setInk({}, false); }

    /// Words above the picture, in the language of the moment, until the text changes.
    void setNote(std::function<QString()> note);

private:
    QString name_;
    OpenRequest request_;
    std::function<QString()> note_;
    std::vector<Ink> inks_;
};

} // namespace stepboard
