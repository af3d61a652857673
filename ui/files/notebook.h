#pragma once

#include <QJsonArray>

namespace stepboard {

/// Returns the cells of a Jupyter notebook as Markdown. Below each comes what it printed, if that could be an
/// input or an answer.
QString textOfNotebook(const QJsonArray& cells);

} // namespace stepboard
