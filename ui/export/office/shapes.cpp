#include "ui/export/office/shapes.h"

#include "ui/base/text.h"

namespace stepboard::office {
namespace {

XmlElement placeholderOf(Placeholder slot) {
    constexpr std::array types{"title", "body", "body", "body", "pic", "body", "sldImg", "ctrTitle"};
    const int index = static_cast<int>(slot);
    return xmlParent("p:nvPr", {xmlElement("p:ph", {{"type", types[index]}, {"idx", index}})});
}

QString nameOf(Placeholder slot) {
    const std::array names{
        Text::tr("Title"),  Text::tr("Text"),    Text::tr("Answer"), Text::tr("Note above the figure"),
        Text::tr("Figure"), Text::tr("Caption"), Text::tr("Figure"), Text::tr("Title")};
    return names[static_cast<int>(slot)];
}

XmlElements positionOf(const QRectF& box) {
    return {xmlElement("a:off", {{"x", emuOf(box.x())}, {"y", emuOf(box.y())}}),
            xmlElement("a:ext", {{"cx", emuOf(box.width())}, {"cy", emuOf(box.height())}})};
}

XmlElement geometryOf(const std::optional<QRectF>& box, XmlElement filling = {}) {
    if (!box) {
        return xmlElement("p:spPr");
    }
    return xmlParent("p:spPr", {xmlParent("a:xfrm", positionOf(*box)),
                                xmlElement("a:prstGeom", {{"prst", "rect"}}, {xmlElement("a:avLst")}),
                                std::move(filling)});
}

XmlElement textBodyOf(XmlElements paragraphs, const char* anchor, XmlElement style = {}) {
    const XmlElement frame =
        xmlElement("a:bodyPr", {{"lIns", 0}, {"tIns", 0}, {"rIns", 0}, {"bIns", 0}, {"anchor", anchor}},
                   {xmlElement("a:normAutofit")});
    paragraphs.insert(paragraphs.begin(), {frame, xmlParent("a:lstStyle", {std::move(style)})});
    return xmlParent("p:txBody", paragraphs);
}

} // namespace

XmlElement ShapeTree::idAndName(const QString& name) const {
    return xmlElement("p:cNvPr", {{"id", countOf(shapes_) + 2}, {"name", name}});
}

void ShapeTree::addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                        XmlElement style) {
    const char* unlessBody = slot == Placeholder::CoverTitle ? "b" : "ctr";
    const XmlElement text =
        textBodyOf(std::move(paragraphs), slot == Placeholder::Body ? "t" : unlessBody, std::move(style));
    shapes_.push_back(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName(nameOf(slot)),
                                        xmlParent("p:cNvSpPr", {xmlElement("a:spLocks", {{"noGrp", 1}})}),
                                        placeholderOf(slot)}),
                 geometryOf(box), slot == Placeholder::SlideImage ? XmlElement() : text}));
}

void ShapeTree::addTextBox(const QRectF& box, XmlElements paragraphs) {
    shapes_.push_back(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName(nameOf(Placeholder::Body)),
                                        xmlElement("p:cNvSpPr", {{"txBox", 1}}), xmlElement("p:nvPr")}),
                 geometryOf(box), textBodyOf(std::move(paragraphs), "t")}));
}

void ShapeTree::addRectangle(const QRectF& box, const char* colour) {
    shapes_.push_back(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName({}), xmlElement("p:cNvSpPr"), xmlElement("p:nvPr")}),
                 geometryOf(box, solidFill(colour))}));
}

void ShapeTree::addTable(const QRectF& box, XmlElement table) {
    const XmlElement data =
        xmlElement("a:graphicData", {{"uri", "http://schemas.openxmlformats.org/drawingml/2006/table"}},
                   {std::move(table)});
    shapes_.push_back(
        xmlParent("p:graphicFrame",
                  {xmlParent("p:nvGraphicFramePr", {idAndName(Text::tr("Table", "in a slide's text")),
                                                    xmlElement("p:cNvGraphicFramePr"), xmlElement("p:nvPr")}),
                   xmlParent("p:xfrm", positionOf(box)), xmlParent("a:graphic", {data})}));
}

void ShapeTree::addPicture(const std::optional<Placeholder>& slot, const QRectF& box, const QString& link,
                           const QString& description) {
    XmlElement described = idAndName(nameOf(Placeholder::Picture));
    described.attributes.emplace_back("descr", description);
    shapes_.push_back(xmlParent(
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
