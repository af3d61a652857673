#include "ui/scene/run_picture.h"

#include "ui/base/text.h"
#include "ui/scene/page_title.h"

namespace stepboard {

std::array<QRectF, 2> paintRunTitles(Canvas& canvas, QRectF area, const QString& ownTitle) {
    const double half = (area.width() - metrics::pageMargin) / 2;
    // The pictures are square, so in a tall area they and their titles stay together in its middle.
    const double slack = std::max(0.0, area.height() - half - titleHeight) / 2;
    area.adjust(0, slack, 0, -slack);
    std::array halves{area.adjusted(0, 0, half - area.width(), 0),
                      area.adjusted(area.width() - half, 0, 0, 0)};
    const TextStyle style{metrics::captionSize, canvas.theme().foreground, FontFace::Bold};
    canvas.text(takeTop(halves[0], 28), Text::tr("By the rules"), style);
    canvas.text(takeTop(halves[1], 28), ownTitle, style);
    return halves;
}

} // namespace stepboard
