#include "engine/input/code_fragment.h"

#include "engine/input/characters.h"

#include <array>

namespace stepboard {
namespace {

using Marks = std::pair<std::string_view, std::string_view>;

constexpr auto blockMarks = std::to_array<Marks>({{"/*", "*/"},
                                                  {"<!--", "-->"},
                                                  {"````", "````"},
                                                  {"```", "```"},
                                                  {"'''", "'''"},
                                                  {R"(""")", R"(""")"},
                                                  {"R\"(", ")\""}});

CodeFragment block(std::string_view text, int at, int body, std::string_view closer) {
    const int close = findOrEnd(text, closer, body);
    return {CodeFragment::Kind::Block, spanBetween(at, std::min(close + countOf(closer), countOf(text))),
            spanBetween(body, close)};
}

/// The tags of a `<pre>`, or those that a number follows, open a block as a fence does.
std::optional<CodeFragment> tagged(std::string_view text, int at) {
    constexpr int longestTags = 200;
    const std::string_view line = firstLineOf(text.substr(at, longestTags));
    int body = 0;
    while (body + 1 < countOf(line) && line[body] == '<' && isLatin(line[body + 1])) {
        body = findOrEnd(line, ">", body) + 1;
    }
    const bool opensData =
        body > 0 && body < countOf(line) && isDigit(line[body]) && !hasWord(line.substr(body));
    if (body > countOf(line) || !(line.starts_with("<pre") || opensData)) {
        return std::nullopt;
    }
    return block(text, at, at + body, "</");
}

CodeFragment quoted(std::string_view text, int at) {
    int end = at + 1;
    while (end < countOf(text) && text[end] != text[at] && !isLineEnd(text[end])) {
        end += text[end] == '\\' && end + 1 < countOf(text) ? 2 : 1;
    }
    const bool isClosed = end < countOf(text) && text[end] == text[at];
    if (!isClosed && text[at] == '`') {
        return block(text, at, at + 1, "`");
    }
    return {CodeFragment::Kind::Quoted, spanBetween(at, end + (isClosed ? 1 : 0)), spanBetween(at + 1, end)};
}

std::optional<CodeFragment> codeFragmentAt(std::string_view text, int at) {
    const std::string_view rest = text.substr(at);
    for (const auto& [opener, closer] : blockMarks) {
        if (rest.starts_with(opener)) {
            return block(text, at, at + countOf(opener), closer);
        }
    }
    if (rest.starts_with('#') || rest.starts_with("//")) {
        const std::string_view line = firstLineOf(rest);
        const int marks = static_cast<int>(std::min(line.find_first_not_of("#/"), line.size()));
        return CodeFragment{
            CodeFragment::Kind::LineComment, {at, countOf(line)}, {at + marks, countOf(line) - marks}};
    }
    const bool isApostrophe = at > 0 && (isLatin(text[at - 1]) || isDigit(text[at - 1]));
    if (rest.starts_with('"') || (isOneOf(rest.front(), "'`") && !isApostrophe)) {
        return quoted(text, at);
    }
    return rest.starts_with('<') ? tagged(text, at) : std::nullopt;
}

} // namespace

std::optional<CodeFragment> nextCodeFragment(std::string_view text, int from) {
    for (int at = from; at < countOf(text); ++at) {
        if (const auto fragment = isOneOf(text[at], "/<`'\"R#") ? codeFragmentAt(text, at) : std::nullopt) {
            return fragment;
        }
    }
    return std::nullopt;
}

} // namespace stepboard
