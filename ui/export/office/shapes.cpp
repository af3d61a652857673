#include "ui/export/office/shapes.h"

#include "ui/base/text.h"

namespace stepboard::office {
namespace {

XmlElement placeholderOf(Placeholder slot) {
    constexpr std::array types{"title", "body", "pic", "sldImg", "ctrTitle"};
    const int index = static_cast<int>(slot);
    return xmlParent("p:nvPr", {xmlElement("p:ph", {{"type", types[index]}, {"idx", index}})});
}

QString nameOf(Placeholder slot) {
    const std::array names{Text::tr("Title"), Text::tr("Text"), Text::tr("Figure"), Text::tr("Figure"),
                           Text::tr("Title")};
    return names[static_cast<int>(slot)];
}

XmlElements positionOf(const QRectF& box) {
    return {xmlElement("a:off", {{"x", emuOf(box.x())}, {"y", emuOf(box.y())}}),
            xmlElement("a:ext", {{"cx", emuOf(box.width())}, {"cy", emuOf(box.height())}})};
}

XmlElement geometryOf(const std::optional<QRectF>& box, const ShapeStyle& style = {}) {
    if (!box) {
        return xmlElement("p:spPr");
    }
    // A corner's radius is given in 100,000ths of the shorter side.
    const int rounding = qRound(1e5 * style.radius / std::max(1.0, std::min(box->width(), box->height())));
    const XmlElement corners =
        xmlElement("a:gd", {{"name", "adj"}, {"fmla", "val " + QString::number(std::min(rounding, 50'000))}});
    return xmlParent("p:spPr", {xmlParent("a:xfrm", positionOf(*box)),
                                xmlElement("a:prstGeom", {{"prst", rounding > 0 ? "roundRect" : "rect"}},
                                           {xmlParent("a:avLst", {rounding > 0 ? corners : XmlElement()})}),
                                style.fill ? solidFill(style.fill) : XmlElement(),
                                style.outline ? xmlElement("a:ln", {{"w", emuOf(style.outlineWidth)}},
                                                           {solidFill(style.outline)})
                                              : XmlElement()});
}

XmlElement textBodyOf(XmlElements paragraphs, const ShapeStyle& look, XmlElement style = {}) {
    const XmlElement frame = xmlElement("a:bodyPr",
                                        {{"wrap", "square"},
                                         {"lIns", emuOf(look.leftInset)},
                                         {"tIns", 0},
                                         {"rIns", 0},
                                         {"bIns", 0},
                                         {"anchor", look.anchor}},
                                        {xmlElement("a:normAutofit")});
    paragraphs.insert(paragraphs.begin(), {frame, xmlParent("a:lstStyle", {std::move(style)})});
    return xmlParent("p:txBody", paragraphs);
}

} // namespace

XmlElement ShapeTree::idAndName(const QString& name) const {
    return xmlElement("p:cNvPr", {{"id", countOf(shapes_) + 2}, {"name", name}});
}

int ShapeTree::add(XmlElement shape) {
    shapes_.push_back(std::move(shape));
    return countOf(shapes_) + 1;
}

int ShapeTree::addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                       XmlElement style) {
    const char* unlessBody = slot == Placeholder::CoverTitle ? "b" : "ctr";
    const XmlElement text = textBodyOf(
        std::move(paragraphs), {.anchor = slot == Placeholder::Body ? "t" : unlessBody}, std::move(style));
    return add(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName(nameOf(slot)),
                                        xmlParent("p:cNvSpPr", {xmlElement("a:spLocks", {{"noGrp", 1}})}),
                                        placeholderOf(slot)}),
                 geometryOf(box), slot == Placeholder::SlideImage ? XmlElement() : text}));
}

int ShapeTree::addShape(const QRectF& box, const ShapeStyle& style, XmlElements paragraphs) {
    const QString name = paragraphs.empty() ? QString() : nameOf(Placeholder::Body);
    paragraphs.resize(std::max<std::size_t>(paragraphs.size(), 1), xmlElement("a:p"));
    return add(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName(name), xmlElement("p:cNvSpPr"), xmlElement("p:nvPr")}),
                 geometryOf(box, style), textBodyOf(std::move(paragraphs), style)}));
}

int ShapeTree::addTable(const QRectF& box, XmlElement table) {
    const XmlElement data =
        xmlElement("a:graphicData", {{"uri", "http://schemas.openxmlformats.org/drawingml/2006/table"}},
                   {std::move(table)});
    return add(
        xmlParent("p:graphicFrame",
                  {xmlParent("p:nvGraphicFramePr", {idAndName(Text::tr("Table", "in a slide's text")),
                                                    xmlElement("p:cNvGraphicFramePr"), xmlElement("p:nvPr")}),
                   xmlParent("p:xfrm", positionOf(box)), xmlParent("a:graphic", {data})}));
}

int ShapeTree::addPicture(const std::optional<Placeholder>& slot, const QRectF& box, const QString& link,
                          const QString& description) {
    XmlElement described = idAndName(nameOf(Placeholder::Picture));
    described.attributes.emplace_back("descr", description);
    return add(xmlParent(
        "p:pic",
        {xmlParent("p:nvPicPr",
                   {described, xmlParent("p:cNvPicPr", {xmlElement("a:picLocks", {{"noChangeAspect", 1}})}),
                    slot ? placeholderOf(*slot) : xmlElement("p:nvPr")}),
         xmlParent("p:blipFill", {xmlElement("a:blip", {{"r:embed", link}}),
                                  xmlParent("a:stretch", {xmlElement("a:fillRect")})}),
         geometryOf(box)}));
}

XmlElement ShapeTree::toXml() const {
    XmlElements all{xmlParent("p:nvGrpSpPr", {xmlElement("p:cNvPr", {{"id", 1}, {"name", ""}}),
                                              xmlElement("p:cNvGrpSpPr"), xmlElement("p:nvPr")}),
                    xmlElement("p:grpSpPr")};
    all.insert(all.end(), shapes_.begin(), shapes_.end());
    return xmlParent("p:spTree", all);
}

} // namespace stepboard::office
