#include "ui/problems/card/tree_cards.h"

#include "ui/base/text.h"
#include "ui/problems/card/artwork.h"

namespace stepboard::card {
namespace {

constexpr int cardNodeTextSize = metrics::labelSize;

QString scoreLabelOf(const CallNode& node) {
    return fill(Text::tr("score %1", "in a node of the tree"), QString::number(node.score));
}

double widthOfNodeCard(const Input& input, Cell cell) {
    return digitsWidth(digitCount(std::max(input.left[cell.row], input.right[cell.column])),
                       cardNodeTextSize) *
               1.1 +
           14;
}

} // namespace

QSizeF cardNodeSize(const Input& input, const CallNode& node) {
    if (isOver(input, node.cell)) {
        return {std::max(28.0, digitsWidth(digitCount(node.score), cardNodeTextSize) + 10), 28};
    }
    return {std::max(2 * widthOfNodeCard(input, node.cell) + 4,
                     textWidth(scoreLabelOf(node), {cardNodeTextSize})) +
                8,
            cardNodeHeight};
}

void paintNodeCards(Canvas& canvas, const QRectF& rect, const Input& input, const CallNode& node,
                    bool isSkipped) {
    const Theme& theme = canvas.theme();
    const CardStyle style{
        .opacity = isSkipped ? 0.4 : 1, .background = theme.background, .maxFontSize = cardNodeTextSize};
    const QSizeF card(widthOfNodeCard(input, node.cell), 29);
    const QPointF middle(rect.center().x(), rect.top() + 5);
    paintCard(canvas, {middle - QPointF(card.width() + 2, 0), card}, Pile::Left, input.left[node.cell.row],
              style);
    paintCard(canvas, {middle + QPointF(2, 0), card}, Pile::Right, input.right[node.cell.column], style);
    canvas.text(rect.adjusted(0, 33, 0, -2), scoreLabelOf(node),
                {cardNodeTextSize, isSkipped ? theme.muted : theme.foreground});
    // An edge from the left passes behind the state.
    const TextStyle stateStyle{cardNodeTextSize, theme.muted};
    QRectF state(0, 0, textWidth(labelOf(node.cell), stateStyle) + 2, edgeLabelHeight - 4);
    state.moveBottomRight({rect.center().x() - 8, rect.top() - 2});
    canvas.box(state, theme.background, 4);
    canvas.text(state, labelOf(node.cell), stateStyle);
}

void paintLeafTotal(Canvas& canvas, const QRectF& rect, int total, bool isBest, const QPen& outline) {
    const Theme& theme = canvas.theme();
    canvas.box(rect, isBest ? theme.foreground : theme.neutral, rect.height() / 2, outline);
    canvas.text(rect, QString::number(total),
                {cardNodeTextSize, isBest ? theme.background : theme.foreground, FontFace::Bold});
}

void paintGain(Canvas& canvas, const QRectF& rect, int gain) {
    const QString text = '+' + QString::number(gain);
    const TextStyle style{cardNodeTextSize, canvas.theme().orange.strong, FontFace::Bold};
    canvas.text(
        {rect.center().x() + 6, rect.top() - edgeLabelHeight, textWidth(text, style) + 1, edgeLabelHeight},
        text, style, Qt::AlignLeft);
}

} // namespace stepboard::card
