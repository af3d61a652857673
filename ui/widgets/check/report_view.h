#pragma once

#include "ui/check/report.h"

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

} // namespace stepboard
