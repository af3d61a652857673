#pragma once

#include "ui/base/worker.h"
#include "ui/files/input_file.h"
#include "ui/scene/problem_ui.h"

namespace stepboard {

/// Parses an input and solves one of its cases, which gives a scene. A short text is solved at once, and any
/// other on a worker. While the input has an error, the last good scene is kept.
class Solver : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Empty, ///< There is no input.
        Solving,
        Ready,
        Broken, ///< The case has an error.
        Cancelled,
    };

    /// Returns whether a text is short enough to be solved between two frames, with no worker.
    static bool isQuick(std::string_view text) { return text.size() <= 2048; }

    // These five say what to solve. Nothing is solved or signalled until `solve` is called.
    /// Forgets the input and the scene.
    void clear();
    /// Turns to an unrelated input, and drops the scene. With no problem in `options`, it is detected.
    void setInput(InputFile file, ReadOptions options, int caseIndex);
    /// Turns to an edited version of the input, and keeps the scene. The problem is detected again if
    /// `insertedBytes` are most of the text, unless the user has chosen it or `readAs` names it.
    void setEditedInput(InputFile file, std::size_t insertedBytes, const Problem* readAs);
    /// Fixes the problem that the text is read as. Null detects it.
    void setProblem(const Problem* problem);
    /// Selects a case, counted from 0. If that case is broken, the scene of the previous one is dropped.
    void setCase(int index);

    /// Starts to solve with these settings, in place of any running job. It ends in `solved` or `stopped`,
    /// which for a short text is emitted before this returns. In the state `Empty` it does nothing.
    void solve(const Settings& settings);
    /// Stops the running job, if there is one.
    void cancel();

    State state() const { return state_; }
    bool isReady() const { return state_ == State::Ready; }
    int percent() const { return worker_.percent(); }
    const std::shared_ptr<const std::string>& text() const { return job_.file.text; }
    /// Returns the parsed cases, or null. While a parse is running, they are those of the previous text.
    const std::shared_ptr<const ParsedText>& parsed() const { return parsed_; }
    /// Returns the problem given to `setInput` or `setProblem`, or null if it is detected.
    const Problem* chosenProblem() const {
        return detection_ == Detection::Off ? job_.options.problem : nullptr;
    }
    int caseIndex() const { return job_.caseIndex; }
    /// Returns the selected case, or null if the parsed text has no such case.
    const Case* currentCase() const;
    /// Returns the error of the selected case, or else the first error in the parsed text, or null. It may
    /// belong to another case while the selected one is solved, so test `state` to see whether it prevents a
    /// new scene.
    const Diagnostic* error() const;

    /// Returns the last good scene, or null if no case of this input has been solved.
    const ScenePtr& scene() const { return scene_; }
    /// Returns whether the scene cannot be trusted to match the text and settings: the job was cancelled, or
    /// the selected case is broken or missing. It is also true before the first parse ends. A job that is
    /// merely running does not make it true.
    bool isStale() const;

Q_SIGNALS:
    /// A job has ended in `Ready` or `Broken`. `previous` is the scene from before it, or null.
    void solved(const stepboard::ScenePtr& previous);
    /// A job was cancelled, or could not be finished.
    void stopped();
    /// There is something to tell the user, such as that the case asked for does not exist.
    void warned(const QString& message);

private:
    enum class Detection : std::uint8_t {
        Off,    ///< The user has chosen the problem.
        Once,   ///< The problem stays as first detected, because a half-made edit may look like another.
        Always, ///< A text that is typed from nothing looks like several problems on its way.
    };
    struct Result {
        std::shared_ptr<const ParsedText> parsed;
        int caseIndex = 0; ///< The nearest case that exists.
        ScenePtr scene{};  ///< Null if that case is broken.
    };
    /// Everything that the worker reads.
    struct Job {
        InputFile file{};
        ReadOptions options{};
        std::shared_ptr<const ParsedText>
            parsed{}; ///< Saves parsing again when only the case or settings change.
        int caseIndex = 0;
        Settings settings{};

        Outcome<Result> operator()(const Progress& progress) const;
    };

    void accept(const Outcome<Result>& result);

    State state_ = State::Empty;
    Job job_;
    Detection detection_ = Detection::Once;
    std::shared_ptr<const ParsedText> parsed_;
    ScenePtr scene_;
    Worker worker_;
};

} // namespace stepboard
