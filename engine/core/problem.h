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

/// What the reader must know about answers in order to tell a stated one from data.
struct AnswerShape {
    Range values;
    bool isList = false;
};

/// One kind of generated input.
struct Generator {
    std::string_view kind;
    Range sizes;
    int defaultSize = 0;
    AnyInput (*generate)(int size, Random& random) = nullptr;
};

/// Everything that shared code knows about a problem.
class Problem {
public:
    virtual ~Problem() = default;

    virtual std::string_view id() const = 0;
    virtual int judgeNumber() const = 0;
    /// Lower-case words, besides the id and the number, that give the problem away in a file's name.
    virtual std::span<const std::string_view> nicknames() const = 0;

    /// The value is meaningful only while `reader.ok()`.
    virtual AnyInput read(CaseReader& reader) const = 0;
    /// The judge's own layout.
    virtual std::string write(const AnyInput& input) const = 0;
    /// How strongly the look of the lines, valid or not, points to this problem. The highest bidder's
    /// error is the one reported; 0 is no evidence.
    virtual int resemblance(const Source& source) const = 0;

    /// Returns whether the text has something that no other problem's input can have.
    virtual bool claims(const Source& /*source*/) const { return false; }

    Answer answer(const AnyInput& input, const Method& method = {}) const {
        return answerWith({}, input, method);
    }
    /// That of a program that makes this mistake, if it is one of the problem's or of `Checking::blends`.
    virtual Answer answerWith(std::string_view mistake, const AnyInput& input,
                              const Method& method) const = 0;
    virtual AnswerShape answerShape() const { return {{0, std::numeric_limits<int>::max()}}; }
    virtual int answerLength(const AnyInput& /*input*/) const { return 1; }

    /// The first is the default.
    virtual std::span<const Generator> generators() const = 0;
    virtual const Checking& checking() const = 0;
};

using Problems = std::span<const Problem* const>;

} // namespace stepboard
