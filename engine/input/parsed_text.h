#pragma once

#include "engine/core/problem.h"
#include "engine/input/case_reader.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace stepboard {

inline constexpr int maxCases = 10'000;

/// An answer that is written in the file. It is compared with the computed answer, and never trusted.
struct StatedAnswer {
    Answer values;
    int line = 0; ///< 0 for one from another file.
};

/// One test case of a text, valid or broken.
struct Case {
    AnyInput input;                  ///< Empty if there is an error.
    std::optional<Diagnostic> error; ///< A broken case keeps its place in the numbering.
    CaseValues values;
    std::vector<Diagnostic> notes;
    std::vector<StatedAnswer> statedAnswers;
};

/// One of the ways in which an ambiguous text can be read.
struct Interpretation {
    const Problem* problem = nullptr;
    int cases = 0;
    bool leadingCount = false;
};

/// The result of parsing a text: its problem, its cases, and any errors and notes.
struct ParsedText {
    std::shared_ptr<const Source> source;
    const Problem* problem = nullptr; ///< Null if there is no data, or the text is ambiguous.
    bool isProblemDetected = false;   ///< The problem was detected from the content, not given.
    bool isCaseCountCertain = false;  ///< The end of every case was found, so no broken case hides others.
    std::vector<Case> cases;
    std::optional<Diagnostic> error; ///< About the text as a whole; then there are no cases.
    std::vector<Diagnostic> notes;
    std::vector<Interpretation> interpretations; ///< For `DiagnosticCode::Ambiguous`.

    /// Returns the error of the whole text, or else that of its first broken case. Null if there is none.
    const Diagnostic* firstError() const;
    /// Returns the index, within the case, of the first value on one of its data lines. `line` is an index
    /// into `Source::lines`.
    int firstValueOn(const Case& inputCase, int line) const;
    /// Returns the span from a case's first character to its last.
    Span spanOf(const Case& inputCase) const { return source->spanOf(inputCase.values.lines); }
};

struct ReadOptions {
    const Problem* problem = nullptr; ///< If set, the problem is not detected.
    std::string fileName{};           ///< Decides between problems that fit the text equally well.
    bool strict = false;              ///< Makes an error of a quirk or a value beyond the judge's limits.
};

/// Returns whether a file name contains the problem's id, its judge number or one of its keywords.
bool matchesFileName(const Problem& problem, std::string name);

/// Reads every case of a UTF-8 text, in time linear in its length.
ParsedText read(std::shared_ptr<const std::string> text, Problems problems, const ReadOptions& options = {});

/// Divides the numbers of a separate answer file among the cases in order, as stated answers. The last case
/// gets all that remain, and none go to a broken case or those after it. Returns false if the problem is
/// unknown, or the file has no numbers or has data that is not a number.
bool attachAnswers(ParsedText& parsed, std::string answerText);

} // namespace stepboard
