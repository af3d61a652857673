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
    /// Asks for a source file, and opens it as a program.
    void openProgramByDialog();
    void openFolderByDialog();
    /// Opens dropped or pasted local files, or else the text as a new input. A source file opens as a
    /// program. It returns false if `data` holds no local file and its text is blank.
    bool open(const QMimeData& data);
    /// Offers to restore the unsaved work that a crash has left, if there is any.
    void offerToRestoreDrafts();

    /// Starts to save, and first asks for a name if necessary, or whether to replace a file that has changed
    /// on disk. It returns false if the user cancels, or if the document is deleted meanwhile. True does not
    /// mean that the file has been written yet.
    bool save(Document& document);
    /// Asks for a name, and then works like `save`.
    bool saveAs(Document& document);

    /// Closes a document, after asking about its unsaved work. It returns whether it was closed.
    bool close(Document* document);
    /// Closes all documents, but stops if the user cancels.
    void closeAll();
    /// Asks about unsaved ink and documents, and returns whether the program may quit. It closes
    /// nothing.
    bool mayQuit();

private:
    void openAll(const QStringList& paths);
    /// Offers to keep unsaved ink as a slide. It returns false if the user cancels.
    bool mayDiscardInk(InputDocument& input);
    bool mayDiscard(Document& document);
    void queueFailure(const QString& message);

    QWidget* window_;
    Workspace& workspace_;
    QStringList failures_;
};

} // namespace stepboard
