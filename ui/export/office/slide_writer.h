#pragma once

#include "ui/export/office/animation.h"
#include "ui/export/office/masters.h"
#include "ui/export/slide_content.h"

namespace stepboard::office {

/// The parts of one PowerPoint slide while it is being made.
struct SlideXml {
    Package& package;
    ShapeTree shapes{};
    Relationships relationships{};
    Animation animation{};

    /// Stores a picture in the package, and returns the id of the slide's link to it.
    QString linkTo(const QImage& image);
};

/// Makes one PowerPoint slide of consecutive sheets, with a click for each after the first. Everything stands
/// where the sheets' own page has it. The words are there once, and what changes lies in layers, the latest
/// on top.
class SlideWriter {
public:
    SlideWriter(Package& package, const Sheets& sheets, const Sheet& first, double slideWidth);

    /// Adds a sheet as the next click. It returns false, and adds nothing, if the sheet needs a slide of its
    /// own.
    bool add(const Sheet& sheet);
    /// Writes the slide and its notes into the package.
    void finish(const QString& part);

private:
    /// A picture or a text that is on the slide for some of its clicks.
    struct Layer {
        QRectF box;
        QString text{}; ///< For a picture, its description.
        ShapeStyle shape{};
        PlainStyle type{};
        QString picture{}; ///< The name of its part, or empty for a text.
        int firstClick = 0;
        int lastClick = 0;
    };

    PageRegions regionsOn(const Sheet& sheet) const;
    SlideLayout layout() const;
    void addLayers(const Sheet& sheet);
    void addLayer(Layer layer);
    void addPictureLayer(const Figure& figure, const ViewState& view, const QRectF& box,
                         const QString& description);
    void addTextLayer(const QString& text, const QRectF& box, const ShapeStyle& shape, PlainStyle type);
    void writeLayers();
    void addNotes(const QString& slidePart);

    const Sheets& sheets_;
    QRectF page_;
    Sheet last_;
    std::vector<SideTextPtr> sideTexts_; ///< At each click.
    std::vector<Layer> layers_;
    SlideXml xml_;
};

} // namespace stepboard::office
