#pragma once

#include "ui/document/tracked_file.h"

#include <QUndoStack>

namespace stepboard {

/// Something that is open in a tab and that the user could lose. It has a file, one undo history, and knows
/// whether it is modified. Saving, drafts, conflicts with the file and the question on closing all work
/// through this class. A new kind of document derives from it, and adds its own kind of `Content`.
class Document : public QObject {
    Q_OBJECT

public:
    /// Disconnects the undo stack, which would otherwise signal that it is clean as it is destroyed.
    ~Document() override { history_.disconnect(); }

    /// Returns the name for its tab.
    virtual QString title() const = 0;
    /// Returns the file name that the Save As dialog offers.
    virtual QString suggestedFileName() const = 0;
    /// Returns the path to save to, given the one typed into that dialog. It may add an extension.
    virtual QString pathToSave(const QString& typed) const { return typed; }
    /// Returns false if Save has to ask for a name, as when there is no file yet.
    virtual bool canSaveToOwnFile() const { return !file_.path().isEmpty(); }

    /// Returns a snapshot of what Save writes.
    virtual Content content() const = 0;
    /// Gives a new document its first content, which ends its loading and is no step of undo.
    void setContent(const Content& content);
    bool isLoading() const { return isLoading_; }

    TrackedFile& file() { return file_; }
    const TrackedFile& file() const { return file_; }
    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }
    /// Returns whether the content differs from the file, or may be the only copy.
    bool isModified() const { return !history_.isClean() || file_.status() != TrackedFile::Status::InSync; }
    /// Returns whether closing would lose something. That includes work for which the file has no place.
    virtual bool hasUnsavedWork() const { return isModified(); }
    /// Returns a number that rises with every edit, undo and redo.
    int revision() const { return revision_; }

    /// Starts to save to this path. It ends in the file's signal `saved` or `saveFailed`.
    void save(const QString& path);
    // When the file has changed under unsaved edits, the user settles it with one of these two.
    /// Takes the file's content, as a step that can be undone.
    void takeFileVersion();
    /// Keeps the edits, so that the next Save replaces the file.
    void keepOwnVersion();

    /// Returns what a draft stores about this document besides its content.
    virtual Draft draft() const;
    /// Starts to load a new document from a draft that a crash left.
    virtual void restore(const Draft& draft) { file_.restore(draft); }

    /// Returns the messages about the last thing that the user asked for, which are shown above the page.
    const QStringList& notices() const { return notices_; }
    void setNotices(const QStringList& notices);
    void addNotice(const QString& notice) { setNotices(notices_ + QStringList{notice}); }

Q_SIGNALS:
    /// The content, or other work that a draft holds, has been loaded or changed.
    void contentChanged();
    /// The title, the modified mark, or which commands apply may have changed.
    void statusChanged();
    void noticesChanged();

protected:
    explicit Document(ContentKind kind);

    /// Marks the document as modified, after a change to its content that is no step of undo.
    void noteChangeWithoutUndo();
    /// Stores and shows the first content.
    virtual void initContent(const Content& content) = 0;
    /// Replaces the whole content, as one step of undo.
    virtual void replaceContent(const Content& content) = 0;
    /// Keeps the content, but saves it from now on in the encoding and format of `stored`.
    virtual void adoptFormat(const Content& /*stored*/) {}

private:
    void onSaved(const Content& stored);
    void onDraftLoaded(const Content& work, bool hasFile);

    TrackedFile file_;
    QUndoStack history_;
    bool isLoading_ = true;
    int revision_ = 0;
    int revisionBeingSaved_ = 0;
    QStringList notices_;
};

} // namespace stepboard
