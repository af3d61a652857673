#pragma once

#include "ui/export/office/paragraphs.h"

#include <QRectF>

#include <optional>

// The text boxes, tables and pictures on a slide. Lengths are in figure units; a slide is 720 units high.
namespace stepboard::office {

/// The places that a layout reserves for content. `SlideImage` is the small slide on a notes page.
enum class Placeholder : std::uint8_t { Title, Body, Picture, SlideImage, CoverTitle };

/// How a shape looks. The colours are names for `solidFill`, and null is none.
struct ShapeStyle {
    const char* fill = nullptr;
    const char* outline = nullptr;
    double outlineWidth = 1;
    double radius = 0;          ///< Of its corners.
    double leftInset = 0;       ///< The space between its left edge and its text.
    const char* anchor = "ctr"; ///< Where its text is: `t`, `ctr` or `b`.
};

/// Collects the shapes of one slide, layout or master. Later shapes cover earlier ones. Each function that
/// adds a shape returns its id.
class ShapeTree {
public:
    /// Adds a text placeholder. With no `box`, its position comes from the layout. `style` is its `a:lvl1pPr`
    /// element, which slides inherit.
    int addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                XmlElement style = {});
    /// Adds a rectangle that is in no placeholder. It may hold text.
    int addShape(const QRectF& box, const ShapeStyle& style, XmlElements paragraphs = {});
    /// Adds what `tableOf` returns.
    int addTable(const QRectF& box, XmlElement table);
    /// Adds a picture, in a placeholder if one is given. `link` is the id of the relationship to its file,
    /// and `description` is its alternative text.
    int addPicture(const std::optional<Placeholder>& slot, const QRectF& box, const QString& link,
                   const QString& description);
    /// Returns the `p:spTree` element that holds all the shapes.
    XmlElement toXml() const;

private:
    XmlElement idAndName(const QString& name) const;
    int add(XmlElement shape);

    XmlElements shapes_;
};

} // namespace stepboard::office
