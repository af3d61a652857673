#pragma once

#include "ui/check/check_result.h"

namespace stepboard {

/// One student's program in a class's folder, and the result of checking it.
struct Submission {
    QString file;                                  ///< Relative to the class's folder.
    std::optional<Outcome<CheckResult>> outcome{}; ///< Empty until it has been checked.

    /// Returns the result, or null if it has not been checked yet or could not be.
    const CheckResult* result() const { return outcome && *outcome ? &**outcome : nullptr; }
    /// Returns the result in one line, or why it could not be checked. Empty until it has been checked.
    QString summaryLine() const;
};

/// A mistake, a habit or a kind of failure that programs of a class have, and that may need teaching again.
struct ReviewTopic {
    QString name;
    QString advice{};                     ///< Empty if there is nothing particular to teach.
    int count = 0;                        ///< Of the programs that have it.
    const CheckResult* example = nullptr; ///< The one with the shortest counterexample to draw, or null.
};

/// The programs of a class: the source files in a folder and below it, with their results.
struct Roster {
    QString folder{};
    std::vector<Submission> submissions{}; ///< Sorted by path.
    QStringList skipped{}; ///< The files that are not checked, such as those that are no source.

    /// Lists the programs, without checking them. Fails if the folder cannot be read, has no programs, or has
    /// over 10,000 entries.
    static Outcome<Roster> fromFolder(const QString& folder);

    /// Returns the folder's own name.
    QString name() const;
    /// Returns the problem that the folder's name mentions, or else the one that the names and texts of the
    /// first 40 programs mention most often, or null. It may read those files from disk.
    const ProblemUi* likelyProblem() const;
    /// Returns a line such as "30 programs · 17 passed · median 100".
    QString summary() const;
    /// Returns what the programs got wrong, the commonest first, except that "Other wrong answers" is always
    /// last. One program may count in several topics. The examples point into `submissions`.
    std::vector<ReviewTopic> commonTopics() const;
};

/// Returns how many programs to check at once: one more than there are cores, since a run spends part of its
/// time waiting for the system.
int defaultJobCount();

/// Checks each program as `request` says, `jobs` at a time, and returns when all are done. `deliver` gets
/// each result, in no fixed order, with its index in `submissions` and with `file` relative to the folder. It
/// is called on the jobs' threads, but never by two at once. May throw `Cancelled`.
void checkAll(const Roster& roster, const CheckRequest& request, int jobs, const Progress& progress,
              const std::function<void(int index, const Outcome<CheckResult>&)>& deliver);

} // namespace stepboard
