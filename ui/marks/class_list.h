#pragma once

#include "ui/base/outcome.h"
#include "ui/marks/names.h"

#include <vector>

// Reads the list of a class's students from a spreadsheet's text.
namespace stepboard {

using ClassList = std::vector<Identity>;

/// Returns the students in a table whose cells are separated by tabs, commas, semicolons or spaces. It finds
/// the columns by their headings, or else by their content, and skips titles and empty rows. It fails, naming
/// the line, if a number comes twice. A blank text gives an empty list.
Outcome<ClassList> parseClassList(const QString& text);

/// Returns the text of a class list's file, in any encoding that an input can have. A failure names the file.
Outcome<QString> readClassListText(const QString& path);

} // namespace stepboard
