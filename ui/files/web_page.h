#pragma once

#include <optional>
#include <string>

namespace stepboard {

/// Returns the visible text of a web page in UTF-8, with each `<pre>` fenced as in Markdown. It loads nothing
/// that the web page links to. Returns nothing unless the text is HTML from end to end, which Markdown with a
/// few tags is not, and always in a build without libxml2.
std::optional<std::string> textOfHtml(const std::string& text);

} // namespace stepboard
