#pragma once

#include "ui/check/report.h"
#include "ui/figure/syntax.h"

#include <QPlainTextEdit>
#include <QTextEdit>

namespace stepboard {

/// Shows a check's report as text that can be selected and copied.
class ReportView : public QTextEdit {
public:
    ReportView();

    /// Shows these paragraphs. The verdict is green if `passed`, and otherwise red.
    void showReport(std::vector<ReportParagraph> report, bool passed);

private:
    void rebuildText();

    std::vector<ReportParagraph> report_;
    bool passed_ = false;
};

/// Shows source code with line numbers, or what a program printed.
class SourceView : public QPlainTextEdit {
public:
    SourceView();

    /// Shows source code, highlights the `marked` lines, and scrolls to the first of them. Lines count from
    /// 1.
    void showSource(const QString& text, Syntax syntax, const QList<int>& marked);
    void showOutput(const QString& text);

private:
    void highlightLines();

    QString text_;
    QList<int> highlighted_;
    std::optional<Syntax> syntax_; ///< None while it shows output.
};

} // namespace stepboard
