#pragma once

#include "engine/core/any_input.h"
#include "engine/core/choices.h"
#include "engine/core/random.h"
#include "engine/core/range.h"

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepboard {

class CaseReader;
class Checking;
class Source;

/// The numbers that the judge expects, one on each line.
using Answer = std::vector<int>;

/// Describes a problem's answers, so that the parser can tell a stated answer from input data.
struct AnswerShape {
    Range values;        ///< The values that a number in an answer can have.
    bool isList = false; ///< An answer can have several numbers.
};

/// A function that makes random inputs of one kind, with the sizes that it supports.
struct Generator {
    std::string_view kind;
    Range sizes;
    int defaultSize = 0;
    AnyInput (*generate)(int size, Random& random) = nullptr;
};

/// The interface that each problem implements. It is all that shared code knows about a problem.
class Problem {
public:
    virtual ~Problem() = default;

    virtual std::string_view id() const = 0;
    /// Returns the problem's number on Baekjoon Online Judge (BOJ).
    virtual int judgeNumber() const = 0;
    /// Returns lower-case words, besides the id and the number, that identify the problem in a file name.
    virtual std::span<const std::string_view> fileNameKeywords() const = 0;

    /// Reads one case. The result is meaningful only if `reader.ok()` is still true afterwards.
    virtual AnyInput read(CaseReader& reader) const = 0;
    /// Returns the input as text, in the judge's format.
    virtual std::string write(const AnyInput& input) const = 0;
    /// Returns how much the lines, valid or not, look like this problem's input; 0 is no evidence. If a text
    /// is valid for no problem, the error reported is that of the problem with the highest score. The source
    /// must have at least one data line.
    virtual int matchScore(const Source& source) const = 0;

    /// Returns whether the text has something that no other problem's input can have.
    virtual bool isCertainMatch(const Source& /*source*/) const { return false; }

    /// Returns the correct answer.
    Answer answer(const AnyInput& input, const Method& method = {}) const {
        return answerWithMistake({}, input, method);
    }
    /// Returns the answer of a program that makes `mistake`, an id from `Checking::mistakes` or
    /// `Checking::combinations`. It returns the correct answer for an empty or unknown id, for a mistake that
    /// gives no wrong answer, and for an input too large to imitate it on (`card`, above the judge's size).
    virtual Answer answerWithMistake(std::string_view mistake, const AnyInput& input,
                                     const Method& method) const = 0;
    virtual AnswerShape answerShape() const { return {{0, std::numeric_limits<int>::max()}}; }
    /// Returns how many numbers the answer to this input has.
    virtual int answerLength(const AnyInput& /*input*/) const { return 1; }

    /// Returns the generators of random inputs. The first is the default.
    virtual std::span<const Generator> generators() const = 0;
    virtual const Checking& checking() const = 0;
};

using Problems = std::span<const Problem* const>;

} // namespace stepboard
