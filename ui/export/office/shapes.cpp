#include "ui/export/office/shapes.h"

#include "ui/base/language.h"
#include "ui/base/text.h"

namespace stepboard::office {
namespace {

using Kind = TextBlock::Kind;

XmlElement placeholderOf(Placeholder slot) {
    constexpr std::array types{"title", "body", "body", "body", "pic", "body", "sldImg"};
    const int index = static_cast<int>(slot);
    return xmlParent("p:nvPr", {xmlElement("p:ph", {{"type", types[index]}, {"idx", index}})});
}

QString nameOf(Placeholder slot) {
    const std::array names{
        Text::tr("Title"),  Text::tr("Text"),    Text::tr("Answer"), Text::tr("Note above the figure"),
        Text::tr("Figure"), Text::tr("Caption"), Text::tr("Figure")};
    return names[static_cast<int>(slot)];
}

XmlElement geometryOf(const std::optional<QRectF>& box) {
    if (!box) {
        return xmlElement("p:spPr");
    }
    return xmlParent(
        "p:spPr",
        {xmlParent("a:xfrm",
                   {xmlElement("a:off", {{"x", emuOf(box->x())}, {"y", emuOf(box->y())}}),
                    xmlElement("a:ext", {{"cx", emuOf(box->width())}, {"cy", emuOf(box->height())}})}),
         xmlElement("a:prstGeom", {{"prst", "rect"}}, {xmlElement("a:avLst")})});
}

XmlElement runStyleOf(FontFace face, RunStyle runStyle) {
    XmlElement style = xmlElement("a:rPr", {{"lang", currentLanguage() == "ko" ? "ko-KR" : "en-US"}});
    if (runStyle.size > 0) {
        style.attributes.emplace_back("sz", centipointsOf(runStyle.size));
    }
    if (face == FontFace::Bold) {
        style.attributes.emplace_back("b", 1);
    }
    style.children = {runStyle.colour ? solidFill(runStyle.colour) : XmlElement(),
                      face == FontFace::Mono
                          ? xmlElement("a:latin", {{"typeface", "Consolas"}, {"pitchFamily", 49}})
                          : XmlElement()};
    return style;
}

/// PowerPoint counts on from `firstNumber` through a run of numbered paragraphs.
XmlElement layoutOf(const TextBlock& block, double indent, int firstNumber) {
    constexpr int deepest = 8;
    const int depth = std::min(block.listDepth, deepest);
    XmlElement bullet = xmlElement("a:buNone");
    if (block.listMarker == "•") {
        bullet = xmlElement("a:buChar", {{"char", block.listMarker}});
    } else if (!block.listMarker.isEmpty()) {
        bullet = xmlElement("a:buAutoNum",
                            {{"type", block.listMarker.endsWith(')') ? "arabicParenR" : "arabicPeriod"},
                             {"startAt", firstNumber}});
    }
    return xmlElement("a:pPr",
                      {{"marL", emuOf(depth * indent)},
                       {"lvl", std::max(0, depth - 1)},
                       {"indent", block.listMarker.isEmpty() ? 0 : -emuOf(indent)},
                       {"algn", block.kind == Kind::Equation ? "ctr" : "l"}},
                      {bullet});
}

} // namespace

int emuOf(double units) {
    return qRound(units * 9525);
}

int centipointsOf(int size) {
    return size * 3 / 4 * 100;
}

XmlElement solidFill(const char* colour) {
    return xmlParent("a:solidFill", {xmlElement("a:schemeClr", {{"val", colour}})});
}

XmlElement paragraphOf(const TextRuns& runs, RunStyle runStyle, XmlElement properties) {
    XmlElements parts{std::move(properties)};
    for (const TextRun& run : runs) {
        const XmlElement style = runStyleOf(run.face, runStyle);
        for (const QString& line : normalizeText(run.text).split('\n')) {
            parts.insert(parts.end(), {xmlParent("a:r", {style, {.name = "a:t", .text = line}}),
                                       xmlParent("a:br", {style})});
        }
        parts.pop_back();
    }
    return xmlParent("a:p", parts);
}

XmlElements paragraphsOf(const QString& text, int size) {
    return mapToList<XmlElements>(text.split('\n'),
                                  [&](const QString& line) { return paragraphOf({{line}}, {size}); });
}

XmlElements paragraphsOf(std::span<const TextBlock> blocks, int size) {
    double indent = 1.4 * size; // Longer numbers need more.
    for (const TextBlock& block : blocks) {
        indent = std::max(indent, (0.65 * countOf(block.listMarker) - 0.2) * size);
    }
    XmlElements paragraphs;
    std::vector<Range> numbers; // Those so far of the list that is open at each depth.
    for (TextBlock block : blocks) {
        const int number = block.listMarker.chopped(block.listMarker.isEmpty() ? 0 : 1).toInt();
        numbers.resize(block.listDepth + 1, {0, 0});
        Range& list = numbers.back();
        TextRuns runs = block.runs;
        const bool countsOn = list.high > 0 && number == list.high + 1;
        if (block.listMarker.size() > 1 && (number == list.low || number == 0)) {
            // PowerPoint would count on from the item above, and has no item 0, so this number becomes text.
            runs.insert(runs.begin(), {std::exchange(block.listMarker, {}) + ' '});
            list = {0, 0};
        } else {
            list = {countsOn ? list.low : number, number};
        }
        for (int line = 0; block.kind == Kind::Code && line + 1 < countOf(runs); ++line) {
            runs[line].text += '\n';
        }
        const bool standsOut = block.kind == Kind::Heading || block.kind == Kind::Equation;
        paragraphs.push_back(paragraphOf(
            runs, {block.kind == Kind::Code ? size * 4 / 5 : size, standsOut ? "accent1" : nullptr},
            layoutOf(block, indent, list.low)));
    }
    return paragraphs;
}

XmlElement ShapeTree::idAndName(const QString& name) const {
    return xmlElement("p:cNvPr", {{"id", countOf(shapes_) + 2}, {"name", name}});
}

void ShapeTree::addText(Placeholder slot, const std::optional<QRectF>& box, XmlElements paragraphs,
                        XmlElement style) {
    const XmlElement frame = xmlElement("a:bodyPr",
                                        {{"lIns", 0},
                                         {"tIns", 0},
                                         {"rIns", 0},
                                         {"bIns", 0},
                                         {"anchor", slot == Placeholder::Body ? "t" : "ctr"}},
                                        {xmlElement("a:normAutofit")});
    paragraphs.insert(paragraphs.begin(), {frame, xmlParent("a:lstStyle", {std::move(style)})});
    shapes_.push_back(xmlParent(
        "p:sp", {xmlParent("p:nvSpPr", {idAndName(nameOf(slot)),
                                        xmlParent("p:cNvSpPr", {xmlElement("a:spLocks", {{"noGrp", 1}})}),
                                        placeholderOf(slot)}),
                 geometryOf(box),
                 slot == Placeholder::SlideImage ? XmlElement() : xmlParent("p:txBody", paragraphs)}));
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
