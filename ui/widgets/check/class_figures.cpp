#include "ui/widgets/check/class_figures.h"

#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QPainter>

namespace stepboard {
namespace {

class TallyFigure final : public Figure {
public:
    explicit TallyFigure(std::vector<Topic> topics) : topics_(std::move(topics)) {
        topics_.resize(std::min(countOf(topics_), mostRows));
    }

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        const Theme& theme = canvas.theme();
        QRectF row(area.topLeft(), QSizeF(nameWidthIn(area.width()), 0));
        for (const Topic& topic : topics_) {
            row.setHeight(heightOf(topic, area.width()));
            const QRectF bar(row.right() + metrics::gap, row.center().y() - 9,
                             longestBar * topic.count / topics_.front().count, 18);
            canvas.paragraph(row, topic.name, {metrics::label, theme.ink}, Qt::AlignLeft);
            canvas.box(bar, theme.blue.full, 3);
            canvas.text({bar.right() + 8, row.top(), numberWidth, row.height()}, QString::number(topic.count),
                        {metrics::label, theme.ink, Face::Bold}, Qt::AlignLeft);
            row.moveTop(row.bottom());
        }
    }

    double heightFor(double width) const override {
        double height = 0;
        for (const Topic& topic : topics_) {
            height += heightOf(topic, width);
        }
        return height;
    }

private:
    static constexpr int mostRows = 6;
    static constexpr int mostLines = 6;
    static constexpr double longestBar = 80;
    static constexpr double numberWidth = 40;

    static double nameWidthIn(double width) { return width - metrics::gap - longestBar - numberWidth; }
    static double heightOf(const Topic& topic, double width) {
        const int lines = countOf(wrapped(topic.name, {metrics::label}, nameWidthIn(width), mostLines));
        return lines * metrics::label * metrics::lineHeight + 8;
    }

    std::vector<Topic> topics_;
};

} // namespace

FigurePtr tallyFigure(std::vector<Topic> topics) {
    return std::make_shared<TallyFigure>(std::move(topics));
}

MarkPreview::MarkPreview() {
    account_->setFrameShape(QFrame::NoFrame);
    account_->document()->setDocumentMargin(0);
    laidOut(columnOf({{account_, 2}, {room_, 3}}, 10), {}, this);
}

void MarkPreview::showResult(const CheckResult* result, const Sheet& picture) {
    std::vector<Paragraph> account = result ? accountOf(*result) : std::vector<Paragraph>();
    // The table shows these paragraphs already, and the picture shows the input.
    std::erase_if(account, [&](const Paragraph& paragraph) {
        return paragraph.kind == Paragraph::Kind::Verdict || paragraph.kind == Paragraph::Kind::Quiet;
    });
    if (result && result->counterexample()) {
        account.pop_back();
    }
    account_->showAccount(std::move(account), false);
    picture_ = picture;
    picture_.view.parts.legend = false;
    room_->setVisible(picture_.figure != nullptr);
    update();
}

void MarkPreview::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.figure) {
        QPainter painter(this);
        painter.translate(room_->pos());
        const double zoom = std::min(room_->width() / 800.0, room_->height() / 400.0);
        stepboard::render(painter, room_->size(), *picture_.figure, picture_.view, currentTheme(),
                          {Medium::Image, std::max(zoom, 0.3), true});
    }
}

} // namespace stepboard
