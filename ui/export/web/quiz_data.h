#pragma once

#include "ui/export/web/page_pictures.h"

#include <QJsonArray>
#include <QJsonObject>

// What a web page needs in order to ask a question and judge its answer, as in `resources/player/data.d.ts`.
namespace stepboard {

/// Returns a cell's coordinates as text, which is also its id on the page.
QString cellNameIn(Cell cell, const GridShape& grid);
bool asksForCells(const std::optional<Question>& question);
/// Returns the `Quiz` of a sheet that asks a question or holds a vote, without its `revealed` frame.
QJsonObject quizOf(const Sheets& sheets, const Sheet& sheet, const SlideContent& content);
/// Returns where each cell is, in the picture's pixels. It is empty if there are too many to tap.
QJsonArray cellBoxesOf(const PagePicture& picture);

} // namespace stepboard
