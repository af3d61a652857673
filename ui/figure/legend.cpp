#include "ui/figure/legend.h"

#include "ui/figure/paths.h"

#include <QLinearGradient>

namespace stepboard {
namespace {

constexpr double sample = 21;
constexpr double sampleGap = 9;
constexpr double columnPitch = 31;
constexpr double rowPitch = 27;
constexpr double rowGap = 20;
constexpr double flatBar = 110;

double widthOf(const QString& text, int size) {
    return textWidth(text, {size});
}

void paintEntry(Canvas& canvas, const Legend::Entry& entry, const QRectF& slot, int size) {
    entry.paint(canvas, QRectF(slot.left(), slot.center().y() - sample / 2, sample, sample));
    canvas.text(slot.adjusted(sample + sampleGap, 0, 0, 0), entry.label, {size, canvas.theme().ink},
                Qt::AlignLeft);
}

void paintBar(Canvas& canvas, const QRectF& bar, QPointF low, QPointF high, bool warm) {
    QLinearGradient gradient(low, high);
    gradient.setStops({{0, scaleLow(canvas.theme(), warm)}, {1, scaleHigh(canvas.theme(), warm)}});
    canvas.box(bar, gradient, 3, stroke(canvas.theme().line, 0.8));
}

/// The slots of the scale, if any, and of the entries, flowed into centred rows.
std::vector<QRectF> flow(const Legend& legend, double width) {
    std::vector<double> widths;
    if (legend.scale) {
        const QString words = legend.scale->title + legend.scale->low + legend.scale->high;
        widths.push_back(widthOf(words, metrics::body) + flatBar + 3 * sampleGap);
    }
    for (const Legend::Entry& entry : legend.entries) {
        widths.push_back(sample + sampleGap + widthOf(entry.label, metrics::body));
    }
    std::vector<QRectF> places;
    for (std::size_t first = 0; first < widths.size(); first = places.size()) {
        const double top = first == 0 ? 0 : places.back().bottom();
        double x = 0;
        do {
            places.emplace_back(x, top, widths[places.size()], rowPitch);
            x = places.back().right() + rowGap;
        } while (places.size() < widths.size() && x + widths[places.size()] <= width);
        const double slack = width - places.back().right();
        for (std::size_t at = first; at < places.size(); ++at) {
            places[at].translate(slack / 2, 0);
        }
    }
    return places;
}

} // namespace

double Legend::columnWidth() const {
    double width = 0;
    if (scale) {
        width = std::max({widthOf(scale->title, metrics::label),
                          sample + sampleGap + widthOf(scale->high, metrics::body),
                          sample + sampleGap + widthOf(scale->low, metrics::body)});
    }
    for (const Entry& entry : entries) {
        width = std::max(width, sample + sampleGap + widthOf(entry.label, metrics::label));
    }
    return width;
}

double Legend::rowsHeight(double width) const {
    return empty() ? 0 : flow(*this, width).back().bottom();
}

void Legend::paintColumn(Canvas& canvas, const QRectF& area) const {
    QRectF slot(area.topLeft(), QSizeF(area.width(), columnPitch));
    if (scale) {
        canvas.text(slot, scale->title, {metrics::label, canvas.theme().ink}, Qt::AlignLeft);
        const double room = area.height() - columnPitch * (static_cast<double>(entries.size()) + 1.5);
        const QRectF bar(area.left() + 2, slot.bottom() + 2, sample - 4, std::clamp(room, 50.0, 190.0));
        paintBar(canvas, bar, bar.bottomLeft(), bar.topLeft(), scale->warm);
        const QRectF top(area.left() + sample + sampleGap, bar.top(), area.width() - sample - sampleGap,
                         metrics::body);
        const Type type{metrics::body, canvas.theme().muted};
        canvas.text(top, scale->high, type, Qt::AlignLeft);
        canvas.text(top.translated(0, bar.height() - top.height()), scale->low, type, Qt::AlignLeft);
        slot.moveTop(bar.bottom() + metrics::gap);
    }
    for (const Entry& entry : entries) {
        paintEntry(canvas, entry, slot, metrics::label);
        slot.translate(0, columnPitch);
    }
}

void Legend::paintRows(Canvas& canvas, const QRectF& area) const {
    const std::vector<QRectF> places = flow(*this, area.width());
    auto place = places.begin();
    if (scale) {
        const QRectF slot = place++->translated(area.topLeft());
        const Type type{metrics::body, canvas.theme().muted};
        canvas.text(slot, scale->title, {metrics::body, canvas.theme().ink}, Qt::AlignLeft);
        canvas.text(slot, scale->high, type, Qt::AlignRight);
        const QRectF bar(slot.right() - textWidth(scale->high, type) - sampleGap + 2 - flatBar,
                         slot.center().y() - 7, flatBar, 14);
        paintBar(canvas, bar, bar.topLeft(), bar.topRight(), scale->warm);
        canvas.text(QRectF(slot.topLeft(), QPointF(bar.left() - sampleGap + 2, slot.bottom())), scale->low,
                    type, Qt::AlignRight);
    }
    for (const Entry& entry : entries) {
        paintEntry(canvas, entry, place++->translated(area.topLeft()), metrics::body);
    }
}

Legend::Entry swatch(QString label, std::function<QColor(const Theme&)> colour) {
    return {std::move(label), [colour = std::move(colour)](Canvas& canvas, const QRectF& rect) {
                canvas.box(rect, colour(canvas.theme()), 4, stroke(canvas.theme().line, 1));
            }};
}

Legend::Entry lineSample(QString label, std::function<QPen(const Theme&)> pen) {
    return {std::move(label), [pen = std::move(pen)](Canvas& canvas, const QRectF& rect) {
                canvas.line(rect.center() - QPointF(10, 0), rect.center() + QPointF(11, 0),
                            pen(canvas.theme()));
            }};
}

QColor scaleLow(const Theme& theme, bool warm) {
    return mix(theme.paper, scaleHigh(theme, warm), theme.isDark() ? 0.16 : 0.1);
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
        if (const auto line = clipped(QLineF(x, rect.bottom(), x + run, rect.top()), rect)) {
            canvas.line(line->p1(), line->p2(), stroke(colour, std::min(1.8, pitch / 4)));
        }
    }
}

} // namespace stepboard
