#include "ui/scene/aside.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

constexpr double optionGap = 10;
constexpr double wordsGap = 24;

void paintOption(Canvas& canvas, const QRectF& rect, const Ballot& ballot, int option) {
    const Theme& theme = canvas.theme();
    const bool isRight = ballot.isRevealed && std::ranges::count(ballot.right, option) > 0;
    const bool isWrong = ballot.isRevealed && !ballot.right.empty() && !isRight;
    const Hue& hue = isRight ? theme.green : theme.blue;
    const int size = std::clamp(static_cast<int>(rect.height() * 0.36), metrics::label, metrics::title);
    int most = 1;
    for (int each = 0; each < countOf(ballot.options); ++each) {
        most = std::max(most, ballot.handsFor(each));
    }
    constexpr double radius = 10;
    canvas.box(rect, theme.paper, radius);
    if (const int hands = ballot.handsFor(option); hands > 0) {
        const QRectF bar(rect.topLeft(), QSizeF(rect.width() * hands / std::max(most, 10), rect.height()));
        canvas.box(bar, isWrong ? theme.neutral : hue.soft, radius);
    }
    canvas.box(rect, Qt::NoBrush, radius,
               isWrong ? stroke(theme.neutral, 2) : stroke(hue.full, isRight ? 5 : 2));

    const QPointF badge(rect.left() + size * 1.25, rect.center().y());
    canvas.disc(badge, size * 0.8, isWrong ? theme.muted : hue.strong);
    if (isRight) {
        const double reach = size * 0.4;
        canvas.polyline(QPolygonF({badge + QPointF(-reach, 0), badge + QPointF(-reach / 4, reach * 0.7),
                                   badge + QPointF(reach, -reach * 0.7)}),
                        stroke(theme.paper, 3.5));
    } else {
        canvas.text({badge.x() - size, badge.y(), 2.0 * size, 0}, QString::number(option + 1),
                    {size, theme.paper, Face::Bold});
    }
    const double countWidth = digitsWidth(std::max(2, digitCount(most)), size) + size * 0.8;
    canvas.paragraph(rect.adjusted(size * 2.5, 0, -countWidth, 0), ballot.options[option],
                     {size, theme.ink, isRight ? Face::Bold : Face::Regular}, Qt::AlignLeft);
    if (!ballot.hands.empty()) {
        canvas.text(rect.adjusted(0, 0, -size * 0.6, 0), grouped(ballot.handsFor(option)),
                    {size, theme.ink, Face::Bold}, Qt::AlignRight);
    }
}

} // namespace

void Aside::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    if (words_) {
        words_->paint(canvas, roomForWords(area).translated(0, dropIn(area)), itemsShown_);
    }
    for (int option = 0; option < options(); ++option) {
        paintOption(canvas, rectOf(area, option), *ballot_, option);
    }
}

Pick Aside::pick(const QRectF& area, QPointF point, const ViewState& /*view*/) const {
    for (int option = 0; option < options(); ++option) {
        if (rectOf(area, option).contains(point)) {
            return {Pick::Part::Option, {option, 0}};
        }
    }
    return {};
}

double Aside::pitchIn(const QRectF& area) const {
    constexpr double tallest = 96;
    constexpr double lowest = 46;
    const double share = words_ ? 0.72 - 0.1 * words_->items() : 1;
    const int count = std::max(1, options());
    return std::min(area.height() / count, std::clamp(area.height() * share / count, lowest, tallest));
}

QRectF Aside::roomForWords(const QRectF& area) const {
    return ballot_ ? area.adjusted(0, 0, 0, -options() * pitchIn(area) - wordsGap) : area;
}

double Aside::wordsHeightIn(const QRectF& area) const {
    const QSizeF room = roomForWords(area).size();
    return words_ ? std::min(words_->heightIn(room), room.height()) + wordsGap : 0;
}

/// Returns the space above the content. Content that does not fill the column is placed a little above
/// centre.
double Aside::dropIn(const QRectF& area) const {
    return std::max(0.0, area.height() - wordsHeightIn(area) - options() * pitchIn(area)) * 0.35;
}

QRectF Aside::rectOf(const QRectF& area, int option) const {
    const double top = dropIn(area) + wordsHeightIn(area);
    return {area.left() + 3, area.top() + top + option * pitchIn(area), area.width() - 6,
            pitchIn(area) - optionGap};
}

AsidePtr asideOf(std::shared_ptr<const Prose> words, int itemsShown, std::optional<Ballot> ballot) {
    if (words && words->items() == 0) {
        words.reset();
    }
    return words || ballot ? std::make_shared<Aside>(std::move(words), itemsShown, std::move(ballot))
                           : nullptr;
}

} // namespace stepboard
