#include "ui/scene/side_text.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

constexpr double optionGap = 10;
constexpr double gapBelowText = 24;
constexpr int reasonSize = metrics::captionSize;

/// Returns the square at an option's right end that takes a hand back, or an empty one if there is none to
/// take.
QRectF minusRectOf(const QRectF& rect, const Ballot& ballot, int option) {
    const double side = ballot.votesFor(option) > 0 && !ballot.isRevealed ? std::min(rect.height(), 56.0) : 0;
    return {rect.right() - side, rect.top(), side, rect.height()};
}

void paintOption(Canvas& canvas, const QRectF& rect, const Ballot& ballot, int option) {
    const Theme& theme = canvas.theme();
    const bool isRight = ballot.isRevealed && std::ranges::count(ballot.correctOptions, option) > 0;
    const bool isWrong = ballot.isRevealed && !ballot.correctOptions.empty() && !isRight;
    const Hue& hue = isRight ? theme.green : theme.blue;
    const int size = SideText::optionFontSize(rect);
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
    // A ring means right everywhere. A tick means wrong in a Korean classroom.
    if (isRight) {
        canvas.disc(badge, size * 0.42, Qt::NoBrush, roundPen(theme.background, 3.5));
    } else if (isWrong && ballot.answer == option) {
        canvas.cross(badge, size * 0.33, roundPen(theme.background, 3.5));
    } else {
        canvas.text({badge.x() - size, badge.y(), 2.0 * size, 0}, QString::number(option + 1),
                    {size, theme.background, FontFace::Bold});
    }
    const QRectF minus = minusRectOf(rect, ballot, option);
    const QRectF rest = rect.adjusted(0, 0, -std::max(minus.width(), size * 0.6), 0);
    const double countWidth = digitsWidth(std::max(2, digitCount(most)), size) + size * 0.2;
    canvas.paragraph(rest.adjusted(size * 2.5, 0, -countWidth, 0), ballot.options[option],
                     {size, theme.foreground, isRight ? FontFace::Bold : FontFace::Regular}, Qt::AlignLeft);
    if (!ballot.votes.empty()) {
        canvas.text(rest, formatThousands(ballot.votesFor(option)), {size, theme.foreground, FontFace::Bold},
                    Qt::AlignRight);
    }
    if (!minus.isEmpty()) {
        const QPointF reach(minus.width() * 0.14, 0);
        canvas.disc(minus.center(), minus.width() * 0.3, theme.background, roundPen(theme.muted, 1.5));
        canvas.line(minus.center() - reach, minus.center() + reach, roundPen(theme.foreground, 2.5));
    }
}

} // namespace

QRectF SideText::aboveReason(const QRectF& area) const {
    constexpr int maxLines = 6;
    const bool isShown = ballot_ && ballot_->isRevealed && !ballot_->reason.isEmpty();
    const int lines = isShown ? countOf(wrapText(ballot_->reason, {reasonSize}, area.width(), maxLines)) : 0;
    return area.adjusted(0, 0, 0, -lines * reasonSize * metrics::lineHeight);
}

int SideText::optionFontSize(const QRectF& rect) {
    return std::clamp(static_cast<int>(rect.height() * 0.4), metrics::labelSize, metrics::titleSize);
}

SideText::Regions SideText::regionsIn(const QRectF& whole) const {
    const QRectF area = aboveReason(whole);
    Regions regions{textAreaIn(area).translated(0, topOffsetIn(area)), {}, {}};
    for (int option = 0; option < optionCount(); ++option) {
        regions.options.push_back(optionRect(area, option));
    }
    if (area != whole) {
        regions.reason = whole;
        regions.reason.setTop(regions.options.back().bottom() + optionGap - 1);
    }
    return regions;
}

void SideText::paint(Canvas& canvas, const QRectF& whole, const ViewState& /*view*/) const {
    const Regions regions = regionsIn(whole);
    if (!regions.reason.isEmpty()) {
        canvas.paragraph(regions.reason, ballot_->reason, {reasonSize, canvas.theme().foreground},
                         Qt::AlignLeft | Qt::AlignTop);
    }
    if (text_) {
        text_->paint(canvas, regions.text, itemsShown_);
    }
    for (int option = 0; option < optionCount(); ++option) {
        paintOption(canvas, regions.options[option], *ballot_, option);
    }
}

Pick SideText::pick(const QRectF& area, QPointF point, const ViewState& /*view*/) const {
    for (int option = 0; option < optionCount(); ++option) {
        if (const QRectF rect = optionRect(aboveReason(area), option); rect.contains(point)) {
            return {minusRectOf(rect, *ballot_, option).contains(point) ? Pick::Part::VoteMinus
                                                                        : Pick::Part::VoteOption,
                    {option, 0}};
        }
    }
    return {};
}

const TextBlock* SideText::blockAt(const QRectF& whole, QPointF point) const {
    const QRectF area = aboveReason(whole);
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
