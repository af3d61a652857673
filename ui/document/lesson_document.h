#pragma once

#include "ui/document/document.h"
#include "ui/lesson/script.h"
#include "ui/lesson/slide_words.h"

namespace stepboard {

/// An open lesson. The document's text is the current slide's input itself, so typing changes the lesson,
/// in the same history as every other change. So does drawing on it, and in the slide editor so does changing
/// the view.
class LessonDocument final : public Document {
    Q_OBJECT

public:
    LessonDocument();

    const Lesson& lesson() const { return lesson_; }
    int current() const { return current_; }
    /// Null if there is none.
    const Slide* slide() const { return lesson_.slides.empty() ? nullptr : &lesson_.slides[current_]; }
    void showSlide(int index);

    /// A place in the lesson.
    struct Cue {
        int slide = 0;
        Beat beat{};

        bool operator==(const Cue&) const = default;
    };
    Cue cue() const;
    /// Where the clicker goes from here. None at the lesson's ends.
    std::optional<Cue> cueBeside(int direction) const;

    /// Refuses, with a notice, to grow past what can be saved. A change to words alone names them in `words`,
    /// and consecutive changes to the same words are undone as one. `shown` is the slide to turn to.
    bool change(const std::function<void(Lesson&)>& apply, const QString& words = {},
                std::optional<int> shown = {});
    void changeSlide(const std::function<void(Slide&)>& apply, const QString& words = {});
    /// After the current one.
    bool addSlides(std::vector<Slide> added);
    void duplicateSlide();
    void moveSlide(int places);
    void deleteSlide();

    /// Whether the list of slides is open.
    bool isEditing() const { return editing_; }
    void setEditing(bool editing);
    void setPresented(bool presented);

    bool isLesson() const override { return true; }
    QString title() const override;
    Heading heading() const override;
    QString counter() const override;
    /// The class sees the words of a slide whose input is broken, and not the error.
    bool hasPage() const override;
    ViewState pageView() const override;
    bool isPreviewed() const override { return editing_ && !presented_; }
    void advance(int direction) override;
    Content content() const override { return lesson_; }
    void setContent(const Content& content) override;
    void replaceContent(const Content& content) override;
    void chooseProblem(const Problem* problem) override;
    void choose(const Setting& setting, const QString& value) override;
    Ink ink() const override { return slide() ? slide()->ink : Ink(); }
    void setInk(Ink ink, bool continues) override;
    bool canUndoInk() const override;
    void undoInk() override;
    bool hasInkAnywhere() const override;
    void eraseAllInk() override;

Q_SIGNALS:
    void slideShown();

private:
    class Change;

    bool hasRoomFor(const TextEdit& edit) const override;
    std::function<void()> wayBack() override;
    void turnTo(Lesson lesson, int index);
    void showCue(const Cue& cue);
    void moveTo(const Beat& beat);
    Activity::Plan planAt(const Beat& beat, const Script& order) const;
    Script script() const;
    const SlideWords& words() const;
    bool revealsByItem() const { return slide()->revealsItems && !isPreviewed(); }
    /// Returns the view as it will be once a glide has ended.
    ViewState restingView() const;
    void storeViewEdit();

    Lesson lesson_;
    int current_ = 0;
    Beat wanted_; ///< The live step and reveal are the view's and the activity's, once there is a scene.
    bool editing_ = false;
    bool presented_ = false;
    int strokes_ = 0; ///< Counts the drags of the pen, each of which is one step of undo.
    /// The view that the slide has been brought to, against which the user's edits show. None while it is
    /// unknown.
    std::optional<ViewState> storedView_;
    bool isStoringView_ = false;
    mutable std::optional<SlideWords> words_;
};

} // namespace stepboard
