#include "engine/input/labels.h"

#include "engine/core/range.h"
#include "engine/input/characters.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

namespace stepboard {
namespace {

using Kind = Label::Kind;
using Vocabulary = std::span<const std::string_view>;

constexpr auto inputWords = std::to_array<std::string_view>({"input", "in", "stdin", "입력", "입출력"});
constexpr auto outputWords = std::to_array<std::string_view>({"output", "outputs", "out", "stdout", "출력"});
constexpr auto answerWords =
    std::to_array<std::string_view>({"answer", "answers", "ans", "expected", "expect", "result", "return",
                                     "correct", "답", "결과", "기댓값"});
constexpr auto sampleWords = std::to_array<std::string_view>(
    {"sample", "samples", "example", "examples", "예", "예시", "예제", "예제입력"});
constexpr auto statementWords =
    std::to_array<std::string_view>({"problem", "statement", "description", "문제"});
constexpr auto otherHeadings =
    std::to_array<std::string_view>({"subtask", "subtasks", "scoring", "constraints", "hint", "note", "notes",
                                     "explanation", "제한", "설명", "서브태스크", "힌트", "노트", "풀이"});
/// The text of buttons and tags that is copied along with a heading from a web page.
constexpr auto strayWords =
    std::to_array<std::string_view>({"copy", "복사", "예", "예시", "예제", "is", "값"});
constexpr int maxWords = 5;

/// Korean writes compounds without a space, so its words match at the end: 예제출력, 정답.
bool isAmong(std::string_view word, Vocabulary vocabulary) {
    return std::ranges::any_of(vocabulary, [&](std::string_view known) {
        return isAscii(known.front()) ? word == known : word.ends_with(known);
    });
}

bool isLetter(char c) {
    return isLatin(c) || !isAscii(c);
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    bool inWord = false;
    for (const char c : text) {
        if (c == paddingByte) {
            continue;
        }
        if (isLetter(c) && !inWord) {
            if (countOf(words) > maxWords) {
                break;
            }
            words.emplace_back();
        }
        inWord = isLetter(c);
        if (inWord) {
            words.back() += lowerCase(c);
        }
    }
    return words;
}

Kind kindOf(std::vector<std::string> words) {
    std::erase_if(words, [](const std::string& word) { return std::ranges::count(strayWords, word) > 0; });
    if (words.empty() || countOf(words) > maxWords) {
        return Kind::None;
    }
    if (words.size() > 1 && isAmong(words.front(), outputWords) && words[1] == "for") {
        return Kind::Output;
    }
    if (std::ranges::any_of(words, [](const std::string& word) { return isAmong(word, inputWords); })) {
        return isAmong(words.back(), inputWords) ? Kind::Input : Kind::None;
    }
    if (isAmong(words.back(), outputWords)) {
        return Kind::Output;
    }
    return isAmong(words.back(), answerWords) ? Kind::AnswerWord : Kind::None;
}

int firstNumberIn(std::string_view text) {
    int number = 0;
    for (const char* at = std::find_if(text.data(), text.data() + text.size(), isDigit);
         at != text.data() + text.size() && isDigit(*at) && number < 100'000; ++at) {
        number = number * 10 + (*at - '0');
    }
    return number;
}

/// Drops a remark in parentheses, and the full stop of a sentence.
std::string_view withoutRemark(std::string_view values) {
    values = trimmed(values.substr(0, values.find('(')));
    return values.ends_with('.') ? values.substr(0, values.size() - 1) : values;
}

} // namespace

Label labelOf(std::string_view folded) {
    folded = trimmed(folded);
    const std::string_view marks = folded.substr(0, folded.find_first_not_of("-=>:*~_\x1f"));
    const auto markCount = std::ssize(marks) - std::ranges::count(marks, paddingByte);
    const bool isArrow = markCount > 1 && marks.find('>') != notFound;
    if (markCount > 1 || marks.starts_with(':') || marks.starts_with('=')) {
        const std::string_view rest = withoutRemark(folded.substr(marks.size()));
        if (!hasWord(rest) && (isArrow || std::ranges::any_of(rest, isDigit))) {
            return {.kind = Kind::AnswerWord, .values = rest, .hasColon = true};
        }
    }

    const std::size_t firstLetter = std::ranges::find_if(folded, isLetter) - folded.begin();
    const std::size_t colon = folded.find_first_of(":=>", firstLetter);
    const std::string_view head = folded.substr(0, colon);
    Label label{.kind = kindOf(wordsOf(head)), .ordinal = firstNumberIn(head)};
    if (colon != std::string_view::npos) {
        label.hasColon = true;
        label.values = folded.substr(std::min(folded.find_first_not_of(":=>*", colon), folded.size()));
    } else {
        label.values = head.substr(head.rend() - std::ranges::find_if(head.rbegin(), head.rend(), isLetter));
    }
    label.values = label.kind == Kind::Input ? trimmed(label.values) : withoutRemark(label.values);
    return label;
}

bool isCopyButton(std::string_view folded) {
    const std::vector<std::string> words = wordsOf(folded);
    return words.size() == 1 && (words.front() == "copy" || words.front() == "복사") &&
           std::ranges::none_of(folded, isDigit);
}

WebPageHeading webPageHeadingOf(std::string_view folded) {
    const std::vector<std::string> words = wordsOf(folded);
    const bool namesSample =
        std::ranges::any_of(words, [](const std::string& word) { return isAmong(word, sampleWords); });
    if (namesSample && (words.size() == 1 || kindOf(words) == Kind::Input)) {
        return WebPageHeading::Sample;
    }
    if (words.empty() || words.size() > 3 || std::ranges::any_of(folded, isDigit)) {
        return WebPageHeading::None;
    }
    if (words.size() <= 2 && isAmong(words.front(), statementWords)) {
        return WebPageHeading::Statement;
    }
    return isAmong(words.back(), otherHeadings) ? WebPageHeading::Other : WebPageHeading::None;
}

} // namespace stepboard
