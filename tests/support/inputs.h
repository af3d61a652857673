#pragma once

#include "engine/input/parsed_text.h"
#include "engine/problems.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace stepboard::testing {

// The published samples. A slash stands for a line break.
inline constexpr const char* snakeSample1 = "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D/";
inline constexpr const char* snakeSample2 = "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L/";
inline constexpr const char* snakeSample3 = "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L/";
inline constexpr const char* coinSample = "5/4/5 5/5 1/0 3/1 4/";
inline constexpr const char* cardSample1 = "3/3 2 5/2 4 1/";
inline constexpr const char* cardSample2 = "4/1 2 3 4/4 1 2 3/";

/// Returns the text with a line break for each slash.
inline std::string lines(std::string slashed) {
    std::ranges::replace(slashed, '/', '\n');
    return slashed;
}

inline ParsedText readText(std::string text, const ReadOptions& options = {}) {
    return read(std::make_shared<const std::string>(std::move(text)), problems(), options);
}

/// Parses a text that has slashes for line breaks, and returns its first case. Throws if it is invalid.
inline AnyInput anyInputOf(const std::string& slashed) {
    const ParsedText parsed = readText(lines(slashed));
    if (parsed.firstError()) {
        throw std::invalid_argument("not a valid input: " + slashed);
    }
    return parsed.cases.front().input;
}

template <typename Input>
Input inputOf(const std::string& slashed) {
    return *anyInputOf(slashed).as<Input>();
}

inline AnyInput generated(const Problem& problem, std::string_view kind, int size, std::uint64_t seed = 1) {
    Random random(seed);
    return std::ranges::find(problem.generators(), kind, &Generator::kind)->generate(size, random);
}

/// Returns a small input from a randomly chosen generator of the problem.
inline AnyInput anySmallInput(const Problem& problem, Random& random, int largest = 8) {
    const Generator& generator = problem.generators()[random.between(0, countOf(problem.generators()) - 1)];
    const int size = generator.sizes.clamp(random.between(1, largest));
    return generator.generate(size, random);
}

/// Returns every case's computed answer, with `|` between cases and `!` for a broken one.
inline std::string answersOf(const ParsedText& parsed) {
    std::string result;
    for (const Case& c : parsed.cases) {
        result += result.empty() ? "" : "| ";
        if (c.error) {
            result += "! ";
            continue;
        }
        for (const int value : parsed.problem->answer(c.input, {})) {
            result += std::to_string(value) + ' ';
        }
    }
    return result.empty() ? result : result.substr(0, result.size() - 1);
}

/// Returns every case's stated answers, with `|` between cases.
inline std::string statedAnswersOf(const ParsedText& parsed) {
    std::string result;
    for (const Case& c : parsed.cases) {
        result += &c == &parsed.cases.front() ? "" : "|";
        for (const StatedAnswer& stated : c.statedAnswers) {
            for (const int value : stated.values) {
                result += std::to_string(value);
            }
        }
    }
    return result;
}

} // namespace stepboard::testing
