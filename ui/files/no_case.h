#pragma once

#include "engine/input/parsed_text.h"
#include "ui/scene/problem_ui.h"

// Helps to advise the user about a text in which no case was found.
namespace stepboard {

/// Returns the problem whose judge number, id or file name keyword is in the file's name or the first 4000
/// bytes of its text, or null. If several match, a number wins over a word, and then the earliest.
const ProblemUi* problemNamedIn(const QString& path, std::string_view text);

/// Returns whether the text is source code from which no valid case could be read.
bool isProgramWithoutCase(const ParsedText& parsed);

/// Returns whether the text is no source code, and has either no data at all, or prose and no valid case. Its
/// writer may then not know the input's layout.
bool isUnknownLayout(const ParsedText& parsed);

/// Returns a line that describes the problem's input layout. For null, it returns one for each problem.
QString expectedLayouts(const ProblemUi* problem);

} // namespace stepboard
