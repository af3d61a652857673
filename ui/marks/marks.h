#pragma once

#include "ui/check/check_form.h"
#include "ui/marks/mark.h"
#include "ui/marks/submissions.h"

#include <QHash>

namespace stepboard {

/// One row of a class's marks: a student, what they handed in, and the teacher's edits.
struct Student {
    /// How sure it is that the row is one student of the class.
    enum class Standing : std::uint8_t {
        Found,     ///< The names of its files say whose they are.
        Unclear,   ///< The teacher is asked whose the files are.
        Confirmed, ///< The teacher has said that it is a student.
        Listed,    ///< It is on the class list.
        LeftOut,   ///< The teacher has said that it is no student.
        Stray,     ///< It has no program, and seems to be nobody's. It is not shown as a row.
    };

    Identity identity{};
    Standing standing = Standing::Found;
    std::vector<Submission> files{};
    QString countedPath{}; ///< The path of the program that gives the score. Empty if there is none, or it is
                           ///< unclear.
    bool isChosen = false; ///< The teacher chose that program.
    std::optional<int> adjustedScore{};
    QString comment{};
    /// A program has come since the teacher's score, comment or choice, and may call for another.
    bool hasOutdatedEdits = false;
    int id = newId(); ///< Finds the row again after a change. It is not saved.

    static constexpr int maxScore = 100;
    static int newId();
    bool operator==(const Student&) const = default;

    /// Returns whether the row is in the gradebook, and gets feedback.
    bool isInClass() const { return standing != Standing::LeftOut && standing != Standing::Stray; }
    bool hasEdits() const { return adjustedScore || !comment.isEmpty(); }
    /// Returns the name, or else the path of its first file if it has no number either.
    QString name() const;
    /// Returns the number and that name.
    QString label() const { return Identity{identity.number, name()}.label(); }
    std::vector<const Submission*> programs() const;
    /// Returns the program that gives the score, or null.
    const Submission* counted() const;
    /// Returns whether the teacher has to choose among its programs.
    bool needsChoice() const { return !counted() && !programs().empty(); }
};

/// Everything that is known about a class's work on one problem. A marks file holds it.
struct Marks {
    QString name{};
    QString origin{}; ///< The folder or zip that was read last. It may be gone.
    CheckForm form{};
    std::vector<Student> students{}; ///< Sorted by number and name.
    /// The results, by `resultKey`. Those of earlier sources and settings stay, for undo, but are not saved.
    QHash<QByteArray, MarkPtr> results{};

    /// Returns the key for the result of checking this program with the present settings.
    QByteArray resultKey(const Submission& program) const;
    /// Returns the result of a program, or null if it has not been checked. The program may be null.
    const Mark* markOf(const Submission* program) const;
    /// Returns the result of the student's counted program, or null unless its check gave a verdict.
    const Mark* checkedMarkOf(const Student& student) const;
    /// Returns that result's score, if there is one.
    std::optional<int> checkedScoreOf(const Student& student) const;
    /// Returns the teacher's score, or else the checked one.
    std::optional<int> scoreOf(const Student& student) const;
    /// Returns the student with this id, or null.
    const Student* find(int id) const;
    Student* find(int id) { return const_cast<Student*>(std::as_const(*this).find(id)); }
    bool hasResults() const;
};

} // namespace stepboard
