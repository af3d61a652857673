#pragma once

#include "engine/input/parsed_text.h"

namespace stepboard {

/// Where answers without a label are accepted, in order of preference.
enum class UnlabelledAnswers : std::uint8_t {
    None,
    Separated, ///< After any case, between blank lines or separators.
    Every,     ///< After every case, even directly below it.
};

/// One guess at how a text is arranged, for `tryParse` to test.
struct ParsePlan {
    const Problem* problem = nullptr;
    bool leadingCount = false; ///< The first number is the number of cases.
    UnlabelledAnswers unlabelledAnswers = UnlabelledAnswers::None;
    bool loose = false; ///< Reads with `CaseLayout::Loose`.
    /// After a broken case, goes on from the next separator instead of giving up.
    bool skipBrokenCases = false;
    /// Goes on past a case whose only error is a bad value. That case gets an error and a placeholder input.
    bool tolerant = false;
};

/// The result of parsing a text with one `ParsePlan`.
struct ParseAttempt {
    ParsePlan plan;
    std::vector<Case> cases;
    std::vector<Diagnostic> notes;
    std::optional<Diagnostic> error; ///< About the whole text.
    int completed = 0;               ///< Cases read to their end, even if dropped later.
    int broken = 0;                  ///< Cases whose end could not be found.
    int withBadValue = 0;            ///< Cases that were read to their end, but have a bad value.

    /// Returns whether there is at least one case, the end of every case was found, and the text as a whole
    /// has no error. With a `tolerant` plan, cases may still have errors of their own, which `withBadValue`
    /// counts.
    bool succeeded() const { return !error && broken == 0 && !cases.empty(); }
};

/// Parses the source once with this plan. It succeeds only if it uses every number on every data line.
ParseAttempt tryParse(const Source& source, const ParsePlan& plan);

} // namespace stepboard
