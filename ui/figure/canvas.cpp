#include "ui/figure/canvas.h"

#include "engine/core/range.h"

#include <QGlyphRun>
#include <QImage>
#include <QPainter>
#include <QRawFont>
#include <QTextLayout>

#include <cmath>

namespace stepboard {
namespace {

/// From the middle of a digit or capital to its baseline, as a share of the type size.
constexpr double baselineDrop = 0.365;

constexpr double inkHeight = 0.85;
/// In pixels. It bounds the memory that a PDF or an SVG of any size takes.
constexpr double widestEmbeddedImage = 4096;

QRectF padded(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

} // namespace

QPen roundPen(const QBrush& brush, double width, const QList<qreal>& dashes) {
    QPen pen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (!dashes.isEmpty()) {
        pen.setDashPattern(dashes);
    }
    return pen;
}

Canvas::Canvas(QPainter& painter, const Theme& theme, double scale, Medium medium, const Progress* progress,
               TextOptions textOptions)
    : painter_(painter), theme_(theme), medium_(medium), progress_(progress), textOptions_(textOptions) {
    painter_.save();
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                            QPainter::LosslessImageRendering);
    painter_.scale(scale, scale);
    toPixels_ = painter_.deviceTransform();
    if (isVector()) {
        const double shrink = std::min(
            1.0, widestEmbeddedImage / std::max(painter.device()->width(), painter.device()->height()));
        toPixels_ = painter_.worldTransform() * QTransform::fromScale(shrink, shrink);
    }
}

Canvas::~Canvas() {
    painter_.restore();
}

Canvas::Clip::Clip(Canvas& canvas, const QRectF& rect) : canvas_(canvas), outer_(canvas.clip_) {
    canvas.clip_ = outer_ ? rect & *outer_ : rect;
    canvas.painter_.save();
    canvas.painter_.setClipRect(*canvas.clip_, Qt::IntersectClip);
}

Canvas::Clip::~Clip() {
    canvas_.painter_.restore();
    canvas_.clip_ = outer_;
}

void Canvas::drawMagnified(const QRectF& area, double factor,
                           const std::function<void(Canvas&, const QRectF&)>& paint) {
    Canvas inner(painter_, theme_, factor, medium_, progress_, textOptions_);
    paint(inner, QRectF(area.topLeft() / factor, area.size() / factor));
    draft_ = draft_ || inner.draft_;
}

void Canvas::shape(const QPainterPath& path, const QBrush& brush, const QPen& pen) {
    progress().throwIfCancelled();
    const bool stroked = pen.style() != Qt::NoPen;
    const QRectF bounds = padded(path.controlPointRect(), stroked ? pen.widthF() / 2 : 0);
    if (clip_ && !clip_->intersects(bounds)) {
        return;
    }
    if (needsManualClip(bounds)) {
        QPainterPath window;
        window.addRect(*clip_);
        if (brush.style() != Qt::NoBrush) {
            painter_.fillPath(path.intersected(window), brush);
        }
        if (stroked) {
            painter_.fillPath(QPainterPathStroker(pen).createStroke(path).intersected(window), pen.brush());
        }
        return;
    }
    if (medium_ == Medium::Svg && pen.brush().gradient()) {
        // Qt's writer would draw such a pen in black.
        painter_.fillPath(path, brush);
        painter_.fillPath(QPainterPathStroker(pen).createStroke(path), pen.brush());
        return;
    }
    painter_.setPen(pen);
    painter_.setBrush(brush);
    painter_.drawPath(path);
}

void Canvas::box(const QRectF& rect, const QBrush& brush, double radius, const QPen& pen) {
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    shape(path, brush, pen);
}

void Canvas::disc(QPointF centre, double radius, const QBrush& brush, const QPen& pen) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    shape(path, brush, pen);
}

void Canvas::line(QPointF from, QPointF to, const QPen& pen) {
    polyline(QPolygonF({from, to}), pen);
}

void Canvas::polyline(const QPolygonF& points, const QPen& pen) {
    QPainterPath path;
    path.addPolygon(points);
    shape(path, Qt::NoBrush, pen);
}

