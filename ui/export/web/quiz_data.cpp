#include "ui/export/web/quiz_data.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// More are too small for a finger, so the cell is asked for by its numbers.
constexpr int maxCellsToTap = 15 * 15;

Cell cellAtIndex(CellRect cells, int index) {
    return {cells.rows.low + index / cells.columns.size(), cells.columns.low + index % cells.columns.size()};
}

} // namespace

QString cellNameIn(Cell cell, const GridShape& grid) {
    const auto [first, second] = grid.coordinatesOf(cell);
    return pairText(first, second);
}

bool asksForCells(const std::optional<Question>& question) {
    return question && (question->form == Question::Form::OneCell || question->form == Question::Form::Cells);
}

QJsonObject quizOf(const Sheets& sheets, const Sheet& sheet, const SlideContent& content) {
    QJsonArray right;
    if (content.ballot) {
        for (const int option : content.ballot->correctOptions) {
            right << QString::number(option);
        }
        return {{"form", "options"},
                {"labels", QJsonArray::fromStringList(content.ballot->options)},
                {"right", right}};
    }
    const Question& question = *sheet.slideParts.question;
    if (!asksForCells(question)) {
        for (const int number : question.correctNumbers) {
            right << QString::number(number);
        }
        return {{"form", "numbers"}, {"labels", QJsonArray{Text::tr("Your answer")}}, {"right", right}};
    }
    const Scene& scene = *sheet.slideParts.scene;
    for (const Cell cell : question.correctCells) {
        right << cellNameIn(cell, scene.grid());
    }
    const std::optional<Viewport> grid = narrowPictureOf(content, sheets).grid();
    const bool isEasyToTap = grid && grid->visibleCells().area() <= maxCellsToTap && !content.isWholePage;
    if (question.form == Question::Form::OneCell && !isEasyToTap) {
        const auto [first, second] = scene.problem().coordinateNames();
        return {{"form", "numbers"}, {"labels", QJsonArray{first, second}}, {"right", right}};
    }
    QJsonObject reasons;
    const CellRect all = scene.grid().cells;
    for (int index = 0; question.explainCell && index < all.area(); ++index) {
        reasons[cellNameIn(cellAtIndex(all, index), scene.grid())] =
            question.explainCell(cellAtIndex(all, index));
    }
    return {{"form", question.form == Question::Form::Cells ? "cells" : "cell"},
            {"reasons", reasons},
            {"labels", QJsonArray()},
            {"right", right}};
}

QJsonArray cellBoxesOf(const PagePicture& picture) {
    const std::optional<Viewport> grid = picture.grid();
    QJsonArray cells;
    if (!grid || grid->visibleCells().area() > 2 * maxCellsToTap) {
        return cells;
    }
    const CellRect visible = grid->visibleCells();
    for (int index = 0; index < visible.area(); ++index) {
        const Cell cell = cellAtIndex(visible, index);
        const QRect box = QTransform::fromScale(picture.scale, picture.scale)
                              .mapRect(grid->rectOf(cell) & grid->plot())
                              .toRect();
        if (!box.isEmpty()) {
            cells << QJsonObject{{"name", cellNameIn(cell, grid->shape())},
                                 {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}}};
        }
    }
    return cells;
}

} // namespace stepboard
