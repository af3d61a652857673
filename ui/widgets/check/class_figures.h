#pragma once

#include "ui/check/roster.h"
#include "ui/export/sheets.h"
#include "ui/widgets/check/report_view.h"

namespace stepboard {

/// Returns a bar chart of the first six topics, which must be sorted with the most common first.
FigurePtr topicsBarChart(std::vector<ReviewTopic> topics);

/// Shows one program's report above the picture of its counterexample.
class SubmissionPreview : public QWidget {
public:
    SubmissionPreview();

    /// Shows this result and picture. The result may be null, and the picture may be empty.
    void showResult(const CheckResult* result, const Sheet& picture);

private:
    void paintEvent(QPaintEvent* event) override;

    ReportView* report_ = new ReportView;
    QWidget* pictureArea_ = new QWidget; ///< An empty widget that reserves the picture's space.
    Sheet picture_;
};

} // namespace stepboard
