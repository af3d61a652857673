#pragma once

#include "ui/document/workspace.h"

class QMimeData;
class QWidget;

namespace stepboard {

/// Opens, saves and closes documents, and asks the user wherever work could be lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget* window, Workspace& workspace);

    void openByDialog();
    /// Asks for a folder and opens it. With `asClass`, it is opened as a class of programs to grade.
    void openFolderByDialog(bool asClass = false);
    /// Opens dropped or pasted local files, or else the text as a new input. A program's source file is not
    /// opened as a document: `programOpened` is emitted for it. It returns false if `data` holds no local
    /// file and its text is blank.
    bool open(const QMimeData& data);
    /// Offers to restore the unsaved work that a crash has left, if there is any.
    void offerToRestoreDrafts();

    /// Starts to save, and first asks for a name if necessary, or whether to replace a file that has changed
    /// on disk. It returns false if the user cancels, or if the document is deleted meanwhile. True does not
    /// mean that the file has been written yet.
    bool save(Document& document);
    /// Asks for a name, and then works like `save`. `ending`, unless it is empty, replaces the extension of
    /// the suggested name. It must include the dot, as in ".cpp".
    bool saveAs(Document& document, const QString& ending = {});

    /// Closes a document, after asking about its unsaved work. It returns whether it was closed.
    bool close(Document* document);
    /// Closes all documents, but stops if the user cancels.
    void closeAll();
    /// Asks about unsaved marks, ink and documents, and returns whether the program may quit. It closes
    /// nothing.
    bool mayQuit();

Q_SIGNALS:
    /// The user has opened a program's source file, which should be shown in the check panel.
    void programOpened(const QString& path);

private:
    void openAll(const QStringList& paths);
    /// Saves the document as a source file, unless it is a saved one already, and then emits `programOpened`.
    void saveAndCheck(SceneDocument* document);
    /// Offers to keep unsaved ink as a slide. It returns false if the user cancels.
    bool mayDiscardInk(InputDocument& input);
    bool mayDiscard(Document& document);
    void queueFailure(const QString& message);

    QWidget* window_;
    Workspace& workspace_;
    QStringList failures_;
};

} // namespace stepboard
