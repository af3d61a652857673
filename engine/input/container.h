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

/// Returns a copy of the text with the container masked (mask.h), and describes the container in `found`.
/// Returns an empty string for a text of plain data, which needs no masking.
std::string maskContainer(std::string_view text, SearchScope reach, Container& found);

/// Masks everything but the samples, if the text is a problem statement with sample headings.
void hideProblemStatement(std::string& masked);

} // namespace stepboard
