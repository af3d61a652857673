#include "ui/base/preferences.h"
#include "ui/files/saving.h"
#include "ui/marks/feedback.h"
#include "ui/marks/marks_text.h"
#include "ui/widgets/check/confinement_question.h"
#include "ui/widgets/dialogs/printing.h"
#include "ui/widgets/dialogs/prompts.h"
#include "ui/widgets/marks/marks_widgets.h"
#include "ui/window/menus/menus.h"

#include <QFileDialog>
#include <QGuiApplication>

namespace stepboard {
namespace {

/// Asks for a class's folder or zip, and returns an empty string if the user cancels.
QString askForClass(QWidget* parent, bool isZip) {
    const QString title = Text::tr("Choose the class's programs");
    return isZip ? QFileDialog::getOpenFileName(parent, title, fileDialogFolder(),
                                                Text::tr("Zip files (*.zip)"))
                 : QFileDialog::getExistingDirectory(parent, title, fileDialogFolder());
}

/// Adds a submenu that asks for a folder or a zip, and calls `use` with it.
void addOrigins(MainWindow& window, const MenuBuilder& parent, const QString& id, const QString& text,
                const std::function<void(const QString&)>& use) {
    const MenuBuilder menu = parent.addMenu(id, text);
    for (const bool isZip : {false, true}) {
        menu.add(id + (isZip ? "-zip" : "-folder"),
                 isZip ? Text::tr("From a &Zip…") : Text::tr("From a &Folder…"), {}, [&window, isZip, use] {
                     if (const QString origin = askForClass(&window, isZip); !origin.isEmpty()) {
                         use(origin);
                     }
                 });
    }
}

/// Returns the path beside the marks, or else beside the class's folder, that an export should start from.
QString exportPathFor(const MarksDocument& document, const QString& ending) {
    const QString beside =
        document.file().path().isEmpty() ? document.marks().origin : document.file().path();
    const QDir folder = QFileInfo(beside).dir();
    return (folder.exists() ? folder : QDir(fileDialogFolder()))
        .filePath(safeFileName(document.title()) + ending);
}

/// Returns the current marks, after asking whether to go on if some rows have no final score yet.
std::optional<Marks> marksToGiveBack(MainWindow& window) {
    QGuiApplication::inputMethod()->commit();
    const Marks marks = window.workspace().marks()->marks();
    const auto open = std::ranges::count_if(marks.students, [&](const Student& student) {
        const bool isUnchecked = student.isInClass() && student.counted() && !marks.scoreOf(student);
        return isUnchecked || !questionAbout(student).isEmpty();
    });
    const QString question = fill(
        Text::tr("Rows that still have a question for you, or are not checked: %1. Go on anyway?"), open);
    return open == 0 || confirm(&window, question) ? std::optional(marks) : std::nullopt;
}

/// Runs a job on the document's writer, and then offers the files that it wrote.
void startWriting(MainWindow& window, const PrintJob& job, const QStringList& files) {
    if (MarksDocument* document = window.workspace().marks()) {
        document->writer().start(job, [window = QPointer(&window), files](const Outcome<>& written) {
            if (window && !written) {
                showFailure(window, written.error().message);
            } else if (window && !files.isEmpty()) {
                window->showSaved(files);
            }
        });
    }
}

void saveCsv(MainWindow& window) {
    const QString suggestion = exportPathFor(*window.workspace().marks(), ".csv");
    const std::optional<Marks> marks = marksToGiveBack(window);
    if (const QString path = marks ? askWhereToSave(&window, Text::tr("Save CSV"), suggestion) : QString();
        !path.isEmpty()) {
        startWriting(window, [=](const Progress&) { return saveAtomically(path, marksAsCsv(*marks)); },
                     {path});
    }
}

void saveFeedback(MainWindow& window, bool isOneFile) {
    const QString suggestion =
        exportPathFor(*window.workspace().marks(), ' ' + Text::tr("feedback") + ".pdf");
    const std::optional<Marks> marks = marksToGiveBack(window);
    if (!marks) {
        return;
    }
    const QString typed =
        isOneFile ? askWhereToSave(&window, Text::tr("Save feedback"), suggestion)
                  : QFileDialog::getExistingDirectory(&window, Text::tr("Choose a folder for the feedback"),
                                                      QFileInfo(suggestion).path());
    const QString path = isOneFile && !isOneFeedbackFile(typed) ? typed + ".pdf" : typed;
    if (const QStringList files = feedbackFiles(*marks, path);
        !typed.isEmpty() && mayReplace(&window, files, typed)) {
        startWriting(window, std::bind_front(writeFeedback, *marks, path), files);
    }
}

void printSheets(MainWindow& window, const Sheets& sheets) {
    if (sheets.count == 0) {
        window.showToast(Text::tr("There is no feedback to print."));
    } else if (const PrintJob job = askToPrint(&window, sheets)) {
        startWriting(window, job, {});
    }
}

/// Checks the current class with what is new in this folder or zip, once it is settled whether that runs in a
/// sandbox.
void checkClass(MainWindow& window, const QString& origin) {
    const QPointer document(window.workspace().marks());
    if (const auto form = document ? confirmIfNoSandbox(&window, document->marks().form) : std::nullopt;
        form && document) {
        document->setForm(*form);
        document->check(origin);
    }
}

void printFeedback(MainWindow& window) {
    if (const std::optional<Marks> marks = marksToGiveBack(window)) {
        printSheets(window, feedbackSheets(*marks));
    }
}

} // namespace

void fillClassMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    const auto document = [&] {
        return workspace.marks() && !workspace.marks()->isLoading() ? workspace.marks() : nullptr;
    };
    const MenuBuilder open = menu.enabledWhen(document);
    const MenuBuilder idle = menu.enabledWhen([=] { return document() && !document()->checker().isBusy(); });
    const auto canWrite = [=] { return document() && !document()->writer().isBusy(); };
    const auto hasStudent = [=] { return document() && document()->selected(); };

