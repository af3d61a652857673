#pragma once

#include "ui/scene/exercises.h"

namespace stepboard {

/// The content of one printed page of a worksheet.
struct WorksheetPage {
    enum class Side : std::uint8_t { Front, Back, AnswerKey };

    ScenePtr scene;
    Worksheet content;
    Side side = Side::Front;
    QString title{};
    QString sheetCode{};     ///< Printed on a worksheet and its answer key, to match them. May be empty.
    QStringList questions{}; ///< The teacher's own questions.
    int backIndex = 0;       ///< For `Side::Back`: its index in `questionPagesOf`.
};

/// Returns the indices of the teacher's questions on each `Side::Back` page. There are no such pages if the
/// questions fit on the front, with room for their answers.
std::vector<Range> questionPagesOf(const QStringList& questions);

/// Returns the figure that draws the page. Paint it with the worksheet's `blankView` or `answerKeyView`.
FigurePtr worksheetFigure(WorksheetPage page);

} // namespace stepboard
