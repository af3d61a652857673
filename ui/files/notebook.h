#pragma once

#include <QJsonArray>

namespace stepboard {

/// Returns a cell's source or output, which the format allows to be a string or a list of lines. Unless it is
/// empty, it ends in a line break.
QString textOfCellField(const QJsonValue& value);

/// Returns the cells of a Jupyter notebook as Markdown. Below each comes what it printed, if that could be an
/// input or an answer.
QString textOfNotebook(const QJsonArray& cells);

} // namespace stepboard
