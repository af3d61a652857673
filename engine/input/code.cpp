#include "engine/input/code.h"

#include "engine/input/characters.h"
#include "engine/input/code_fragment.h"
#include "engine/input/labels.h"
#include "engine/input/mask.h"

namespace stepboard {
namespace {

bool startsAsData(std::string_view line) {
    const std::size_t first = line.find_first_not_of(">([ ");
    return first != notFound && isDigit(line[first]);
}

/// Returns whether the line is an assignment. `left = [1, 2]` does not count, because the lexer reads it.
bool isAssignment(std::string_view line) {
    const std::size_t sign = line.find('=');
    return line.starts_with('{') || line.starts_with("return") ||
           (sign != notFound && !isOneOf(line.front(), "=-<>") && !startsAsData(line) &&
            !trimmed(line.substr(sign + 1)).starts_with('['));
}

/// Calls `visit` with each line that is not blank, and with whether the code above goes on in it.
void eachLineOfCode(std::string_view code, auto visit) {
    bool goesOn = false;
    forEachLine(code, [&](Span span) {
        if (const std::string_view line = trimmed(span.in(code)); !line.empty()) {
            const bool isCode = visit(span, line, goesOn);
            goesOn = isCode && isOneOf(line.back(), ",([{+\\");
        }
    });
}

bool hasCodeMarks(std::string_view line) {
    return !startsAsData(line) &&
           (line.find_first_of("=(){}[];\"") != notFound || line.starts_with("return"));
}

char lastBefore(std::string_view code, int at) {
    const std::size_t last = code.substr(0, at).find_last_not_of(" \t\r\n");
    return last == notFound ? '=' : code[last];
}

/// Returns 0 for an array of zeros, 1 for one of zeros and ones (a cell or a direction), and otherwise 2.
int largestDigitOf(std::string_view array) {
    const bool hasTens = std::ranges::adjacent_find(
                             array, [](char a, char b) { return isDigit(a) && isDigit(b); }) != array.end();
    return hasTens || array.find_first_of("23456789") != notFound
               ? 2
               : static_cast<int>(array.find('1') != notFound);
}

bool isAllPositive(std::string_view array) {
    const auto isZero = [](char a, char b) { return !isDigit(a) && b == '0'; };
    return std::ranges::adjacent_find(array, isZero) == array.end() &&
           std::ranges::none_of(array, [](char c) { return isLatin(c) || c == '-'; });
}

/// Returns whether the arrays are tables for turning left and right, such as `{4, 1, 2, 3}` and
/// `{2, 3, 4, 1}`: each undoes the other.
bool areTurnTables(std::string_view first, std::string_view second) {
    std::string left;
    std::string right;
    std::ranges::copy_if(first, std::back_inserter(left), isDigit);
    std::ranges::copy_if(second, std::back_inserter(right), isDigit);
    const auto comesBack = [&](char heading) {
        const std::size_t turned = left[heading - '1'] - '1';
        return turned < right.size() && right[turned] == heading &&
               left[heading - '1'] != right[heading - '1'];
    };
    return left.size() == 4 && right.size() == 4 && std::ranges::all_of(std::string_view("1234"), comesBack);
}

} // namespace

bool isCodeStatement(std::string_view line) {
    line = trimmed(line.substr(line.starts_with(">>>") ? 3 : 0));
    if (line.empty() || !isLatin(line.front())) {
        return false;
    }
    const std::size_t bracket = line.find('(');
    const bool calls = bracket != notFound && line.front() >= 'a' && isLatin(line[bracket - 1]) &&
                       isOneOf(line.back(), "):]");
    const bool isEnded =
        isOneOf(line.back(), ";{") && line.find_first_of("(= ") != notFound && line.find(':') == notFound;
    return calls || isEnded || line.starts_with("import ") || line.starts_with("def ");
}

CodeLines::CodeLines(std::string_view text) : code_(text) {
    bool hasBlock = false;
    for (auto fragment = nextCodeFragment(text, 0); fragment;
         fragment = nextCodeFragment(text, fragment->whole.end())) {
        const std::string_view whole = fragment->whole.in(text);
        code_.replace(fragment->whole.offset, whole.size(), whole.size(), ' ');
        code_[fragment->whole.offset] = isOneOf(whole.front(), "/#<") ? ' ' : '"';
        hasBlock = hasBlock || firstLineOf(whole).size() < whole.size() || whole.starts_with("<pre");
        hasBareData_ = hasBareData_ || whole.starts_with("```") || whole.starts_with('<');
        isCertain_ = isCertain_ || (fragment->kind == CodeFragment::Kind::Quoted &&
                                    hasEscapedData(fragment->body.in(text)));
    }
    bool assigns = false;
    bool assignsAnswer = false; // `ans = 7` beside bare data is a label.
    eachLineOfCode(code_, [&](Span /*span*/, std::string_view line, bool goesOn) {
        const Label label = isDigit(line.front()) ? Label{} : labelOf(line);
        const bool isInput = label.kind == Label::Kind::Input;
        isCertain_ = isCertain_ || isCodeStatement(line);
        (label.kind == Label::Kind::None || isInput ? assigns : assignsAnswer) |= isAssignment(line);
        hasBareData_ =
            hasBareData_ || (!goesOn && startsAsData(isInput && label.hasColon ? label.values : line));
        return goesOn || hasCodeMarks(line);
    });
    isLikely_ = (assigns && hasBlock) || ((assigns || assignsAnswer) && !hasBareData_);
}

void CodeLines::hideIn(std::string& masked) const {
    // A plain case may be next to a program, as on a web page. Then its titles and labels stay too.
    eachLineOfCode(code_, [&](Span span, std::string_view line, bool goesOn) {
        const bool isCode = goesOn || !hasBareData_ || hasCodeMarks(line);
        if (isCode) {
            overwrite(masked, span, hiddenByte);
        }
        return isCode;
    });
}

std::vector<Span> CodeLines::arrays() const {
    const std::string_view code = code_;
    std::vector<Span> found;
    int nestedEnd = -1;
    for (std::size_t open = code.find_first_of("[{"); open != notFound;
         open = code.find_first_of("[{", open + 1)) {
        const std::size_t close = code.find_first_of("[]{}():;=+*\"", open + 1);
        if (close == notFound || !isOneOf(code[close], "]}")) {
            continue;
        }
        const Span span = spanBetween(static_cast<int>(open), static_cast<int>(close) + 1);
        const char before = lastBefore(code, span.offset);
        const bool isIndex = code[open] == '[' && !isOneOf(before, "=(,[{:");
        const bool isNested =
            isOneOf(before, "[{") ||
            (before == ',' && nestedEnd >= 0 && code.find_first_not_of(", \t\r\n", nestedEnd) == open);
        nestedEnd = isNested ? span.end() : -1;
        const bool isCell = isNested && std::ranges::count(span.in(code), ',') == 1;
        if (!isIndex && !isCell && !hasWord(span.in(code)) && largestDigitOf(span.in(code)) > 0) {
            found.push_back(span);
        }
    }
    return found;
}

bool CodeLines::restoreArraysIn(std::string& masked) const {
    constexpr int farthestLines = 2;
    const std::vector<Span> all = arrays();
    std::vector<Span> paired;
    bool isPlausible = false;
    for (int at = 0; at + 1 < countOf(all); ++at) {
        const std::string_view first = all[at].in(code_);
        const std::string_view second = all[at + 1].in(code_);
        if (std::ranges::count(spanBetween(all[at].end(), all[at + 1].offset).in(code_), '\n') <=
                farthestLines &&
            std::max(largestDigitOf(first), largestDigitOf(second)) > 1 && !areTurnTables(first, second)) {
            isPlausible = isPlausible || (isAllPositive(first) && isAllPositive(second));
            paired.insert(paired.end(), {all[at], all[at + 1]});
            ++at;
        }
    }
    // Tables of directions come in pairs too. Only beside a good pair is one like them a broken case.
    for (int at = 0; isPlausible && at < countOf(paired); ++at) {
        const Span array = paired[at];
        overwrite(masked, spanBetween(at % 2 == 0 ? array.offset : paired[at - 1].end(), array.offset), ' ');
        overwrite(masked, array.offset, array.in(code_));
        masked[array.offset] = '[';
        masked[array.end() - 1] = ']';
    }
    return isPlausible;
}

} // namespace stepboard
