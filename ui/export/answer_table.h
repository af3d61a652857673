#pragma once

#include "ui/scene/exercises.h"

// The table of all the answers of a class's worksheets, from which a teacher can mark them.
namespace stepboard {

/// How many sheets fit on one A4 page of the table.
inline constexpr int answerTableRows = 32;

struct AnswerRow {
    QString sheetCode;
    std::vector<Worksheet::Task> tasks;
};

/// Returns one page of the table, with a column for each task. `rows` must not be empty.
FigurePtr answerTableFigure(QString title, std::vector<AnswerRow> rows);

} // namespace stepboard
