#pragma once

#include "ui/export/office/package.h"
#include "ui/figure/markdown.h"

#include <QRectF>

#include <optional>
#include <span>

// The text boxes and pictures on a slide. Lengths are in figure units; a slide is 720 units high.
namespace stepboard::office {

/// The places that a layout reserves for content. `SlideImage` is the small slide on a notes page.
enum class Placeholder : std::uint8_t { Title, Body, Answer, Note, Picture, Caption, SlideImage };

/// Converts figure units to English Metric Units (EMU), in which Office stores lengths.
int emuOf(double units);
/// Converts a font size in figure units to hundredths of a point, rounded down to a whole point.
int centipointsOf(int size);
/// Returns an `a:solidFill` element. `colour` names a colour of the PowerPoint theme, such as `accent1`, and
/// not one of Stepboard's `Theme`.
XmlElement solidFill(const char* colour);

/// The font size of text in figure units, and its colour as a name for `solidFill`. A size of 0, or a null
/// colour, is inherited from the placeholder.
struct RunStyle {
    int size = 0;
    const char* colour = nullptr;
};

/// Returns one paragraph. `properties` is its `a:pPr` element, if it has one.
XmlElement paragraphOf(const TextRuns& runs, RunStyle runStyle, XmlElement properties = {});
/// Returns a paragraph for each line of plain text. `size` is the font size in figure units; 0 inherits it
/// from the placeholder.
XmlElements paragraphsOf(const QString& text, int size = 0);
/// Returns a paragraph for each block of a slide's text, with its bullet or number. `size` is the font size
/// in figure units, and also sets the indents, so it should not be 0. A picture block gives an empty
/// paragraph.
XmlElements paragraphsOf(std::span<const TextBlock> blocks, int size);

/// Collects the text boxes and pictures of one slide, layout or master. Later shapes cover earlier ones.
class ShapeTree {
public:
    /// Adds a text placeholder. With no `box`, its position comes from the layout. `style` is its `a:lvl1pPr`
    /// element, which slides inherit.
    void addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                 XmlElement style = {});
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
