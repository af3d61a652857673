#pragma once

#include "ui/document/document.h"
#include "ui/document/text_change.h"
#include "ui/document/viewer.h"
#include "ui/scene/page.h"

namespace stepboard {

/// A document that shows the text of an input as a page, which can be drawn on and presented. It is what an
/// input and a lesson share: a `Viewer`, and edits to the text that go into the undo history.
class SceneDocument : public Document {
    Q_OBJECT

public:
    Viewer& viewer() { return viewer_; }
    const Viewer& viewer() const { return viewer_; }
    const Solver& solver() const { return viewer_.solver(); }
    const ScenePtr& scene() const { return viewer_.scene(); }
    ViewState view() const { return viewer_.view(); }

    /// Returns whether the scene belongs to the current text, with no edit on its way.
    bool isReady() const { return solver().isReady() && !editWorker_.isBusy(); }
    /// Returns whether it is loading, working out an edit, or solving.
    bool isBusy() const;
    /// Stops whatever makes it busy. A document whose loading is stopped gets closed.
    void cancel();

    /// Returns false while it is loading, and for a slide with no figure.
    bool hasText() const { return solver().state() != Solver::State::Empty; }
    /// Returns the text, which is an immutable snapshot so that a worker can read it during the next edit.
    virtual TextChange::Snapshot text() const = 0;
    /// Returns the text with what is known about its file.
    virtual InputFile input() const { return {text()}; }
    /// Returns whether the text must be exactly one case of a fixed problem, as on a slide.
    virtual bool needsSingleCase() const { return false; }
    /// Replaces a part of the text, as a step of undo, and ends any quiz or game. Consecutive edits with the
    /// same `gesture`, other than 0, are undone together. `readAs` is as in `Solver::setEditedInput`. It
    /// returns false unless `hasText`, and with a notice if the file would become too large to save.
    bool replaceText(TextEdit edit, int gesture = 0, const Problem* readAs = nullptr);
    /// Changes values of the current case as it was in `base`, which may be from the start of a drag. For a
    /// long text, `edits` runs on a worker and the change comes later. `gesture` is as in `replaceText`. If
    /// the text around the case cannot take the edits, it emits `editDidNotFit` instead.
    void editValues(std::function<ValueEdits()> edits, std::shared_ptr<const ParsedText> base,
                    int gesture = 0);
    /// Returns the gesture of the last `editValues`, or 0 if something else has changed the text since.
    int lastGesture() const { return lastGesture_; }

    // These do what the viewer's functions of the same names do, in the way that suits the document.
    virtual void chooseProblem(const Problem* problem);
    void chooseCase(int index);
    virtual void chooseSetting(const Setting& setting, const QString& value);
    /// Moves the camera, even between two steps.
    virtual void setCamera(const Camera& camera);

    virtual bool hasPage() const { return scene() != nullptr; }
    /// Returns the figure for the whole page, or null if there is nothing to draw.
    FigurePtr page() const { return hasPage() ? makePage(scene(), pageText()) : nullptr; }
    /// Returns the title, the note and the side text around the picture.
    virtual PageText pageText() const = 0;
    /// Returns the view to draw the page in: the viewer's, with the ink and the parts that this page shows.
    virtual ViewState pageView() const;
    /// Returns a label such as `3 / 12`, which is empty if the document has only one page.
    virtual QString pageNumber() const { return {}; }
    /// Returns whether the page is shown as a slide's preview: 16:9, with all its text and panels.
    virtual bool isSlidePreview() const { return false; }
    /// Returns the problem that the page is about, or null.
    virtual const ProblemUi* problem() const { return scene() ? &scene()->problem() : nullptr; }
    /// Goes on for 1 and back for −1, as a presentation remote does: through steps, answers and slides.
    virtual void advance(int direction) = 0;
    /// Returns whether all of a lesson has been shown. An input has no end.
    virtual bool isAtEnd() const { return false; }
    /// Returns the page with its ink as a slide, whose input is left empty. It needs a scene.
    Slide asSlide() const;

    /// Returns the ink on the page.
    virtual Ink ink() const = 0;
    /// Replaces the ink on the page. A change that `continues` the last one is undone together with it.
    virtual void setInk(Ink ink, bool continues) = 0;
    virtual bool canUndoInk() const = 0;
    virtual void undoInk() = 0;
    virtual bool hasInkOnAnyPage() const = 0;
    virtual void eraseAllInk() = 0;

Q_SIGNALS:
    /// The text has changed. `edited` is where the new part stands, in bytes. It is empty after a deletion,
    /// and also if the whole text is new.
    void textChanged(stepboard::Span edited);
    /// An edit could not be made in this text. `text` is the case alone, with the edit made.
    void editDidNotFit(const std::string& text);
    /// The page needs to be drawn again.
    void pageChanged();
    void busyChanged();

protected:
    explicit SceneDocument(ContentKind kind);

    /// Shows and solves `input()`, which is unrelated to the text before it. `fileName`, which may be empty,
    /// helps to detect the problem. `plan` is the activity to start once it is solved.
    void showInput(const std::string& fileName, const OpenRequest& request, Activity::Plan plan = {});
    void showNoInput();
    /// Stores an edited text, so that `text` returns it.
    virtual void storeText(TextChange::Snapshot text) = 0;
    /// Returns whether the file would still be small enough to save after this edit.
    virtual bool hasSpaceFor(const TextEdit& edit) const;
    /// Returns a function that shows the current text again. An undo calls it before it changes that text.
    virtual std::function<void()> returnToText() {
        return [] {};
    }

private:
    void applyEdit(Span removed, std::string_view inserted, const Problem* readAs);
    void dropPendingEdit();

    Viewer viewer_;
    Worker editWorker_;
    int lastGesture_ = 0;
};

} // namespace stepboard