void Canvas::cross(QPointF centre, double reach, const QPen& pen) {
    line(centre - QPointF(reach, reach), centre + QPointF(reach, reach), pen);
    line(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach), pen);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen& pen, double head) {
    const QPointF along = (to - from) * head / std::max(1e-6, QLineF(from, to).length());
    const QPointF across(-along.y() / 2, along.x() / 2);
    line(from, to - along * 0.9, pen);
    QPainterPath tip;
    tip.addPolygon(QPolygonF({to, to - along + across, to - along - across, to}));
    shape(tip, pen.brush());
}

bool Canvas::acceptText(QPointF middle, double width, const TextStyle& style,
                        const std::function<QString()>& text, bool isElided) {
    QRectF bounds(0, 0, width, style.size * inkHeight);
    bounds.moveCenter(middle);
    if (clip_ && !padded(*clip_, 0.5).contains(bounds)) {
        return false;
    }
    if (textOptions_.record) {
        const QTransform toDevice = painter_.worldTransform();
        textOptions_.record->push_back(
            {text(), toDevice.mapRect(bounds), toDevice.map(QLineF(0, 0, style.size, 0)).length(), isElided});
    }
    return true;
}

void Canvas::write(const QRectF& rect, const QString& text, const TextStyle& style, Qt::Alignment alignment,
                   bool isElided) {
    const double width = textWidth(text, style);
    double x = rect.left();
    if (!alignment.testFlag(Qt::AlignLeft)) {
        x += (rect.width() - width) / (alignment.testFlag(Qt::AlignRight) ? 1 : 2);
    }
    if (acceptText(
            {x + width / 2, rect.center().y()}, width, style, [&] { return text; }, isElided)) {
        painter_.setFont(fontOf(style.face, style.size));
        painter_.setPen(style.colour);
        painter_.drawText(QPointF(x, rect.center().y() + style.size * baselineDrop), text);
    }
}

void Canvas::text(const QRectF& rect, const QString& text, TextStyle style, Qt::Alignment alignment) {
    if (text.isEmpty() || rect.width() <= 0) {
        return;
    }
    if (const double width = textWidth(text, style); width > rect.width() + 0.5) {
        const int least = std::min(style.size, std::max(minFontSize(), style.size * 3 / 5));
        style.size = std::max(least, static_cast<int>(style.size * rect.width() / width));
    }
    const QString whole = normalizeText(text);
    const QString shown = elideText(whole, style, rect.width());
    write(rect, shown, style, alignment, shown != whole);
}

void Canvas::link(const QRectF& rect, const QString& text, const TextStyle& style, const QString& address) {
    const double width = textWidth(text, style);
    if (!acceptText({rect.left() + width / 2, rect.center().y()}, width, style, [&] { return text; })) {
        return;
    }
    // Qt's PDF writer makes a link only of text that is laid out with an anchor.
    QTextCharFormat format;
    format.setAnchorHref(address);
    QTextLayout layout(normalizeText(text), fontOf(style.face, style.size));
    layout.setFormats({{0, countOf(layout.text()), format}});
    layout.beginLayout();
    const QTextLine only = layout.createLine();
    layout.endLayout();
    const QPointF start(rect.left(), rect.center().y() + style.size * baselineDrop);
    painter_.setPen(style.colour);
    layout.draw(&painter_, start - QPointF(0, only.ascent()));
    box({start + QPointF(0, style.size * 0.14), QSizeF(width, style.size / 20.0)}, style.colour);
}

void Canvas::sidewaysText(const QRectF& rect, const QString& text, const TextStyle& style) {
    painter_.save();
    painter_.translate(rect.center());
    painter_.rotate(-90);
    this->text(QRectF(-rect.height() / 2, -rect.width() / 2, rect.height(), rect.width()), text, style);
    painter_.restore();
}

