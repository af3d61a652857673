#pragma once

#include "ui/document/document.h"
#include "ui/document/program_runs.h"

namespace stepboard {

/// A longer input is not put into a program's tab, and is not replayed.
inline constexpr int longestShownInput = 20'000;

/// An open program: its source, the problem and the input that it is tried on, and its latest check and run.
/// Nothing runs until `check` or `run` is called.
class ProgramDocument final : public Document {
    Q_OBJECT

public:
    /// `name` is its title while it has no file, and its extension gives the language.
    explicit ProgramDocument(QString name);

    QString title() const override;
    QString suggestedFileName() const override { return title(); }
    QString pathToSave(const QString& typed) const override;
    Content content() const override { return source_; }
    Draft draft() const override;
    void restore(const Draft& draft) override;

    SourceFile source() const;
    /// Replaces the source, as a step of undo. Consecutive edits with the same `gesture`, other than 0, are
    /// undone together. It refuses, with a notice, a text that would be too large to check.
    void setText(const QString& text, int gesture = 0);

    const CheckForm& form() const { return form_; }
    /// Changes the problem or the limits. That forgets the results, and another problem brings its own
    /// sample.
    void setForm(const CheckForm& form);
    const QString& input() const { return input_; }
    void setInput(const QString& input);
    /// Returns the input as one case of the problem. Empty if there is no problem, or if the input is
    /// invalid.
    const AnyInput& parsedInput() const { return parsed_; }
    /// Returns the text that a run gets: that case in the judge's format, or else the input as it is.
    const std::string& inputToRun() const { return inputToRun_; }
    /// Returns why the input is not valid for the problem. Empty if it is, or if there is no problem.
    const QString& inputError() const { return inputError_; }

    /// Checks the program, which needs a problem, and then replays it on the input that it fails on. From
    /// then on it is checked again whenever another editor saves its file.
    void check();
    /// Shows a run of this source that was recorded elsewhere, with its input.
    void showRun(const ReplayPtr& replay);
    /// Records the program on the input.
    void run();
    ProgramRuns& runs() { return runs_; }
    const ProgramRuns& runs() const { return runs_; }

    /// Returns whether the problem's statement is shown in place of the replay.
    bool showsStatement() const { return form_.problem && showsStatement_; }
    void setShowsStatement(bool shows);
    int hintsShown() const { return hintsShown_; }
    void showNextHint();

private:
    void initContent(const Content& content) override;
    void replaceContent(const Content& content) override;
    void adoptFormat(const Content& stored) override;
    void replayAfter(const CheckResult& result);
    void recordInput();

    QString name_;
    InputFile source_;
    CheckForm form_;
    QString input_;
    AnyInput parsed_;
    std::string inputToRun_;
    QString inputError_;
    ProgramRuns runs_;
    bool isRestored_ = false;
    bool checksOnReload_ = false;
    bool showsStatement_ = true;
    int hintsShown_ = 0;
};

} // namespace stepboard
