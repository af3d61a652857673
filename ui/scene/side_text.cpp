#include "ui/scene/side_text.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

constexpr double optionGap = 10;
constexpr double gapBelowText = 24;

void paintOption(Canvas& canvas, const QRectF& rect, const Ballot& ballot, int option) {
    const Theme& theme = canvas.theme();
    const bool isRight = ballot.isRevealed && std::ranges::count(ballot.correctOptions, option) > 0;
    const bool isWrong = ballot.isRevealed && !ballot.correctOptions.empty() && !isRight;
    const Hue& hue = isRight ? theme.green : theme.blue;
    const int size =
        std::clamp(static_cast<int>(rect.height() * 0.4), metrics::labelSize, metrics::titleSize);
    int most = 1;
    for (int each = 0; each < countOf(ballot.options); ++each) {
        most = std::max(most, ballot.votesFor(each));
    }
    constexpr double radius = 10;
    canvas.box(rect, theme.background, radius);
    if (const int votes = ballot.votesFor(option); votes > 0) {
        const QRectF bar(rect.topLeft(), QSizeF(rect.width() * votes / std::max(most, 10), rect.height()));
        canvas.box(bar, isWrong ? theme.neutral : hue.soft, radius);
    }
    canvas.box(rect, Qt::NoBrush, radius,
               isWrong ? roundPen(theme.neutral, 2) : roundPen(hue.full, isRight ? 5 : 2));

    const QPointF badge(rect.left() + size * 1.25, rect.center().y());
    canvas.disc(badge, size * 0.8, isWrong ? theme.muted : hue.strong);
    if (isRight) {
        const double reach = size * 0.4;
        canvas.polyline(QPolygonF({badge + QPointF(-reach, 0), badge + QPointF(-reach / 4, reach * 0.7),
                                   badge + QPointF(reach, -reach * 0.7)}),
                        roundPen(theme.background, 3.5));
    } else {
        canvas.text({badge.x() - size, badge.y(), 2.0 * size, 0}, QString::number(option + 1),
                    {size, theme.background, FontFace::Bold});
    }
    const double countWidth = digitsWidth(std::max(2, digitCount(most)), size) + size * 0.8;
    canvas.paragraph(rect.adjusted(size * 2.5, 0, -countWidth, 0), ballot.options[option],
                     {size, theme.foreground, isRight ? FontFace::Bold : FontFace::Regular}, Qt::AlignLeft);
    if (!ballot.votes.empty()) {
        canvas.text(rect.adjusted(0, 0, -size * 0.6, 0), formatThousands(ballot.votesFor(option)),
                    {size, theme.foreground, FontFace::Bold}, Qt::AlignRight);
    }
}

} // namespace

void SideText::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    if (text_) {
        text_->paint(canvas, textAreaIn(area).translated(0, topOffsetIn(area)), itemsShown_);
    }
    for (int option = 0; option < optionCount(); ++option) {
        paintOption(canvas, optionRect(area, option), *ballot_, option);
    }
}

Pick SideText::pick(const QRectF& area, QPointF point, const ViewState& /*view*/) const {
    for (int option = 0; option < optionCount(); ++option) {
        if (optionRect(area, option).contains(point)) {
            return {Pick::Part::VoteOption, {option, 0}};
        }
    }
    return {};
}

const TextBlock* SideText::blockAt(const QRectF& area, QPointF point) const {
    for (int index = 0; index < itemsShown(); ++index) {
        const auto layout = text_->layoutIn(textAreaIn(area).size());
        if (index < countOf(layout->blocks) &&
            layout->blocks[index].rect.contains(point - area.topLeft() - QPointF(0, topOffsetIn(area)))) {
            return &text_->blocks()[index];
        }
    }
    return nullptr;
}

double SideText::optionPitchIn(const QRectF& area) const {
    constexpr double tallest = 96;
    constexpr double lowest = 46;
    const double fraction = text_ ? 0.72 - 0.1 * text_->itemCount() : 1;
    const int count = std::max(1, optionCount());
    return std::min(area.height() / count, std::clamp(area.height() * fraction / count, lowest, tallest));
}

QRectF SideText::textAreaIn(const QRectF& area) const {
    return ballot_ ? area.adjusted(0, 0, 0, -optionCount() * optionPitchIn(area) - gapBelowText) : area;
}

double SideText::textHeightIn(const QRectF& area) const {
    const QSizeF available = textAreaIn(area).size();
    return text_ ? std::min(text_->layoutIn(available)->height, available.height()) + gapBelowText : 0;
}

/// Returns the space above the content, which keeps a short text from touching the title.
double SideText::topOffsetIn(const QRectF& area) const {
    constexpr double most = 24;
    return std::clamp((area.height() - textHeightIn(area) - optionCount() * optionPitchIn(area)) / 3, 0.0,
                      most);
}

QRectF SideText::optionRect(const QRectF& area, int option) const {
    const double top = topOffsetIn(area) + textHeightIn(area);
    return {area.left() + 3, area.top() + top + option * optionPitchIn(area), area.width() - 6,
            optionPitchIn(area) - optionGap};
}

SideTextPtr makeSideText(std::shared_ptr<const FormattedText> text, int itemsShown,
                         std::optional<Ballot> ballot) {
    if (text && text->itemCount() == 0) {
        text.reset();
    }
    return text || ballot ? std::make_shared<SideText>(std::move(text), itemsShown, std::move(ballot))
                          : nullptr;
}

} // namespace stepboard
