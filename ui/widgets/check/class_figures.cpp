#include "ui/widgets/check/class_figures.h"

#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QPainter>

namespace stepboard {
namespace {

class TopicsBarChart final : public Figure {
public:
    explicit TopicsBarChart(std::vector<ReviewTopic> topics) : topics_(std::move(topics)) {
        topics_.resize(std::min(countOf(topics_), maxRows));
    }

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        const Theme& theme = canvas.theme();
        QRectF row(area.topLeft(), QSizeF(nameWidthIn(area.width()), 0));
        for (const ReviewTopic& topic : topics_) {
            row.setHeight(heightOf(topic, area.width()));
            const QRectF bar(row.right() + metrics::gap, row.center().y() - 9,
                             longestBar * topic.count / topics_.front().count, 18);
            canvas.paragraph(row, topic.name, {metrics::labelSize, theme.foreground}, Qt::AlignLeft);
            canvas.box(bar, theme.blue.full, 3);
            canvas.text({bar.right() + 8, row.top(), numberWidth, row.height()}, QString::number(topic.count),
                        {metrics::labelSize, theme.foreground, FontFace::Bold}, Qt::AlignLeft);
            row.moveTop(row.bottom());
        }
    }

    double heightFor(double width) const override {
        double height = 0;
        for (const ReviewTopic& topic : topics_) {
            height += heightOf(topic, width);
        }
        return height;
    }

private:
    static constexpr int maxRows = 6;
    static constexpr int maxLines = 6;
    static constexpr double longestBar = 80;
    static constexpr double numberWidth = 40;

    static double nameWidthIn(double width) { return width - metrics::gap - longestBar - numberWidth; }
    static double heightOf(const ReviewTopic& topic, double width) {
        const int lines = countOf(wrapText(topic.name, {metrics::labelSize}, nameWidthIn(width), maxLines));
        return lines * metrics::labelSize * metrics::lineHeight + 8;
    }

    std::vector<ReviewTopic> topics_;
};

} // namespace

FigurePtr topicsBarChart(std::vector<ReviewTopic> topics) {
    return std::make_shared<TopicsBarChart>(std::move(topics));
}

SubmissionPreview::SubmissionPreview() {
    report_->setFrameShape(QFrame::NoFrame);
    report_->document()->setDocumentMargin(0);
    withLayout(columnOf({{report_, 2}, {pictureArea_, 3}}, 10), {}, this);
}

void SubmissionPreview::showResult(const CheckResult* result, const Sheet& picture) {
    std::vector<ReportParagraph> report = result ? reportOf(*result) : std::vector<ReportParagraph>();
    // The table shows these paragraphs already, and the picture shows the input.
    std::erase_if(report, [&](const ReportParagraph& paragraph) {
        return paragraph.kind == ReportParagraph::Kind::Verdict ||
               paragraph.kind == ReportParagraph::Kind::Muted;
    });
    if (result && result->counterexample()) {
        report.pop_back();
    }
    report_->showReport(std::move(report), false);
    picture_ = picture;
    picture_.view.parts.legend = false;
    pictureArea_->setVisible(picture_.figure != nullptr);
    update();
}

void SubmissionPreview::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.figure) {
        QPainter painter(this);
        painter.translate(pictureArea_->pos());
        const double zoom = std::min(pictureArea_->width() / 800.0, pictureArea_->height() / 400.0);
        stepboard::render(painter, pictureArea_->size(), *picture_.figure, picture_.view, currentTheme(),
                          {Medium::Image, std::max(zoom, 0.3), true});
    }
}

} // namespace stepboard
