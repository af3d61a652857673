#include "ui/problems/card/headers.h"

#include "ui/problems/card/artwork.h"

#include <numeric>

namespace stepboard::card {

double headerCardWidth(const Model& model) {
    return std::max(40.0, digitsWidth(digitCount(model.highestCard), metrics::labelSize) * 1.07 + 8);
}

void paintPileHeader(Canvas& canvas, const Viewport& viewport, const Model& model, Pile pile,
                     const QRectF& strip, int highlighted) {
    const bool left = pile == Pile::Left;
    const std::vector<int>& numbers = left ? model.input->left : model.input->right;
    const Range cards = (left ? viewport.visibleCells().rows : viewport.visibleCells().columns)
                            .intersected({0, model.size - 1});
    const double pitch = left ? viewport.cellSize().height() : viewport.cellSize().width();
    // `length` runs along the strip, and `depth` out from the table.
    const auto rectOf = [&](double index, double length, double depth) {
        const QPointF middle = viewport.map(QPointF(index, index));
        return left ? QRectF(strip.right() - depth, middle.y() - length / 2, depth, length)
                    : QRectF(middle.x() - length / 2, strip.bottom() - depth, length, depth);
    };
    const Canvas::Clip clip(canvas, strip.adjusted(-2, -2, 2, 2));

    const int least = canvas.minFontSize();
    const double readable =
        left ? least * 1.2
             : std::max<double>(least, digitsWidth(digitCount(model.highestCard), least) * 1.07 + 4.5);
    if (pitch * 0.88 >= readable) {
        const double length = std::min(left ? 52 : headerCardWidth(model), pitch * 0.88);
        const double depth = left ? strip.width() : std::min(strip.height(), length * 1.3);
        for (int at = cards.low; at <= cards.high; ++at) {
            if (const QRectF card = rectOf(at, length, depth); strip.adjusted(-2, -2, 2, 2).contains(card)) {
                paintCard(canvas, card, pile, numbers[at], {at == highlighted});
            }
        }
        return;
    }
    constexpr double narrowestBar = 5;
    const int group = static_cast<int>(narrowestBar / pitch) + 1;
    const Hue& hue = left ? canvas.theme().blue : canvas.theme().orange;
    for (int first = cards.low / group * group; first <= cards.high; first += group) {
        const Range run = Range{first, first + group - 1}.intersected({0, model.size - 1});
        const double mean =
            std::accumulate(numbers.begin() + run.low, numbers.begin() + run.high + 1, 0.0) / run.size();
        const double depth = (left ? strip.width() : strip.height()) * mean / model.highestCard;
        canvas.box(rectOf((run.low + run.high) / 2.0, run.size() * pitch * 0.8, depth),
                   run.contains(highlighted) ? canvas.theme().foreground : mix(hue.soft, hue.full, 0.3));
    }
}

} // namespace stepboard::card
