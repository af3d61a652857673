#pragma once

#include "ui/document/autosave.h"
#include "ui/document/class_run.h"
#include "ui/document/input_document.h"
#include "ui/document/lesson_document.h"
#include "ui/document/presentation.h"

#include <QPointer>

namespace stepboard {

struct PanelsShown {
    bool input = true;
    bool side = true;
};

/// Everything that is open, and the root of all state: a window only shows it.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    const QList<Document*>& documents() const { return documents_; }
    /// Null with none open.
    Document* current() const { return current_; }
    /// The current document's, or null.
    const Scene* scene() const { return current_ ? current_->scene().get() : nullptr; }
    bool hasPage() const { return current_ && current_->hasPage(); }
    /// The current document if it is one, or null.
    LessonDocument* lesson() const { return qobject_cast<LessonDocument*>(current_); }
    void activate(Document* document);
    void cycle(int direction);
    void move(int from, int to) { documents_.move(from, to); }
    /// With no questions asked.
    void remove(Document* document);

    // Each of these opens a document at once. One that fails to load goes again, with `failed`.
    /// An input, a lesson, or a folder of inputs or of programs. A file that is open already is only
    /// activated.
    void open(const QString& path, const OpenRequest& request = {}, bool activates = true);
    /// A name that is taken gets a number.
    InputDocument& addInput(const QString& name, bool isQuick, TrackedFile::Maker maker,
                            OpenRequest request = {}, bool activates = true);
    /// The same for an input that is worked out.
    void addInput(const QString& name, const Problem& problem, std::function<AnyInput()> make,
                  const Settings& settings = {});
    InputDocument& addText(const QString& name, std::string text, OpenRequest request = {},
                           bool activates = true);
    LessonDocument& addLesson(Lesson lesson, bool activates = true);
    /// Bytes of UTF-8, read as a file's would be.
    void addPasted(const QString& name, bool isQuick, std::function<QByteArray()> bytes);
    void openSelection(const Document& document, Span span);
    void openSamples(const ProblemUi& problem);
    void openExample(const ProblemUi& problem, const Option& example);
    void openShippedLesson(const ProblemUi& problem);
    void restore(const Draft& orphan);

    /// Adds what the current document shows to the lesson last looked at, or to a new one.
    void addSlide();
    /// Opens the current slide as an ordinary input, to go off the script.
    void openSlide();
    /// The lesson that was being presented then, until it is presented again.
    LessonDocument* interrupted() const {
        return documents_.contains(interrupted_.get()) ? interrupted_.get() : nullptr;
    }
    void resume();
    /// The input that a check has found. If it `interrupts`, it comes to the front, and takes the place of
    /// the last one unless the user has edited or saved that.
    void showChecked(const CheckResult& result, const AnyInput& input, bool interrupts);

    Presentation& presentation() { return presentation_; }
    Autosave& autosave() { return autosave_; }
    CheckRun& check() { return check_; }
    ClassRun& marking() { return marking_; }
    void openClass(const QString& folder);
    /// Turns to a class, with no questions asked about the marks of the one before.
    void replaceClass(const Roster& roster);
    /// Turns the check to the class's selected program.
    void openMarked();
    void addSlidesOfClass();
    bool showsCheck() const { return showsCheck_; }
    /// The check stands in place of the side panel.
    void setShowsCheck(bool shows);
    PanelsShown panels() const { return panels_; }
    void setPanels(PanelsShown panels);

    /// Makes the words of every question and game again, in the present language.
    void retranslate();

Q_SIGNALS:
    void added(stepboard::Document* document);
    /// It is deleted later.
    void removed(stepboard::Document* document);
    void documentChanged(stepboard::Document* document);
    void currentChanged();
    /// The panels, the check or the presentation.
    void layoutChanged();
    /// The user wants the program that is this document's text checked.
    void checkWanted(stepboard::Document* document);
    /// Another class was opened while there are unsaved marks. It waits for `replaceClass`.
    void classWaiting(const stepboard::Roster& roster);
    /// The class should come to the front.
    void classOpened();
    void failed(const QString& message);
    /// A few words on something that has been done out of sight.
    void reported(const QString& words);

private:
    void add(Document* document);
    void openEdited(const Document& document, std::string text);
    Document* documentOf(const QString& path) const;
    LessonDocument& lessonForAdding();
    /// Says how it went.
    void addToLesson(std::vector<Slide> slides);
    void openFolder(const QString& path, const OpenRequest& request, bool activates);
    void showClass(const Outcome<Roster>& roster);

    QList<Document*> documents_;
    Document* current_ = nullptr;
    QPointer<LessonDocument> lastLesson_;
    QPointer<LessonDocument> interrupted_;
    QPointer<InputDocument> checked_;
    Presentation presentation_;
    Autosave autosave_;
    CheckRun check_;
    ClassRun marking_;
    bool showsCheck_ = false;
    PanelsShown panels_;
};

} // namespace stepboard
