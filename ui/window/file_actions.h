#pragma once

#include "ui/document/workspace.h"

class QMimeData;
class QWidget;

namespace stepboard {

/// Gets documents from files and back, asking the user where needed, so that no work is lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget* window, Workspace& workspace);

    void openByDialog();
    void openFolderByDialog(bool asClass = false);
    /// Files, or text. False if it holds neither.
    bool open(const QMimeData& data);
    /// Offers what a crashed run left unsaved.
    void offerDrafts();

    /// These only start the saving. False if the user cancels.
    bool save(Document& document);
    /// `ending` replaces that of the suggested name.
    bool saveAs(Document& document, const QString& ending = {});

    bool close(Document* document);
    /// Until the user cancels.
    void closeAll();
    /// Asks about each unsaved document, and leaves them all open.
    bool mayQuit();

Q_SIGNALS:
    /// A student's program was opened.
    void programOpened(const QString& path);

private:
    void openAll(const QStringList& paths);
    /// Saves it first, as a program's file, if it is not one yet.
    void check(SceneDocument* document);
    /// Offers to keep unsaved ink as a slide. It returns false if the user cancels.
    bool mayDiscardInk(InputDocument& input);
    bool mayDiscard(Document& document);
    void report(const QString& message);

    QWidget* window_;
    Workspace& workspace_;
    QStringList failures_;
};

} // namespace stepboard
