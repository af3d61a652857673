#pragma once

#include "ui/marks/class_list.h"
#include "ui/marks/marks.h"

// The changes that decide whose a file is. They keep the teacher's scores and comments.
namespace stepboard {

/// Returns the failure for a folder or a zip in which nobody has handed in anything.
Failure noProgramsError(const QString& origin);

/// Returns the marks of a class that has just been read from `origin`, with nothing checked yet. The problem
/// is the one that its names and texts mention most, or else `fallback`.
Marks newMarks(const QString& origin, const std::vector<Submission>& files, const ProblemUi& fallback);

/// Takes in what has been read from `origin`. Each sender's programs replace their earlier ones, and whoever
/// has sent no program this time keeps what they had.
void takeSubmissions(Marks& marks, const QString& origin, const std::vector<Submission>& files);
/// Replaces the class list. Files move to a listed student where that is sure.
void setClassList(Marks& marks, const ClassList& list);
ClassList classListOf(const Marks& marks);

/// Moves the files and the edits of one row into another, by their ids, and removes the first. If both have a
/// score of the teacher's, that of `into` stays, marked as outdated.
void mergeStudents(Marks& marks, int from, int into);
/// Gives each program of a row but the first a row of its own.
void splitStudent(Marks& marks, int id);

/// Works out again which rows are unclear and which programs count, and sorts the rows. The functions above
/// call it. Call it after any other change to the problem, or to a row's identity, standing or choice.
void settleStudents(Marks& marks);

} // namespace stepboard
