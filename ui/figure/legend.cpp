#include "ui/figure/legend.h"

#include "ui/figure/paths.h"

#include <QLinearGradient>

namespace stepboard {
namespace {

constexpr double sampleSize = 24;
constexpr double sampleGap = 7;
constexpr double rowPitch = 29;
constexpr double rowGap = 18;
constexpr double flatBar = 80;
constexpr double shortestBar = 56;
constexpr double sentenceWidth = 190;
constexpr TextStyle plain{metrics::labelSize};

double widthOf(const Legend::Entry& entry) {
    return textWidth(entry.label, plain) + (entry.paint ? sampleSize + sampleGap : 1);
}

double heightOf(const Legend::Entry& entry, double width) {
    const int lines = entry.paint ? 1 : countOf(wrapText(entry.label, plain, width, 5));
    return rowPitch + (lines - 1) * plain.size * metrics::lineHeight;
}

void paintEntry(Canvas& canvas, const Legend::Entry& entry, const QRectF& slot) {
    if (!entry.paint) {
        canvas.paragraph(slot, entry.label, {plain.size, canvas.theme().muted}, Qt::AlignLeft);
        return;
    }
    entry.paint(canvas, QRectF(slot.left() + 1, slot.center().y() - sampleSize / 2 + 1, sampleSize - 2,
                               sampleSize - 2));
    canvas.text(slot.adjusted(sampleSize + sampleGap, 0, 0, 0), entry.label,
                {plain.size, canvas.theme().foreground}, Qt::AlignLeft);
}

void paintBar(Canvas& canvas, const QRectF& bar, QPointF low, QPointF high, bool warm) {
    QLinearGradient gradient(low, high);
    gradient.setStops({{0, scaleLow(canvas.theme(), warm)}, {1, scaleHigh(canvas.theme(), warm)}});
    canvas.box(bar, gradient, 3, roundPen(canvas.theme().border, 0.8));
}

/// The slots of the scale, if any, and of the entries, flowed into centred rows.
std::vector<QRectF> flow(const Legend& legend, double width) {
    std::vector<QSizeF> sizes;
    if (legend.scale) {
        const QString text = legend.scale->title + legend.scale->low + legend.scale->high;
        sizes.emplace_back(textWidth(text, plain) + flatBar + 4 * sampleGap, rowPitch);
    }
    for (const Legend::Entry& entry : legend.entries) {
        sizes.emplace_back(std::min(width, widthOf(entry)), heightOf(entry, width));
    }
    std::vector<QRectF> places;
    for (std::size_t first = 0; first < sizes.size(); first = places.size()) {
        const double top = first == 0 ? 0 : places.back().bottom();
        double x = 0;
        do {
            places.emplace_back(QPointF(x, top), sizes[places.size()]);
            x = places.back().right() + rowGap;
        } while (places.size() < sizes.size() && x + sizes[places.size()].width() <= width);
        const double slack = width - places.back().right();
        for (std::size_t at = first; at < places.size(); ++at) {
            places[at].translate(slack / 2, 0);
        }
    }
    return places;
}

} // namespace

Legend Legend::filteredFor(const std::optional<Viewport>& viewport) const {
    Legend drawn = *this;
    std::erase_if(drawn.entries,
                  [&](const Entry& entry) { return entry.isDrawn && viewport && !entry.isDrawn(*viewport); });
    return drawn;
}

void Legend::merge(const Legend& other) {
    scale = scale ? scale : other.scale;
    for (const Entry& entry : other.entries) {
        if (std::ranges::count(entries, entry.label, &Entry::label) == 0) {
            entries.push_back(entry);
        }
    }
    std::ranges::stable_partition(entries, [](const Entry& entry) { return entry.paint != nullptr; });
}

QSizeF Legend::columnSize() const {
    double width = 0;
    if (scale) {
        width =
            std::max({textWidth(scale->title, plain), sampleSize + sampleGap + textWidth(scale->high, plain),
                      sampleSize + sampleGap + textWidth(scale->low, plain)});
    }
    for (const Entry& entry : entries) {
        width = std::max(width, entry.paint ? widthOf(entry) : sentenceWidth);
    }
    double height = scale ? rowPitch + shortestBar + metrics::gap : 0;
    for (const Entry& entry : entries) {
        height += heightOf(entry, width);
    }
    return {width, height};
}

double Legend::rowsHeight(double width) const {
    return empty() ? 0 : flow(*this, width).back().bottom();
}

void Legend::paintColumn(Canvas& canvas, const QRectF& area) const {
    QRectF slot(area.topLeft(), QSizeF(area.width(), rowPitch));
    if (scale) {
        canvas.text(slot, scale->title, {plain.size, canvas.theme().foreground}, Qt::AlignLeft);
        const double spare = std::clamp(area.height() - columnSize().height(), 0.0, shortestBar);
        const QRectF bar(area.left() + 3, slot.bottom() + 2, sampleSize - 6, shortestBar + spare);
        paintBar(canvas, bar, bar.bottomLeft(), bar.topLeft(), scale->warm);
        const QRectF top(area.left() + sampleSize + sampleGap, bar.top(),
                         area.width() - sampleSize - sampleGap, plain.size);
        const TextStyle style{plain.size, canvas.theme().muted};
        canvas.text(top, scale->high, style, Qt::AlignLeft);
        canvas.text(top.translated(0, bar.height() - top.height()), scale->low, style, Qt::AlignLeft);
        slot.moveTop(bar.bottom() + metrics::gap - 2);
    }
    for (const Entry& entry : entries) {
        slot.setHeight(heightOf(entry, area.width()));
        paintEntry(canvas, entry, slot);
        slot.moveTop(slot.bottom());
    }
}

void Legend::paintRows(Canvas& canvas, const QRectF& area) const {
    const std::vector<QRectF> places = flow(*this, area.width());
    auto place = places.begin();
    if (scale) {
        const QRectF slot = place++->translated(area.topLeft());
        const TextStyle style{plain.size, canvas.theme().muted};
        canvas.text(slot, scale->title, {plain.size, canvas.theme().foreground}, Qt::AlignLeft);
        canvas.text(slot, scale->high, style, Qt::AlignRight);
        const QRectF bar(slot.right() - textWidth(scale->high, style) - sampleGap - flatBar,
                         slot.center().y() - 7, flatBar, 14);
        paintBar(canvas, bar, bar.topLeft(), bar.topRight(), scale->warm);
        canvas.text(QRectF(slot.topLeft(), QPointF(bar.left() - sampleGap, slot.bottom())), scale->low, style,
                    Qt::AlignRight);
    }
    for (const Entry& entry : entries) {
        paintEntry(canvas, entry, place++->translated(area.topLeft()));
    }
}

Legend::Entry swatchEntry(QString label, std::function<QColor(const Theme&)> colour) {
    return {std::move(label), [colour = std::move(colour)](Canvas& canvas, const QRectF& rect) {
                canvas.box(rect, colour(canvas.theme()), 4, roundPen(canvas.theme().border, 1));
            }};
}

Legend::Entry lineEntry(QString label, std::function<QPen(const Theme&)> pen) {
    return {std::move(label), [pen = std::move(pen)](Canvas& canvas, const QRectF& rect) {
                const QPen drawn = pen(canvas.theme());
                const QPointF reach((rect.width() - drawn.widthF()) / 2, 0);
                canvas.line(rect.center() - reach, rect.center() + reach, drawn);
            }};
}

QColor scaleLow(const Theme& theme, bool warm) {
    return mix(theme.background, scaleHigh(theme, warm), theme.isDark() ? 0.16 : 0.1);
}

QColor scaleHigh(const Theme& theme, bool warm) {
    return warm ? theme.warmPeak : theme.coolPeak;
}

void hatch(Canvas& canvas, const QRectF& rect, const QColor& colour, bool rising) {
    const double pitch = std::clamp(rect.height() / 3, 4.0, 12.0);
    const double run = rising ? rect.height() : -rect.height();
    const int count = static_cast<int>((rect.width() + 2 * rect.height()) / pitch);
    for (int index = 0; index <= count; ++index) {
        const double x = rect.left() - rect.height() + index * pitch;
        if (const auto line = clipLine(QLineF(x, rect.bottom(), x + run, rect.top()), rect)) {
            canvas.line(line->p1(), line->p2(), roundPen(colour, std::min(1.8, pitch / 4)));
        }
    }
}

} // namespace stepboard
