#include "ui/window/file_actions.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/run/languages.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

namespace stepboard {
namespace {

/// Returns whether the document, or its feedback, is being written.
bool isBeingWritten(Document& document) {
    auto* marks = qobject_cast<MarksDocument*>(&document);
    return document.file().isSaving() || (marks && marks->writer().isBusy());
}

/// Waits for a save to end, while the window keeps painting. Returns false if the document was deleted.
bool waitWhileSaving(const QPointer<Document>& document) {
    while (document && isBeingWritten(*document)) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    return document != nullptr;
}

/// Commits what is still being typed: a number, or a Hangul syllable that is being composed.
void commitTyping() {
    QGuiApplication::inputMethod()->commit();
    if (auto* number = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget())) {
        number->interpretText();
    }
}

/// Asks whether to save, not to save, or to cancel, and returns that button. `adjustSave` may change the
/// first.
int askToSave(QWidget* parent, const QString& question,
              const std::function<void(QAbstractButton&)>& adjustSave = {}) {
    QMessageBox box(QMessageBox::Question, "Stepboard", question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(Text::tr("Don't Save"));
    if (adjustSave) {
        adjustSave(*box.button(QMessageBox::Save));
    }
    return box.exec();
}

} // namespace

FileActions::FileActions(QWidget* window, Workspace& workspace) : window_(window), workspace_(workspace) {
    connect(&workspace, &Workspace::failed, this, &FileActions::queueFailure);
}

/// Collects the failures that arrive together, and shows them in one message.
void FileActions::queueFailure(const QString& message) {
    constexpr int maxShown = 8;
    if (failures_.isEmpty()) {
        QTimer::singleShot(0, this, [this] {
            const QStringList all = std::exchange(failures_, {});
            showFailure(window_, all.mid(0, maxShown).join("\n\n") + (all.size() > maxShown ? "\n\n…" : ""));
        });
    }
    failures_ << message;
}

void FileActions::openAll(const QStringList& paths) {
    for (const QString& path : paths) {
        workspace_.open(path, {}, path == paths.back());
    }
}

void FileActions::openByDialog() {
    const QString filters = Text::tr("All files (*);;Inputs (*.txt *.in *.csv *.md *.json *.prob *.html "
                                     "*.ipynb);;Lessons (*.stepboard);;Classes (*.stepmarks *.zip)");
    openAll(QFileDialog::getOpenFileNames(window_, Text::tr("Open"), fileDialogFolder(), filters));
}

void FileActions::openFolderByDialog() {
    if (const QString path = QFileDialog::getExistingDirectory(window_, Text::tr("Open"), fileDialogFolder());
        !path.isEmpty()) {
        workspace_.open(path);
    }
}

void FileActions::openProgramByDialog() {
    const QString filter = fill(Text::tr("Programs (%1)"), sourceFilePatterns());
    if (const QString path =
            QFileDialog::getOpenFileName(window_, Text::tr("Program"), fileDialogFolder(), filter);
        languageOf(path)) {
        workspace_.openProgram(path);
    } else if (!path.isEmpty()) {
        workspace_.open(path);
    }
}

bool FileActions::open(const QMimeData& data) {
    QStringList inputs;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && languageOf(url.toLocalFile())) {
            workspace_.openProgram(url.toLocalFile());
        } else if (url.isLocalFile()) {
            inputs << url.toLocalFile();
        }
    }
    openAll(inputs);
    if (std::ranges::any_of(data.urls(), &QUrl::isLocalFile)) {
        return true;
    }
    const QString text = data.text();
    if (QStringView(text).trimmed().isEmpty()) {
        return false;
    }
    workspace_.addPasted(Text::tr("Pasted input"), [text] { return text.toUtf8(); });
    return true;
}

void FileActions::offerToRestoreDrafts() {
    const std::vector<Draft> drafts = workspace_.autosave().orphans();
    if (drafts.empty()) {
        return;
    }
    const auto names = mapToList<QStringList>(drafts, &Draft::name);
    auto* box = new QMessageBox(QMessageBox::Question, "Stepboard",
                                fill(Text::tr("Stepboard closed with unsaved work:\n\n%1"), names.join('\n')),
                                QMessageBox::Discard, window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Discard)->setText(Text::tr("Discard"));
    box->setDefaultButton(box->addButton(Text::tr("Restore"), QMessageBox::AcceptRole));
    box->addButton(Text::tr("Ask Me Next Time"), QMessageBox::RejectRole);
    connect(box, &QMessageBox::buttonClicked, this, [this, box, drafts](QAbstractButton* button) {
        for (const Draft& draft : drafts) {
            if (box->buttonRole(button) == QMessageBox::AcceptRole) {
                workspace_.restore(draft);
            } else if (box->buttonRole(button) == QMessageBox::DestructiveRole) {
                draft.discard();
            }
        }
    });
    box->open();
}

