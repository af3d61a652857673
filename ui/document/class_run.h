#pragma once

#include "ui/check/roster.h"
#include "ui/document/check_run.h"
#include "ui/export/sheets.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// The marking of a class. Nothing runs until `start`.
class ClassRun : public QObject {
    Q_OBJECT

public:
    ClassRun();

    bool isOpen() const { return !roster_.marks.empty(); }
    /// `problem` is for a class that names none. The one that is open already keeps its marks.
    void open(Roster roster, const ProblemUi* problem);
    /// The marks so far are kept, and so are the earlier ones of programs that have not changed.
    void stop();

    const Roster& roster() const { return roster_; }
    const CheckForm& form() const { return form_; }
    /// It drops the marks, which were of something else.
    void setForm(const CheckForm& form);

    /// Reads the folder again, and checks all of it.
    void start();
    /// Takes a newer result for one of its programs. Any other is ignored.
    void update(const CheckForm& form, const CheckResult& result);
    void saveCsv(const QString& path);
    void saveFeedback(const QString& folder);
    const Worker& worker() const { return worker_; }
    /// Returns the worker that writes the feedback. Neither `stop` nor new marks interrupt it.
    Worker& writer() { return writer_; }
    bool hasMarks() const;
    /// Returns whether there are marks that have not been saved as CSV, or are still being made.
    bool hasUnsavedMarks() const { return worker_.isBusy() || (hasUnsavedMarks_ && hasMarks()); }
    /// Returns whether opening this class would keep the marks.
    bool isSameClass(const Roster& roster) const { return roster.folder == roster_.folder; }

    /// An index into the marks, or −1.
    int selected() const { return selected_; }
    const CheckResult* selectedResult() const {
        return selected_ < 0 ? nullptr : roster_.marks[selected_].result();
    }
    void select(int index);
    const Sheet& picture() const { return picture_; }

    /// Of the commonest mistakes and habits, with nothing of any one student's.
    std::vector<Slide> slides() const;

Q_SIGNALS:
    /// Its programs, or all their marks.
    void replaced();
    void marked(int index);
    void changed();
    void failed(const QString& message);
    void reported(const QString& words);

private:
    /// Turns to a roster with no marks. `stop` brings back those of `earlier` that still hold.
    void replace(Roster roster, std::vector<Mark> earlier = {});
    void setMark(int index, const Outcome<CheckResult>& outcome);
    void drawSelected();
    void reportSaved(const QString& path, const Outcome<>& saved);

    Roster roster_;
    std::vector<Mark> earlier_; ///< Those that this round is replacing.
    CheckForm form_;
    bool hasUnsavedMarks_ = false;
    int round_ = 0; ///< Tells a late mark of an earlier round.
    int selected_ = -1;
    Sheet picture_;
    Worker worker_;
    Worker writer_;
    Worker drawer_;
};

} // namespace stepboard
