#pragma once

#include "ui/document/scene_document.h"

namespace stepboard {

/// An open input: the text of one or more cases. Its file has no place for ink, so the ink has an undo
/// history of its own. Ink counts as unsaved work, and is in the draft, until it has been added to a lesson.
class InputDocument final : public SceneDocument {
    Q_OBJECT

public:
    /// `name` is the title while there is no file. `request` says how to show the text once it is loaded.
    InputDocument(QString name, OpenRequest request);

    QString title() const override;
    /// Returns the name that Save As offers: the name of the file, or `NAME-cases.txt` if that file cannot be
    /// written back. With no file, it is the title as a safe file name, with `.txt`.
    QString suggestedFileName() const override;
    /// Returns false if there is no file, or if the text came from a web page, a notebook or a folder.
    bool canSaveToOwnFile() const override;
    Content content() const override { return input_; }
    bool hasUnsavedWork() const override { return isModified() || hasUnsavedInk(); }
    Draft draft() const override;
    void restore(const Draft& draft) override;

    TextChange::Snapshot text() const override { return input_.text; }
    InputFile input() const override { return input_; }
    /// Returns the note from `setNote` and, during a vote, the ballot as side text. It sets no title.
    PageText pageText() const override;
    /// Moves one step forwards for 1, or back for −1. During a question or vote, 1 first reveals a hidden
    /// answer, and −1 first hides a revealed one.
    void advance(int direction) override;
    /// Shows a note above the picture until the text changes. It is a function so that it follows the
    /// language.
    void setNote(std::function<QString()> note);

    Ink ink() const override { return inkHistory_.empty() ? Ink() : inkHistory_.back(); }
    /// Replaces the ink. If `continues` is true, this change and the previous one are undone together.
    void setInk(Ink ink, bool continues) override;
    bool canUndoInk() const override { return !inkHistory_.empty(); }
    void undoInk() override;
    bool hasInkOnAnyPage() const override { return !ink().isEmpty(); }
    void eraseAllInk() override { setInk({}, false); }
    /// Returns whether there is ink that no lesson has a copy of.
    bool hasUnsavedInk() const { return !ink().isEmpty() && ink() != savedInk_; }
    /// Records that a lesson now has a copy of this ink.
    void setSavedInk(Ink ink);

private:
    void initContent(const Content& content) override;
    void replaceContent(const Content& content) override;
    void adoptFormat(const Content& stored) override;
    void storeText(TextChange::Snapshot text) override;

    QString name_;
    OpenRequest request_;
    InputFile input_;
    std::function<QString()> note_;
    std::vector<Ink> inkHistory_;
    Ink savedInk_;
};

} // namespace stepboard
