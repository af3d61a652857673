#include "ui/figure/panels.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

constexpr double titleHeight = 28;
constexpr double panelGap = 12;
constexpr double factPitch = 27;
constexpr double chipHeight = 30;
constexpr double chipGap = 4;
constexpr double endLabelHeight = 24;

} // namespace

void PanelColumn::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    double y = area.top();
    for (const Panel& panel : panels_) {
        const double height = panel.figure->heightFor(area.width());
        if (y + titleHeight + height > area.bottom() + 1) {
            break;
        }
        QRectF title(area.left(), y, area.width(), titleHeight - 4);
        if (!panel.boxKey.isEmpty()) {
            const TextStyle style{metrics::labelSize, canvas.theme().muted};
            const QRectF key = title.adjusted(title.width() - textWidth(panel.boxKey, style) - 14, 1, -2, 0);
            canvas.box(key, Qt::NoBrush, 3, roundPen(canvas.theme().red.full, 1.6));
            canvas.text(key, panel.boxKey, style);
            title.setRight(key.left() - 4);
        }
        canvas.text(title, panel.title, {metrics::labelSize, canvas.theme().muted, FontFace::Bold},
                    Qt::AlignLeft);
        panel.figure->paint(canvas, {area.left(), y + titleHeight, area.width(), height}, view);
        y += titleHeight + height + panelGap;
    }
}

double PanelColumn::heightFor(double width) const {
    double height = 0;
    for (const Panel& panel : panels_) {
        height += titleHeight + panel.figure->heightFor(width) + panelGap;
    }
    return std::max(0.0, height - panelGap);
}

void NameValueTable::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    const Theme& theme = canvas.theme();
    QRectF line(area.left(), area.top(), area.width(), factPitch);
    for (const Row& row : rows_) {
        if (row.highlighted) {
            canvas.box(line.adjusted(0, 1, 0, -1), theme.highlight, 4);
        }
        const QRectF inner = line.adjusted(4, 0, -4, 0);
        const TextStyle name{metrics::labelSize, row.highlighted ? theme.foreground : theme.muted};
        const TextStyle value{metrics::labelSize, theme.foreground,
                              row.highlighted ? FontFace::Bold : FontFace::Regular};
        const double nameWidth = textWidth(row.name, name);
        const double fraction = (inner.width() - metrics::gap) / (nameWidth + textWidth(row.value, value));
        const double split = nameWidth * std::min(1.0, fraction);
        canvas.text({inner.topLeft(), QSizeF(split, factPitch)}, row.name, name, Qt::AlignLeft);
        canvas.text(inner.adjusted(split + metrics::gap / 2, 0, 0, 0), row.value, value, Qt::AlignRight);
        line.translate(0, factPitch);
    }
}

double NameValueTable::heightFor(double /*width*/) const {
    return factPitch * countOf(rows_);
}

void ChipList::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    const Theme& theme = canvas.theme();
    if (count_ == 0) {
        canvas.text({area.left() + 4, area.top(), area.width(), chipHeight}, Text::tr("empty"),
                    {metrics::labelSize, theme.muted}, Qt::AlignLeft);
        return;
    }
    const TextStyle style{metrics::labelSize, theme.foreground, FontFace::Bold};
    const double widest = std::max(textWidth(widestText_, style) + 14, textWidth(fill("+%1", count_), style));
    const int perRow = std::max(2, static_cast<int>((area.width() + chipGap) / (widest + chipGap)));
    const double pitch = (area.width() + chipGap) / perRow;
    const int places = std::min(count_, perRow * rows_);
    const int skipAt = count_ > places ? (places - 1) / 2 : places;
    for (int place = 0; place < places; ++place) {
        const int row = place / perRow;
        const QRectF rect(area.left() + place % perRow * pitch, area.top() + row * (chipHeight + chipGap),
                          pitch - chipGap, chipHeight);
        if (place == skipAt) {
            canvas.text(rect, fill("+%1", count_ - places + 1), {metrics::labelSize, theme.muted});
            continue;
        }
        const Chip chip = chipAt_(place < skipAt ? place : count_ - places + place);
        if (chip.isGone) {
            canvas.box(rect.adjusted(1, 1, -1, -1), Qt::NoBrush, 5, roundPen(theme.muted, 1.2, {3, 3}));
            canvas.text(rect.adjusted(3, 0, -3, 0), chip.text, {style.size, theme.muted});
            continue;
        }
        const Hue& hue = theme.*hue_;
        // The middle of the range is skipped: no text colour is readable on it.
        const bool deep = chip.shade >= 1;
        const QColor colour =
            deep ? hue.strong
                 : mix(mix(theme.background, hue.soft, 0.6), mix(hue.soft, hue.full, 0.3), chip.shade);
        const QRectF moved = rect.translated(0, (1 - chip.opacity) * chipGap * 2);
        canvas.box(moved, mix(theme.panel, colour, chip.opacity), 5);
        canvas.text(moved.adjusted(3, 0, -3, 0), chip.text,
                    {style.size, mix(theme.panel, deep ? theme.background : theme.foreground, chip.opacity),
                     style.face});
    }
    if (endLabels_) {
        const auto& [front, back] = *endLabels_;
        const TextStyle label{metrics::labelSize, theme.muted};
        const int lastRow = (places - 1) / perRow;
        const double needed = textWidth(front, label) + metrics::gap + textWidth(back, label);
        const double width = std::max(((places - 1) % perRow + 1) * pitch - chipGap, needed);
        const QRectF line(area.left(), area.top() + (lastRow + 1) * (chipHeight + chipGap), width,
                          endLabelHeight);
        canvas.text(line, front, label, Qt::AlignLeft);
        canvas.text(line, back, label, Qt::AlignRight);
    }
}

double ChipList::heightFor(double /*width*/) const {
    return rows_ * (chipHeight + chipGap) + (endLabels_ ? endLabelHeight : chipGap);
}

} // namespace stepboard
