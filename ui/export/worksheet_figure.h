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
};

/// Returns whether the teacher's questions fit on the front page. Otherwise the front and the answer key
/// leave all of them out, and the caller must add a `Side::Back` page for them.
bool questionsFitOnFront(const QStringList& questions);

/// Returns the figure that draws the page. Paint it with the worksheet's `blankView` or `answerKeyView`.
FigurePtr worksheetFigure(WorksheetPage page);

} // namespace stepboard