bool FileActions::save(Document& document) {
    const QPointer alive(&document); // The document may be deleted while a dialog is open.
    commitTyping();
    if (!waitWhileSaving(alive)) {
        return false;
    }
    TrackedFile& file = document.file();
    if (!document.canSaveToOwnFile()) {
        return saveAs(document);
    }
    file.compareWithDisk();
    if (!waitWhileSaving(alive)) {
        return false;
    }
    if (file.differsOnDisk() &&
        !(confirm(window_, fill(Text::tr("“%1” has changed on disk. Replace it with your version?"),
                                document.title())) &&
          alive)) {
        return false;
    }
    document.save(file.path());
    return true;
}

bool FileActions::saveAs(Document& document) {
    commitTyping();
    const QString& old = document.file().path();
    const QDir folder(old.isEmpty() ? fileDialogFolder() : QFileInfo(old).absolutePath());
    const QPointer alive(&document);
    const QString typed =
        askWhereToSave(window_, Text::tr("Save As"), folder.filePath(document.suggestedFileName()));
    if (typed.isEmpty() || !alive) {
        return false;
    }
    // The dialog treats the 2 of "Week 1.2" as an extension, and has asked only about that name.
    const QString path = document.pathToSave(typed);
    if (!mayReplace(window_, {path}, typed) || !waitWhileSaving(alive)) {
        return false;
    }
    document.save(path);
    return true;
}

bool FileActions::mayDiscardInk(InputDocument& input) {
    if (!input.hasUnsavedInk()) {
        return true;
    }
    const QPointer alive(&input);
    workspace_.activate(&input);
    const QString question =
        fill(Text::tr("You have drawn on “%1”, and an input file cannot store ink. Keep the drawing "
                      "as a slide in a lesson?"),
             input.title());
    const int choice = askToSave(window_, question, [&input](QAbstractButton& save) {
        save.setText(Text::tr("Keep as a Slide"));
        save.setEnabled(input.scene() != nullptr);
    });
    if (alive && choice == QMessageBox::Save && input.scene()) {
        QEventLoop loop;
        workspace_.addSlideOf(input, [&loop] { loop.quit(); });
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        return alive && !input.hasUnsavedInk();
    }
    return alive && choice == QMessageBox::Discard;
}

bool FileActions::mayDiscard(Document& document) {
    const QPointer alive(&document);
    commitTyping();
    if (!waitWhileSaving(alive)) {
        return false;
    }
    if (!document.isModified()) {
        return true;
    }
    workspace_.activate(&document);
    const int choice = askToSave(window_, fill(Text::tr("Save the changes to “%1”?"), document.title()));
    if (alive && choice == QMessageBox::Save) {
        return save(document) && waitWhileSaving(alive) && !document.isModified();
    }
    return alive && choice == QMessageBox::Discard;
}

bool FileActions::close(Document* document) {
    auto* input = qobject_cast<InputDocument*>(document);
    const bool closes = (!input || mayDiscardInk(*input)) && mayDiscard(*document);
    if (closes) {
        workspace_.remove(document);
    }
    return closes;
}

void FileActions::closeAll() {
    // Close the other tabs first, so that each is not shown just before it closes.
    for (Document* document : QList(workspace_.documents())) {
        if (document != workspace_.current() && !document->hasUnsavedWork() && !isBeingWritten(*document)) {
            workspace_.remove(document);
        }
    }
    while (!workspace_.documents().isEmpty() &&
           close(workspace_.current() ? workspace_.current() : workspace_.documents().back())) {
    }
}

bool FileActions::mayQuit() {
    // Ink comes first, because keeping it changes a lesson, which must then be saved.
    return std::ranges::all_of(workspace_.documentsOfType<InputDocument>(),
                               [this](InputDocument* input) {
                                   return !workspace_.documents().contains(input) || mayDiscardInk(*input);
                               }) &&
           std::ranges::all_of(QList(workspace_.documents()), [this](Document* document) {
               return !workspace_.documents().contains(document) || mayDiscard(*document);
           });
}

} // namespace stepboard
