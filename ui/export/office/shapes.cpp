#include "ui/export/office/shapes.h"

#include "ui/base/language.h"
#include "ui/base/text.h"

namespace stepboard::office {
namespace {

using Kind = Passage::Kind;

Element placeholderOf(Slot slot) {
    constexpr std::array types{"title", "body", "body", "body", "pic", "body", "sldImg"};
    const int index = static_cast<int>(slot);
    return group("p:nvPr", {tag("p:ph", {{"type", types[index]}, {"idx", index}})});
}

QString nameOf(Slot slot) {
    const std::array names{
        Text::tr("Title"),  Text::tr("Words"),   Text::tr("Answer"), Text::tr("A line above the figure"),
        Text::tr("Figure"), Text::tr("Caption"), Text::tr("Figure")};
    return names[static_cast<int>(slot)];
}

Element geometryOf(const std::optional<QRectF>& box) {
    if (!box) {
        return tag("p:spPr");
    }
    return group(
        "p:spPr",
        {group("a:xfrm", {tag("a:off", {{"x", emuOf(box->x())}, {"y", emuOf(box->y())}}),
                          tag("a:ext", {{"cx", emuOf(box->width())}, {"cy", emuOf(box->height())}})}),
         tag("a:prstGeom", {{"prst", "rect"}}, {tag("a:avLst")})});
}

Element runStyleOf(Face face, Lettering lettering) {
    Element style = tag("a:rPr", {{"lang", currentLanguage() == "ko" ? "ko-KR" : "en-US"}});
    if (lettering.size > 0) {
        style.attributes.emplace_back("sz", pointsOf(lettering.size));
    }
    if (face == Face::Bold) {
        style.attributes.emplace_back("b", 1);
    }
    style.children = {lettering.colour ? fillOf(lettering.colour) : Element(),
                      face == Face::Mono ? tag("a:latin", {{"typeface", "Consolas"}, {"pitchFamily", 49}})
                                         : Element()};
    return style;
}

/// PowerPoint counts on from `firstNumber` through a run of numbered paragraphs.
Element layoutOf(const Passage& passage, double indent, int firstNumber) {
    constexpr int deepest = 8;
    const int depth = std::min(passage.depth, deepest);
    Element bullet = tag("a:buNone");
    if (passage.marker == "•") {
        bullet = tag("a:buChar", {{"char", passage.marker}});
    } else if (!passage.marker.isEmpty()) {
        bullet = tag("a:buAutoNum", {{"type", passage.marker.endsWith(')') ? "arabicParenR" : "arabicPeriod"},
                                     {"startAt", firstNumber}});
    }
    return tag("a:pPr",
               {{"marL", emuOf(depth * indent)},
                {"lvl", std::max(0, depth - 1)},
                {"indent", passage.marker.isEmpty() ? 0 : -emuOf(indent)},
                {"algn", passage.kind == Kind::Equation ? "ctr" : "l"}},
               {bullet});
}

} // namespace

int emuOf(double units) {
    return qRound(units * 9525);
}

int pointsOf(int size) {
    return size * 3 / 4 * 100;
}

Element fillOf(const char* colour) {
    return group("a:solidFill", {tag("a:schemeClr", {{"val", colour}})});
}

Element paragraphOf(const TextRuns& runs, Lettering lettering, Element properties) {
    Elements parts{std::move(properties)};
    for (const TextRun& run : runs) {
        const Element style = runStyleOf(run.face, lettering);
        for (const QString& line : composed(run.text).split('\n')) {
            parts.insert(parts.end(),
                         {group("a:r", {style, {.name = "a:t", .text = line}}), group("a:br", {style})});
        }
        parts.pop_back();
    }
    return group("a:p", parts);
}

Elements paragraphsOf(const QString& text, int size) {
    return listOf<Elements>(text.split('\n'),
                            [&](const QString& line) { return paragraphOf({{line}}, {size}); });
}

Elements paragraphsOf(std::span<const Passage> passages, int size) {
    double indent = 1.4 * size; // Longer numbers need more.
    for (const Passage& passage : passages) {
        indent = std::max(indent, (0.65 * countOf(passage.marker) - 0.2) * size);
    }
    Elements paragraphs;
    std::vector<Range> numbers; // Those so far of the list that is open at each depth.
    for (Passage passage : passages) {
        const int number = passage.marker.chopped(passage.marker.isEmpty() ? 0 : 1).toInt();
        numbers.resize(passage.depth + 1, {0, 0});
        Range& list = numbers.back();
        TextRuns runs = passage.runs;
        const bool countsOn = list.high > 0 && number == list.high + 1;
        if (passage.marker.size() > 1 && (number == list.low || number == 0)) {
            // PowerPoint would count on from the item above, and has no item 0, so this number becomes text.
            runs.insert(runs.begin(), {std::exchange(passage.marker, {}) + ' '});
            list = {0, 0};
        } else {
            list = {countsOn ? list.low : number, number};
        }
        for (int line = 0; passage.kind == Kind::Code && line + 1 < countOf(runs); ++line) {
            runs[line].text += '\n';
        }
        const bool standsOut = passage.kind == Kind::Heading || passage.kind == Kind::Equation;
        paragraphs.push_back(paragraphOf(
            runs, {passage.kind == Kind::Code ? size * 4 / 5 : size, standsOut ? "accent1" : nullptr},
            layoutOf(passage, indent, list.low)));
    }
    return paragraphs;
}

Element Shapes::identity(const QString& name) const {
    return tag("p:cNvPr", {{"id", countOf(shapes_) + 2}, {"name", name}});
}

void Shapes::addText(Slot slot, const std::optional<QRectF>& box, Elements paragraphs, Element style) {
    const Element frame = tag(
        "a:bodyPr",
        {{"lIns", 0}, {"tIns", 0}, {"rIns", 0}, {"bIns", 0}, {"anchor", slot == Slot::Words ? "t" : "ctr"}},
        {tag("a:normAutofit")});
    paragraphs.insert(paragraphs.begin(), {frame, group("a:lstStyle", {std::move(style)})});
    shapes_.push_back(group(
        "p:sp",
        {group("p:nvSpPr", {identity(nameOf(slot)), group("p:cNvSpPr", {tag("a:spLocks", {{"noGrp", 1}})}),
                            placeholderOf(slot)}),
         geometryOf(box), slot == Slot::SlideImage ? Element() : group("p:txBody", paragraphs)}));
}

void Shapes::addPicture(const std::optional<Slot>& slot, const QRectF& box, const QString& link,
                        const QString& description) {
    Element described = identity(nameOf(Slot::Picture));
    described.attributes.emplace_back("descr", description);
    shapes_.push_back(group(
        "p:pic",
        {group("p:nvPicPr", {described, group("p:cNvPicPr", {tag("a:picLocks", {{"noChangeAspect", 1}})}),
                             slot ? placeholderOf(*slot) : tag("p:nvPr")}),
         group("p:blipFill", {tag("a:blip", {{"r:embed", link}}), group("a:stretch", {tag("a:fillRect")})}),
         geometryOf(box)}));
}

Element Shapes::tree() const {
    Elements all{
        group("p:nvGrpSpPr", {tag("p:cNvPr", {{"id", 1}, {"name", ""}}), tag("p:cNvGrpSpPr"), tag("p:nvPr")}),
        tag("p:grpSpPr")};
    all.insert(all.end(), shapes_.begin(), shapes_.end());
    return group("p:spTree", all);
}

} // namespace stepboard::office
