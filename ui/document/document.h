#pragma once

#include "ui/document/activity.h"
#include "ui/document/player.h"
#include "ui/document/solve_job.h"
#include "ui/document/text_change.h"
#include "ui/document/tracked_file.h"
#include "ui/scene/page.h"
#include "ui/scene/view_request.h"

#include <QUndoStack>

namespace stepboard {

/// Something that is open: an input, or a lesson with one of its slides on show. It owns the text, the one
/// undo history, the last good scene and the view, and widgets only show it and send it commands.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Loading,
        Empty, ///< A lesson with no slide, or a slide with no figure.
        Solving,
        Ready,
        Broken, ///< The case has an error.
        Cancelled,
    };

    /// A dying undo stack would announce that it is clean.
    ~Document() override { history_.disconnect(); }

    virtual bool isLesson() const = 0;
    virtual QString title() const = 0;
    virtual Heading heading() const = 0;
    /// Where it has got to, for a corner of Present.
    virtual QString counter() const { return {}; }
    virtual bool hasPage() const { return scene() != nullptr; }
    FigurePtr page() const { return hasPage() ? pageOf(scene(), heading()) : nullptr; }
    /// The view, with the parts and the ink of the page.
    virtual ViewState pageView() const;
    /// A slide that is being edited has the shape of a slide, with all its words and its panels.
    virtual bool isPreviewed() const { return false; }
    /// A clicker's two buttons.
    virtual void advance(int direction) = 0;

    virtual Content content() const = 0;
    /// The first content, which is no step of undo.
    virtual void setContent(const Content& content) = 0;
    virtual void replaceContent(const Content& content) = 0;
    /// Keeps the text, but stores it from now on as `content` was stored.
    void takeFormatOf(const Content& content);

    TrackedFile& file() { return file_; }
    const TrackedFile& file() const { return file_; }
    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }
    bool isModified() const { return !history_.isClean() || file_.status() != TrackedFile::Status::InStep; }
    /// Rises with every change of the content.
    int revision() const { return revision_; }

    State state() const { return state_; }
    bool hasText() const { return state_ != State::Loading && state_ != State::Empty; }
    bool isReady() const { return state_ == State::Ready && !editor_.isBusy(); }
    bool isBusy() const { return state_ == State::Loading || state_ == State::Solving || editor_.isBusy(); }
    int percent() const { return solver_.percent(); }
    void cancel();
    void solve();

    /// What the user should know about the last thing that they asked for.
    const QStringList& notices() const { return notices_; }
    void setNotices(const QStringList& notices);

    /// The text is an immutable snapshot, so that a worker can read it while the next is being typed.
    const TextChange::Snapshot& text() const { return job_.file.text; }
    const InputFile& input() const { return job_.file; }
    /// Refuses, with a notice, to grow past what can be saved.
    bool replaceText(TextEdit edit, int gesture = 0, const Problem* readAs = nullptr);
    /// Applies edits to the case as it was in `base`, which may be the start of a drag. Those that its
    /// container cannot take end in `editedApart`.
    void edit(std::function<ValueEdits()> edits, std::shared_ptr<const Reading> base, int gesture = 0);
    /// That of the last `edit`, or 0 if something else has happened to the text since.
    int lastGesture() const { return lastGesture_; }

    /// That of the present text, unless it is busy.
    const std::shared_ptr<const Reading>& reading() const { return reading_; }
    const Problem* chosenProblem() const {
        return detection_ == Detection::Off ? job_.options.problem : nullptr;
    }
    /// Null to detect it.
    virtual void chooseProblem(const Problem* problem);
    int caseIndex() const { return job_.caseIndex; }
    void chooseCase(int index);
    /// Null if the reading has no such case.
    const Case* currentCase() const;
    /// Why there is no fresh picture, if the input is the reason.
    const Diagnostic* error() const;

    /// The game in progress, or else the input's own. Null until a case has been solved.
    const ScenePtr& scene() const { return activity_.game() ? activity_.game()->scene() : scene_; }
    /// The scene is of an earlier text, or of earlier settings, and no better one is on its way.
    bool isStale() const;

    const ViewState& view() const { return view_; }
    /// Another method or comparison solves the case again. A change made meanwhile holds for the new scene.
    void changeView(const std::function<void(ViewState&)>& change);
    virtual void choose(const Setting& setting, const QString& value);
    void chooseTrack(const QString& track);
    void toggleAnswer();

    Activity& activity() { return activity_; }
    const Activity& activity() const { return activity_; }
    Player& player() { return player_; }
    const Player& player() const { return player_; }

    /// Returns the ink on the page that is on show.
    virtual Ink ink() const = 0;
    /// Replaces that ink. A change that `continues` the last one is undone with it.
    virtual void setInk(Ink ink, bool continues) = 0;
    virtual bool canUndoInk() const = 0;
    virtual void undoInk() = 0;
    virtual bool hasInkAnywhere() const = 0;
    virtual void eraseAllInk() = 0;

    /// The view, and the question or game if there is one, as a slide with no input yet. It needs a scene.
    Slide asSlide() const;

Q_SIGNALS:
    /// `edited` is what now stands in the place of the change.
    void textChanged(stepboard::Span edited);
    /// The case alone, with an edit that this text cannot take.
    void editedApart(const std::string& text);
    /// The reading, the scene, or whether it is stale.
    void solved();
    void viewChanged();
    /// Anything but the view.
    void changed();

protected:
    Document();

    /// Turns to another text altogether. With no problem in the job, it is detected.
    void show(SolveJob job, ViewRequest view, Activity::Plan plan = {});
    void showNothing();

    /// Whether the file could still be saved after this edit.
    virtual bool hasRoomFor(const TextEdit& edit) const;
    /// What an undo does first, to bring the present text back on show.
    virtual std::function<void()> wayBack() {
        return [] {};
    }

private:
    enum class Detection : std::uint8_t {
        Off,    ///< The user has chosen the problem.
        Once,   ///< It stays as it was first read, though half an edit may look like another.
        Always, ///< For a text typed from nothing, which on its way is several.
    };

    void apply(Span removed, std::string_view inserted, const Problem* readAs);
    void leaveInput();
    void dropScene();
    void want(const ViewState& view, std::optional<Step> step);
    void accept(const Outcome<SolveJob::Solved>& outcome);
    ViewState viewFor(const Scene& scene);

    State state_ = State::Loading;
    SolveJob job_;
    Detection detection_ = Detection::Once;
    std::shared_ptr<const Reading> reading_;
    ScenePtr scene_;
    ViewState view_;
    std::optional<ViewRequest> wanted_; ///< For the scene to come. Without one, the view carries over.
    QStringList notices_;

    QUndoStack history_;
    int revision_ = 0;
    int lastGesture_ = 0;
    TrackedFile file_{*this};
    Activity activity_{*this};
    Player player_{*this};
    Worker solver_;
    Worker editor_;
};

} // namespace stepboard
