#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stepboard {

/// Where to look for cases in a program, besides block comments and strings. `Source` tries these in order,
/// and uses the first that gives any data.
enum class SearchScope : std::uint8_t { Usual, Arrays, LineComments };

/// Describes the text around the cases: a program, fenced blocks (as in Markdown) or a web page.
struct Container {
    bool isProgram = false;
    /// Some data is in a literal or in line comments, where a value can be replaced but not added or removed.
    bool isReplaceOnly = false;
};

/// Returns a copy of the text in which the container is overwritten with spaces and the marker bytes of
/// mask.h, so that the data keeps its offsets. `reach` says where to look in a program, and `found` receives
/// a description of the container. Returns an empty string for a text of plain data, which needs no masking.
std::string maskContainer(std::string_view text, SearchScope reach, Container& found);

/// If the text has a sample heading, as a problem's web page does, overwrites the statement and other prose
/// with `hiddenByte` (mask.h). The samples stay, and so do numbers outside the statement that are laid out as
/// a case.
void hideProblemStatement(std::string& masked);

} // namespace stepboard
