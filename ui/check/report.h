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
/// Without `showsInput` it leaves out the failing input too, for a caller that shows that itself.
std::vector<ReportParagraph> reportOf(const CheckResult& result, bool showsInput = true);
/// Returns the report on one run: its verdict, if it can be judged, and why it failed.
std::vector<ReportParagraph> reportOf(const Replay& replay);
/// Returns the report as text for a terminal, followed by the start and the end of any error output.
QString plainTextReportOf(const CheckResult& result);
/// Returns paragraphs with the start and the end of a compiler's or a program's error output, if there is
/// any.
std::vector<ReportParagraph> errorOutputOf(const QString& messages);
/// Returns those paragraphs for a check: of the compiler, or else of the failing run.
std::vector<ReportParagraph> errorOutputOf(const CheckResult& result);

} // namespace stepboard
