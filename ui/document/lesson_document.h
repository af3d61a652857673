#pragma once

#include "ui/document/presentation.h"
#include "ui/document/slide_cursor.h"
#include "ui/lesson/view_edit.h"

namespace stepboard {

/// The forms beside a slide, of which one is open.
enum class SlideForm : std::uint8_t { Words, Figure, Class };

/// An open lesson, of which one slide is shown. The document's text is that slide's input, so typing changes
/// the lesson, in the same undo history as every other change. So does drawing, and unless it is presented,
/// so does changing the view in any way other than moving along the timeline.
class LessonDocument final : public SceneDocument {
    Q_OBJECT

public:
    /// `presentation` tells the lesson whether it is being presented, and must outlive it.
    explicit LessonDocument(Presentation& presentation);

    const Lesson& lesson() const { return lesson_; }
    int slideIndex() const { return cursor_.index(); }
    /// Returns the current slide, or null if the lesson has none.
    const Slide* slide() const { return cursor_.slide(); }
    /// Shows a slide from its start. An index out of range shows the nearest.
    void showSlide(int index) { show(cursor_.startOf(index)); }
    LessonPosition position() const { return cursor_.position(revealsByItem()); }
    /// Returns where `advance` leads, forwards for 1 and back for −1, or none at the ends of the lesson.
    std::optional<LessonPosition> neighbour(int direction) const {
        return cursor_.neighbour(direction, revealsByItem());
    }

    /// Calls `apply` on a copy of the lesson, and stores that as a step of undo. Consecutive changes on one
    /// slide with the same non-empty `mergeKey` are undone together. `shown` is the slide to show afterwards.
    /// It returns false while loading, and with a notice if the lesson would become too large to save.
    bool change(const std::function<void(Lesson&)>& apply, const QString& mergeKey = {},
                std::optional<int> shown = {});
    /// Changes the current slide in the same way.
    void changeSlide(const std::function<void(Slide&)>& apply, const QString& mergeKey = {});
    /// Inserts slides after the current one, and shows the first. It returns false as `change` does.
    bool addSlides(std::vector<Slide> added);
    void duplicateSlide();
    /// Moves the current slide later by so many places, or earlier if that is negative. It does nothing if
    /// that would pass an end of the lesson.
    void moveSlide(int places);
    void deleteSlide();

    /// Returns the steps that the current slide goes through. None for a slide with no figure or with a game,
    /// and until its input is solved.
    std::optional<SlideSteps> steps() const;
    /// Changes those steps, as a step of undo. It needs `steps` to have a value.
    void setSteps(Step first, Step last, const QString& mergeKey = {});
    /// Returns the parsed text of the current slide, which must exist.
    const SlideText& slideText() const { return cursor_.slideText(); }

    SlideForm openForm() const { return openForm_; }
    void setOpenForm(SlideForm form);

    /// Returns whether this is one of the lessons that come with the program, and has not been saved as the
    /// user's own.
    bool isReadyMade() const { return isReadyMade_ && file().path().isEmpty(); }
    void markAsReadyMade() { isReadyMade_ = true; }

    QString title() const override;
    QString suggestedFileName() const override;
    QString pathToSave(const QString& typed) const override;
    Content content() const override { return lesson_; }
    Draft draft() const override;
    void restore(const Draft& draft) override;

    TextChange::Snapshot text() const override;
    bool needsSingleCase() const override { return true; }
    /// Changes the problem of the current slide, as a step of undo. Null does nothing, since a slide's
    /// problem is never detected.
    void chooseProblem(const Problem* problem) override;
    void chooseSetting(const Setting& setting, const QString& value) override;
    void setCamera(const Camera& camera) override;
    /// While it is presented, a slide whose input is broken has a page too: its text, without the error.
    bool hasPage() const override;
    PageText pageText() const override;
    ViewState pageView() const override;
    QString pageNumber() const override;
    bool isSlidePreview() const override { return !isPresented(); }
    /// For a slide with no figure, it returns the problem of the nearest slide that has one.
    const ProblemUi* problem() const override;
    void advance(int direction) override;
    bool isAtEnd() const override {
        const Activity& activity = viewer().activity();
        return !neighbour(1) && (!activity.isAsking() || activity.isRevealed());
    }

    Ink ink() const override { return slide() ? slide()->ink : Ink(); }
    void setInk(Ink ink, bool continues) override;
    /// Returns whether the lesson's latest step of undo is a change to the ink, on any slide. After any other
    /// change it is false.
    bool canUndoInk() const override;
    void undoInk() override;
    bool hasInkOnAnyPage() const override;
    void eraseAllInk() override;

private:
    class Change;

    void initContent(const Content& content) override;
    void replaceContent(const Content& content) override;
    void storeText(TextChange::Snapshot text) override;
    bool hasSpaceFor(const TextEdit& edit) const override;
    std::function<void()> returnToText() override;

    bool isPresented() const { return presentation_.document() == this; }
    bool revealsByItem() const { return slide() && slide()->revealsByItem && !isSlidePreview(); }
    /// Turns to the first slide whose input cannot be saved, if there is one.
    void showBrokenSlide();
    void setLesson(Lesson lesson, int index);
    void pauseWithoutEdit();
    void show(const LessonPosition& position);
    void moveWithinSlide(const SlideStage& stage);
    void showCodeAsSlideSays();
    /// Returns the stored view as it will be once a glide has ended.
    ViewState restingView() const;
    void storeViewEdit();

    Presentation& presentation_;
    Lesson lesson_;
    SlideCursor cursor_{lesson_, viewer()};
    SlideForm openForm_ = SlideForm::Words;
    bool isReadyMade_ = false;
    bool wasScrubbed_ = false; ///< Whether the user has left the step at which the slide stands.
    int strokes_ = 0;          ///< Counts the drags of the pen, each of which is one step of undo.
    /// The view that the user's next change is compared with, to find what was edited. None while unknown.
    std::optional<ViewState> viewBeforeEdit_;
    bool ignoresViewChanges_ = false;
};

} // namespace stepboard
