#pragma once

#include "ui/export/office/paragraphs.h"

#include <QRectF>

#include <optional>

// The text boxes, tables and pictures on a slide. Lengths are in figure units; a slide is 720 units high.
namespace stepboard::office {

/// The places that a layout reserves for content. `SlideImage` is the small slide on a notes page.
enum class Placeholder : std::uint8_t { Title, Body, Answer, Note, Picture, Caption, SlideImage, CoverTitle };

/// Collects the shapes of one slide, layout or master. Later shapes cover earlier ones.
class ShapeTree {
public:
    /// Adds a text placeholder. With no `box`, its position comes from the layout. `style` is its `a:lvl1pPr`
    /// element, which slides inherit.
    void addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                 XmlElement style = {});
    /// Adds text that is in no placeholder.
    void addTextBox(const QRectF& box, XmlElements paragraphs);
    /// Adds a filled rectangle, as decoration. `colour` is a name for `solidFill`.
    void addRectangle(const QRectF& box, const char* colour);
    /// Adds what `tableOf` returns.
    void addTable(const QRectF& box, XmlElement table);
    /// Adds a picture, in a placeholder if one is given. `link` is the id of the relationship to its file,
    /// and `description` is its alternative text.
    void addPicture(const std::optional<Placeholder>& slot, const QRectF& box, const QString& link,
                    const QString& description);
    /// Returns the `p:spTree` element that holds all the shapes.
    XmlElement toXml() const;

private:
    XmlElement idAndName(const QString& name) const;

    XmlElements shapes_;
};

} // namespace stepboard::office