void Canvas::paragraph(const QRectF& rect, const QString& text, TextStyle style, Qt::Alignment alignment) {
    const auto capacity = [&] {
        return std::max(1, static_cast<int>(rect.height() / (style.size * metrics::lineHeight) + 0.01));
    };
    QStringList lines = wrapText(text, style, rect.width(), capacity() + 1);
    while (lines.size() > capacity() && style.size > minFontSize()) {
        --style.size;
        lines = wrapText(text, style, rect.width(), capacity() + 1);
    }
    const bool isElided = lines.size() > capacity();
    if (isElided) {
        lines.resize(capacity());
        lines.back() = elideText(lines.back() + "…", style, rect.width());
    } else if (lines.size() == 2 && alignment.testFlag(Qt::AlignHCenter) && !text.contains('\n')) {
        // Two centred lines look best at about the same length.
        const QStringList even =
            wrapText(text, style, std::min(rect.width(), 0.6 * textWidth(text, style)), 3);
        lines = even.size() == 2 ? even : lines;
    }
    const double pitch = style.size * metrics::lineHeight;
    const double slack = rect.height() - pitch * static_cast<double>(lines.size());
    const double above = alignment.testFlag(Qt::AlignBottom) ? slack : slack / 2;
    QRectF row(rect.left(), rect.top() + (alignment.testFlag(Qt::AlignTop) ? 0 : above), rect.width(), pitch);
    for (const QString& line : lines) {
        write(row, line, style, alignment, isElided);
        row.translate(0, pitch);
    }
}

void Canvas::numbers(std::span<const Number> numbers, const TextStyle& style) {
    if (numbers.empty()) {
        return;
    }
    const double advance = textWidth(QStringLiteral("0"), style);
    const QRawFont font = isVector() ? QRawFont() : QRawFont::fromFont(fontOf(style.face, style.size));
    if (!font.isValid()) {
        for (const Number number : numbers) {
            const double reach = advance * digitCount(number.value);
            text(QRectF(number.centre.x() - reach, number.centre.y(), 2 * reach, 0),
                 QString::number(number.value), style);
        }
        return;
    }
    const QList<quint32> digits = font.glyphIndexesForString(QStringLiteral("0123456789"));
    QList<quint32> glyphs;
    QList<QPointF> positions;
    for (const Number number : numbers) {
        const int count = digitCount(number.value);
        if (!acceptText(number.centre, advance * count, style,
                        [&] { return QString::number(number.value); })) {
            continue;
        }
        QPointF at = number.centre + QPointF(advance * count / 2, style.size * baselineDrop);
        for (int digit = 0, rest = number.value; digit < count; ++digit, rest /= 10) {
            at.rx() -= advance;
            glyphs << digits[rest % 10];
            positions << at;
        }
    }
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(glyphs);
    run.setPositions(positions);
    painter_.setPen(style.colour);
    painter_.drawGlyphRun({}, run);
}

void Canvas::stamps(std::span<const QPointF> centres, double reach,
                    const std::function<void(Canvas&, QPointF)>& paint) {
    const std::size_t worthASprite = reach > 24 ? 3 : 24; // Large drawings gain more from it.
    if (isVector() || centres.size() < worthASprite) {
        for (const QPointF centre : centres) {
            paint(*this, centre);
        }
        return;
    }
    const int half = static_cast<int>(std::ceil(reach * pixelsPerUnit())) + 1;
    QImage sprite(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    {
        QPainter spritePainter(&sprite);
        Canvas spriteCanvas(spritePainter, theme_, pixelsPerUnit(), medium_);
        paint(spriteCanvas, QPointF(half, half) / pixelsPerUnit());
    }
    painter_.save();
    painter_.setWorldTransform(toPixels_.inverted(), true);
    for (const QPointF centre : centres) {
        painter_.drawImage(toPixels(centre).toPoint() - QPoint(half, half), sprite);
    }
    painter_.restore();
}

void Canvas::picture(const QRectF& rect, const QImage& image) {
    const QSize drawn = (rect.size() * pixelsPerUnit()).toSize().boundedTo(image.size());
    painter_.save();
    painter_.setRenderHint(QPainter::SmoothPixmapTransform);
    painter_.drawImage(
        rect, isVector() ? image : image.scaled(drawn, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter_.restore();
}

void Canvas::pixels(QPoint corner, const QImage& image) {
    painter_.save();
    painter_.setWorldTransform(toPixels_.inverted(), true);
    painter_.drawImage(corner, image);
    painter_.restore();
}

} // namespace stepboard
