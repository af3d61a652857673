#pragma once

#include "ui/document/document.h"

// What the lines of a document's text mean. Lines count from 1.
namespace stepboard {

QString noteForLine(const Document& document, int line);
/// Shows the line's case, and selects the cell that the line names, if it names one.
void showLine(Document& document, int line);

} // namespace stepboard