    addOrigins(window, menu, "mark-class", Text::tr("&Grade a Class"),
               [&](const QString& origin) { workspace.openClass(origin); });
    addOrigins(window, idle, "add-work", Text::tr("&Add Late or New Work"),
               [&](const QString& origin) { checkClass(window, origin); });
    open.add("class-list", Text::tr("Class &List…"), {},
             [&] { showClassListDialog(&window, *workspace.marks()); });
    idle.add("check-class", Text::tr("&Check What Changed"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
             [&] { checkClass(window, workspace.marks()->marks().origin); });
    menu.addSeparator();
    menu.enabledWhen(hasStudent).addDynamicMenu("student", Text::tr("This &Student"), [&](QMenu& live) {
        fillStudentMenu(live, *workspace.marks(), &window);
    });
    menu.enabledWhen([=] { return hasStudent() && document()->selected()->counted(); })
        .add("watch-student", Text::tr("&Watch It Run"), {},
             [&] { watchSelectedStudent(&window, *workspace.marks(), workspace); });
    menu.enabledWhen([=] {
            return document() &&
                   std::ranges::any_of(commonTopicsOf(document()->marks()), &CommonTopic::canBeTaught);
        })
        .add("review-lesson", Text::tr("&Make a Lesson of the Mistakes"), {},
             [&] { workspace.addLesson(reviewLessonOf(workspace.marks()->marks())); });
    menu.addSeparator();
    const MenuBuilder writes = menu.enabledWhen(canWrite);
    writes.add("save-csv", Text::tr("Save CS&V…"), {}, [&] { saveCsv(window); });
    const MenuBuilder feedback = writes.addMenu("save-feedback", Text::tr("Save Feed&back"));
    feedback.add("feedback-file", Text::tr("&One PDF for the Class…"), {},
                 [&] { saveFeedback(window, true); });
    feedback.add("feedback-folder", Text::tr("A PDF for &Each Student…"), {},
                 [&] { saveFeedback(window, false); });
    if (canPrint()) {
        writes.add("print-feedback", Text::tr("&Print Feedback…"), {}, [&] { printFeedback(window); });
        menu.enabledWhen([=] { return canWrite() && hasStudent(); })
            .add("print-student", Text::tr("Print &This Student's Feedback…"), {}, [&] {
                printSheets(window,
                            feedbackSheets(workspace.marks()->marks(), workspace.marks()->selected()->id));
            });
    }
}

} // namespace stepboard
