#pragma once

#include "engine/core/progress.h"
#include "ui/figure/text_style.h"
#include "ui/figure/theme.h"

#include <QBrush>
#include <QPainterPath>
#include <QPen>
#include <QPolygonF>

#include <functional>
#include <optional>
#include <span>

class QImage;
class QPainter;

namespace stepboard {

/// The kind of device that a canvas draws on.
enum class Medium : std::uint8_t {
    Screen, ///< May be a draft. Also shows what needs a mouse: links and the minimap.
    Image,
    Pdf,
    Svg, ///< Qt's SVG writer ignores clipping, so the canvas clips the geometry itself.
};

/// Returns a pen with round ends and joins. `dashes` is a dash pattern, in multiples of `width`.
QPen roundPen(const QBrush& brush, double width, const QList<qreal>& dashes = {});

/// A record of one line of text that was drawn. Its bounds and font size are in device pixels.
struct DrawnText {
    QString text;
    QRectF bounds;
    double size = 0;
    bool isElided = false; ///< Part of the text did not fit and was replaced by `…`.
};

/// Options for the text that a canvas draws.
struct TextOptions {
    int minFontSize = metrics::minFontSize;
    std::vector<DrawnText>* record = nullptr; ///< If not null, every drawn line is appended.
};

/// Draws shapes and text on any device: screen, image, PDF or SVG. Figures draw only through this class.
/// Coordinates and font sizes are in figure units, which the canvas scales to pixels.
class Canvas {
public:
    /// Scales `painter` by `scale` (pixels per unit) until the canvas is destroyed. Once `progress` is
    /// cancelled, drawing throws `Cancelled`. `progress` may be null.
    Canvas(QPainter& painter, const Theme& theme, double scale, Medium medium,
           const Progress* progress = nullptr, TextOptions textOptions = {});
    ~Canvas();
    Q_DISABLE_COPY_MOVE(Canvas)

    const Theme& theme() const { return theme_; }
    const Progress& progress() const { return progress_ ? *progress_ : defaultProgress_; }
    /// Returns the smallest allowed font size. Figures leave out text that would have to be smaller.
    int minFontSize() const { return textOptions_.minFontSize; }
    bool isScreen() const { return medium_ == Medium::Screen; }
    bool isVector() const { return medium_ == Medium::Pdf || medium_ == Medium::Svg; }

    /// Records that something was drawn roughly, so the screen should repaint later. Use it only on the
    /// screen.
    void markDraft() { draft_ = true; }
    bool isDraft() const { return draft_; }

    /// Clips all drawing to a rectangle until this object is destroyed. Nested clips intersect.
    class Clip {
    public:
        Clip(Canvas& canvas, const QRectF& rect);
        ~Clip();
        Q_DISABLE_COPY_MOVE(Clip)

    private:
        Canvas& canvas_;
        std::optional<QRectF> outer_;
    };

    /// Calls `paint` with another canvas, on which everything is drawn `factor` times as large, and with the
    /// rectangle that covers `area` there. A factor below 1 shrinks. `paint` must draw on the canvas that it
    /// is given, which does not know this one's `Clip`.
    void drawMagnified(const QRectF& area, double factor,
                       const std::function<void(Canvas&, const QRectF&)>& paint);

    /// Draws a path, filled with `brush` and outlined with `pen`.
    void shape(const QPainterPath& path, const QBrush& brush, const QPen& pen = Qt::NoPen);
    /// Draws a rectangle whose corners are rounded by `radius`.
    void box(const QRectF& rect, const QBrush& brush, double radius = 0, const QPen& pen = Qt::NoPen);
    /// Draws a circle.
    void disc(QPointF centre, double radius, const QBrush& brush, const QPen& pen = Qt::NoPen);
    void line(QPointF from, QPointF to, const QPen& pen);
    void polyline(const QPolygonF& points, const QPen& pen);
    /// Draws an × that extends `reach` from its centre on each axis.
    void cross(QPointF centre, double reach, const QPen& pen);
    /// Draws an arrow whose head is at `to` and is `head` units long.
    void arrow(QPointF from, QPointF to, const QPen& pen, double head);

    /// Draws one line of text, centred vertically. Text that is too wide for `rect` is first shrunk a little,
    /// then elided. Text that a `Clip` would cut is not drawn, because half a number looks like another
    /// number.
    void text(const QRectF& rect, const QString& text, TextStyle style,
              Qt::Alignment alignment = Qt::AlignHCenter);
    /// Draws one line like `text`, left-aligned and underlined. In a PDF it opens `address`, which must be
    /// percent-encoded.
    void link(const QRectF& rect, const QString& text, const TextStyle& style, const QString& address);
    /// Draws one line like `text`, rotated so that it reads from bottom to top.
    void sidewaysText(const QRectF& rect, const QString& text, const TextStyle& style);
    /// Draws wrapped text, shrinking the font until it fits `rect`. At `minFontSize` the rest is elided. The
    /// text is centred vertically unless `alignment` has `Qt::AlignTop` or `Qt::AlignBottom`.
    void paragraph(const QRectF& rect, const QString& text, TextStyle style,
                   Qt::Alignment alignment = Qt::AlignCenter);

    struct Number {
        QPointF centre;
        int value;
    };
    /// Draws many non-negative numbers at once. This is far faster than calling `text` for each.
    void numbers(std::span<const Number> numbers, const TextStyle& style);

    /// Draws the same small drawing at each of `centres`, from a cached sprite when there are many. `paint`
    /// must stay within `reach` of the centre that it is given.
    void stamps(std::span<const QPointF> centres, double reach,
                const std::function<void(Canvas&, QPointF)>& paint);

    /// Draws an image, scaled smoothly to fill `rect`.
    void picture(const QRectF& rect, const QImage& image);

    /// Returns the number of device pixels in one unit. For PDF and SVG these are the pixels of an embedded
    /// image: they follow the page size, up to 4096 on the page's longer side.
    double pixelsPerUnit() const { return toPixels_.m11(); }
    /// Converts a point from figure units to the device pixels that `pixels` uses.
    QPointF toPixels(QPointF point) const { return toPixels_.map(point); }
    /// Draws an image without scaling, with its top-left corner at the device pixel `corner`.
    void pixels(QPoint corner, const QImage& image);

private:
    bool needsManualClip(const QRectF& bounds) const {
        return medium_ == Medium::Svg && clip_ && !clip_->contains(bounds);
    }
    /// Returns whether text centred on `middle` lies completely inside the clip, and records it if so.
    bool acceptText(QPointF middle, double width, const TextStyle& style,
                    const std::function<QString()>& text, bool isElided = false);
    void write(const QRectF& rect, const QString& text, const TextStyle& style, Qt::Alignment alignment,
               bool isElided);

    QPainter& painter_;
    const Theme& theme_;
    Medium medium_;
    const Progress* progress_;
    Progress defaultProgress_;
    TextOptions textOptions_;
    QTransform toPixels_;
    std::optional<QRectF> clip_;
    bool draft_ = false;
};

} // namespace stepboard
