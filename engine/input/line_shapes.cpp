#include "engine/input/line_shapes.h"

#include "engine/input/characters.h"
#include "engine/input/mask.h"

namespace stepboard {
namespace {

/// The text with each run of digits as one `0`, and without spaces: `2024. 3. 15` is `0.0.0`.
std::string digitPattern(std::string_view text) {
    std::string result;
    char previous = ' ';
    for (const char c : text) {
        if (c != ' ' && c != paddingByte && !(isDigit(c) && isDigit(previous))) {
            result += isDigit(c) ? '0' : c;
        }
        previous = c == paddingByte ? previous : c;
    }
    return result;
}

bool isDate(std::string_view line, std::string_view shape) {
    const bool startsWithYear = line.find_first_not_of("0123456789") == 4;
    return startsWithYear &&
           (shape.starts_with("0-0-0") || shape.starts_with("0.0.0") || shape.starts_with("0/0/0"));
}

} // namespace

void blankListNames(std::string& line) {
    for (std::size_t bracket = line.find('['); bracket != notFound; bracket = line.find('[', bracket + 1)) {
        const std::string_view before = trimmed(std::string_view(line).substr(0, bracket));
        if (!before.ends_with('=') && !before.ends_with(':')) {
            continue;
        }
        const std::string_view named = trimmed(before.substr(0, before.size() - 1));
        const std::string_view name = named.substr(named.find_last_of(" ,;[]{") + 1);
        if (!name.empty() && !isDigit(name.front())) {
            overwrite(line,
                      spanBetween(static_cast<int>(name.data() - line.data()), static_cast<int>(bracket)),
                      ' ');
        }
    }
}

CodeAndComment splitComment(std::string_view line) {
    const std::size_t at = std::min({line.find('#'), line.find("//"), line.find("<-")});
    if (at == notFound) {
        return {trimmed(line), {}, false};
    }
    const std::size_t body =
        std::min(line.find_first_not_of("#/", at + (line[at] == '<' ? 2 : 1)), line.size());
    return {trimmed(line.substr(0, at)), trimmed(line.substr(body)), true};
}

bool isNonDataLine(std::string_view line) {
    constexpr std::size_t longestHeading = 120;
    if (line.size() > longestHeading) {
        return false;
    }
    const std::string shape = digitPattern(line);
    const bool isRule = shape.size() >= 3 && shape.substr(0, 3).find_first_not_of("-=*_~") == notFound &&
                        std::ranges::count(shape, '0') == 1;
    const bool isOrdinal =
        shape == "0)" || shape == "(0)" || shape == "<0>" || shape == "0:" || shape == "0." || shape == "Q0";
    const bool isLimit = std::ranges::any_of(line, isLatin) && line.find_first_of("<>") != notFound;
    return isRule || isOrdinal || isLimit || isDate(line, shape);
}

bool startsWithNumbers(std::string_view line) {
    for (int number = 0; number < 2; ++number) {
        const std::size_t end = line.find_first_not_of("0123456789");
        const std::size_t next = line.find_first_not_of(" ,;", end);
        if (end == 0 || next == end || next == notFound) {
            return false;
        }
        line.remove_prefix(next);
    }
    return true;
}

} // namespace stepboard
