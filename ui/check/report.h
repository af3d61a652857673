#pragma once

#include "ui/check/explanation.h"
#include "ui/check/verdict_text.h"

// The whole report of a check, in the current language. The command line, the window and the feedback PDFs
// share it.
namespace stepboard {

/// One paragraph of a report. Its kind chooses its style.
struct ReportParagraph {
    enum class Kind : std::uint8_t { Verdict, Subheading, Plain, Muted, Code };

    Kind kind = Kind::Plain;
    QString text;

    bool operator==(const ReportParagraph&) const = default;
};

/// Returns the report: the verdict, the cause, the failing input and the score. It leaves out the raw output.
std::vector<ReportParagraph> reportOf(const CheckResult& result);
/// Returns the report as text for a terminal, followed by the start and the end of any error output.
QString plainTextReportOf(const CheckResult& result);
/// Returns all that the compiler said if the program does not compile, or else all that it and a sanitizer
/// printed on the failing input. The program's part is from `report`, with no habit worked around. Empty if
/// it passed.
QString rawOutputOf(const CheckResult& result);
/// Returns all that a run printed: its output, and then its error output under a heading.
QString rawOutputOf(const Run& run);

} // namespace stepboard
