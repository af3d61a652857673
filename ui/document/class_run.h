#pragma once

#include "ui/base/worker.h"
#include "ui/check/roster.h"
#include "ui/document/check_form.h"
#include "ui/export/sheets.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// Grades a class: checks every program in a folder on a worker, and holds the marks. Nothing runs until
/// `start`.
class ClassRun : public QObject {
    Q_OBJECT

public:
    ClassRun();

    bool isOpen() const { return !roster_.submissions.empty(); }
    /// Opens a class: it drops the marks of the previous one, and resets the form. `problem`, which may be
    /// null, is used if the class's files name none. Opening the class that is open already keeps its marks
    /// and its form.
    void open(Roster roster, const ProblemUi* problem);
    /// Stops grading. It keeps the marks so far, and restores the earlier marks of programs that have not
    /// changed.
    void stop();

    const Roster& roster() const { return roster_; }
    const CheckForm& form() const { return form_; }
    /// Changes the settings. If they differ, it stops grading and clears the marks.
    void setForm(const CheckForm& form);

    /// Reads the folder again, and checks every program in it.
    void start();
    /// Replaces the mark of a graded program whose source has changed. It ignores a result for any other
    /// file, or from other settings.
    void updateResult(const CheckForm& form, const CheckResult& result);
    /// Saves the marks as CSV. It ends in the signal `reported` or `failed`.
    void saveCsv(const QString& path);
    /// Starts to write the students' feedback into this folder. It ends in the same signals.
    void saveFeedback(const QString& folder);
    /// Returns the worker that checks the programs.
    const Worker& worker() const { return worker_; }
    /// Returns the worker that writes the feedback. Neither `stop` nor new marks interrupt it.
    Worker& writer() { return writer_; }
    bool hasMarks() const;
    /// Returns whether there are marks that have not been saved as CSV, or are still being made.
    bool hasUnsavedMarks() const { return worker_.isBusy() || (hasUnsavedMarks_ && hasMarks()); }
    /// Returns whether opening this class would keep the marks.
    bool isSameClass(const Roster& roster) const { return roster.folder == roster_.folder; }

    /// Returns the selected program's index in the roster's submissions, or −1 if none is selected.
    int selected() const { return selected_; }
    /// Returns the selected program's result, or null if there is none.
    const CheckResult* selectedResult() const {
        return selected_ < 0 ? nullptr : roster_.submissions[selected_].result();
    }
    /// Selects the program with this index in the roster's submissions, or none for −1, and starts to make
    /// its `picture`. The index is not checked.
    void select(int index);
    /// Returns the picture of the selected program's counterexample. It is empty until a worker has made it.
    const Sheet& picture() const { return picture_; }

    /// Returns up to five slides on the most common mistakes and habits. They show no student's name or code.
    std::vector<Slide> reviewSlides() const;

Q_SIGNALS:
    /// The list of programs has been replaced, or all marks have been cleared.
    void rosterReplaced();
    /// The submission with this index has a new outcome.
    void graded(int index);
    void changed();
    void failed(const QString& message);
    /// Something has been saved. The message says where.
    void reported(const QString& text);

private:
    /// Switches to this roster and clears its marks. `stop` restores those of `earlier` that are still valid.
    void replaceRoster(Roster roster, std::vector<Submission> earlier = {});
    void setOutcome(int index, const Outcome<CheckResult>& outcome);
    void drawSelected();
    void reportSaved(const QString& path, const Outcome<>& saved);

    Roster roster_;
    std::vector<Submission> earlier_; ///< The results that the current run is replacing.
    CheckForm form_;
    bool hasUnsavedMarks_ = false;
    int runId_ = 0; ///< Rises with each run, so that a late result of an earlier run is ignored.
    int selected_ = -1;
    Sheet picture_;
    Worker worker_;
    Worker writer_;
    Worker pictureWorker_;
};

} // namespace stepboard
