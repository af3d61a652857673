#pragma once

#include "ui/document/autosave.h"
#include "ui/document/input_document.h"
#include "ui/document/lesson_document.h"
#include "ui/document/marks_document.h"
#include "ui/document/program_document.h"

#include <QPointer>

namespace stepboard {

/// Which of the panels beside the figure are shown.
struct PanelsShown {
    bool input = true;
    bool side = true;
};

/// Owns the open documents and the presentation. It is the root of all state, and a
/// window only shows it. It never asks the user anything: it emits a signal where a question is needed.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Returns the open documents, in the order of their tabs.
    const QList<Document*>& documents() const { return documents_; }
    template <typename Type>
    QList<Type*> documentsOfType() const {
        QList<Type*> found;
        for (Document* document : documents_) {
            found << qobject_cast<Type*>(document);
        }
        found.removeAll(nullptr);
        return found;
    }
    /// Returns the document whose tab is in front, or null if the home tab is.
    Document* current() const { return current_; }
    // Each of these returns the current document or a part of it, or null if it is of another kind or has
    // none.
    SceneDocument* sceneDocument() const { return qobject_cast<SceneDocument*>(current_); }
    LessonDocument* lesson() const { return qobject_cast<LessonDocument*>(current_); }
    ProgramDocument* program() const { return qobject_cast<ProgramDocument*>(current_); }
    MarksDocument* marks() const { return qobject_cast<MarksDocument*>(current_); }
    /// Returns the player of whatever timeline the current tab has.
    Player* player() const;
    Viewer* viewer() const { return sceneDocument() ? &sceneDocument()->viewer() : nullptr; }
    const Scene* scene() const { return viewer() ? viewer()->scene().get() : nullptr; }
    bool hasPage() const { return sceneDocument() && sceneDocument()->hasPage(); }

    /// Makes a document the current one, which ends any presentation. Null shows the home tab.
    void activate(Document* document);
    /// Activates the next tab for 1 and the previous for −1, going round at the ends.
    void cycle(int direction);
    /// Moves the document at index `from` of `documents` to index `to`. It emits no signal.
    void move(int from, int to) { documents_.move(from, to); }
    /// Closes a document without asking about unsaved work.
    void remove(Document* document);

    // Each of these adds a document at once. One that fails to load is removed again, and `failed` is
    // emitted. A name that is taken gets a number.
    /// Opens an input, a lesson, marks, a zip, or a folder of inputs or programs. A source file with no case
    /// in it becomes a program. A file that is open is only activated. A folder is first read on a worker,
    /// and one of programs opens as a class. If `activates` is false, the document comes to the front only in
    /// place of the home tab.
    void open(const QString& path, const OpenRequest& request = {}, bool activates = true);
    /// Adds an input whose content `maker` returns on a worker.
    InputDocument& addInput(const QString& name, TrackedFile::Maker maker, const OpenRequest& request = {},
                            bool activates = true);
    /// Adds an input of this problem, which `make` generates on a worker.
    void addInput(const QString& name, const Problem& problem, std::function<AnyInput()> make,
                  const Settings& settings = {});
    InputDocument& addText(const QString& name, std::string text, const OpenRequest& request = {},
                           bool activates = true);
    LessonDocument& addLesson(Lesson lesson, bool activates = true);
    /// Adds an input from bytes of UTF-8, which are read as a file's would be.
    void addPasted(const QString& name, std::function<QByteArray()> bytes);
    /// Opens a span of a document's text as a new input.
    void openSelection(const SceneDocument& document, Span span);
    /// Opens all the problem's examples whose ids start with `sample`, as the cases of one new input.
    void openSamples(const ProblemUi& problem);
    void openExample(const ProblemUi& problem, const Option& example);
    /// Opens the ready-made lesson of a problem.
    void openShippedLesson(const ProblemUi& problem);
    /// Opens a source file as a program. A file that is open as one is only activated.
    ProgramDocument& openProgram(const QString& path);
    /// Adds a program that has no file. If the form has no problem, it gets the one that its name or text
    /// mentions.
    ProgramDocument& addProgram(const QString& name, std::string source, const CheckForm& form);
    /// Reads a class's folder or zip on a worker, and adds its marks, with nothing checked yet. A class that
    /// is open is only activated.
    void openClass(const QString& origin);
    /// Opens the unsaved work that a crash left.
    void restore(const Draft& orphan);

    /// Returns the lesson to which slides are added: the last that was in front or was added to. A ready-made
    /// lesson counts only once it has been added to. Null means that a new lesson is made.
    LessonDocument* lessonForAdding() const;
    void setLessonForAdding(LessonDocument& lesson) { lastLesson_ = &lesson; }
    /// Adds a document's page, which must have a scene, to that lesson. The slide is made on a worker, and
    /// `done` is called afterwards whether it was added or not.
    void addSlideOf(SceneDocument& document, const std::function<void()>& done = {});
    /// Opens the current slide, which must have a scene, as an input that can be changed freely.
    void openSlideAsInput();
    /// Returns the lesson whose presentation `openSlideAsInput` interrupted, until it is presented again.
    LessonDocument* interrupted() const {
        return documents_.contains(interrupted_.get()) ? interrupted_.get() : nullptr;
    }
    /// Presents the interrupted lesson again.
    void resume();

    Presentation& presentation() { return presentation_; }
    Autosave& autosave() { return autosave_; }
    PanelsShown panels() const { return panels_; }
    void setPanels(PanelsShown panels);
    /// Makes the text of every question and game again, in the current language.
    void retranslate() const;

Q_SIGNALS:
    void added(stepboard::Document* document);
    /// A document has been closed. It is deleted later.
    void removed(stepboard::Document* document);
    /// A document has emitted `statusChanged`.
    void documentChanged(stepboard::Document* document);
    void currentChanged();
    /// The panels or the presentation has changed.
    void layoutChanged();
    void failed(const QString& message);
    /// Something has been done out of sight, and this short message says what.
    void reported(const QString& message);

private:
    /// Makes a document of that kind, with no content yet, and adds it.
    Document& addDocument(ContentKind kind, const QString& name = {}, const OpenRequest& request = {});
    /// Adds a new document, and returns it.
    template <typename Type>
    Type& add(Type* document);
    InputDocument& addUnsavedInput(const QString& name, const OpenRequest& request);
    /// Activates the document if asked to, or if none is in front.
    void activateIf(bool activates, Document& document);
    /// Reopens a new input as a program, once it turns out to be a source with no case in it.
    void reopenIfProgram(InputDocument& input);
    void openEdited(const SceneDocument& document, std::string text);
    Document* documentOf(const QString& path) const;
    /// Adds a slide, tells the user how that went, and returns whether it was added.
    bool addToLesson(const Slide& slide);
    /// Opens a folder or a zip as a class. If it is none, and `request` is set, it opens as a folder of
    /// inputs.
    void openFolder(const QString& path, const std::optional<OpenRequest>& request, bool activates);

    QList<Document*> documents_;
    Document* current_ = nullptr;
    QPointer<LessonDocument> lastLesson_;
    QPointer<LessonDocument> interrupted_;
    Presentation presentation_;
    Autosave autosave_;
    PanelsShown panels_;
};

} // namespace stepboard
