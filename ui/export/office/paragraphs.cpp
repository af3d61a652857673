#include "ui/export/office/paragraphs.h"

#include "ui/base/language.h"
#include "ui/base/text.h"

namespace stepboard::office {
namespace {

using Kind = TextBlock::Kind;

/// A font size, and a colour as a name for `solidFill`. A size of 0, or a null colour, is inherited.
struct RunStyle {
    int size = 0;
    const char* colour = nullptr;
};

XmlElement runPropertiesOf(const TextRun& run, RunStyle style, Relationships& links) {
    XmlElement properties = xmlElement("a:rPr", {{"lang", currentLanguage() == "ko" ? "ko-KR" : "en-US"}});
    const auto setIf = [&](bool applies, const char* name, int value) {
        if (applies) {
            properties.attributes.emplace_back(name, value);
        }
    };
    setIf(style.size > 0, "sz", centipointsOf(style.size));
    setIf(run.face == FontFace::Bold || run.face == FontFace::BoldItalic, "b", 1);
    setIf(run.face == FontFace::Italic || run.face == FontFace::BoldItalic, "i", 1);
    setIf(run.script != Script::Normal, "baseline", run.script == Script::Raised ? 30'000 : -25'000);
    const char* colour = std::array{style.colour, "accent1", "accent2", "tx2"}[static_cast<int>(run.token)];
    properties.children = {
        colour ? solidFill(colour) : XmlElement(),
        run.face == FontFace::Mono ? xmlElement("a:latin", {{"typeface", "Consolas"}, {"pitchFamily", 49}})
                                   : XmlElement(),
        run.link.isEmpty() ? XmlElement() : xmlElement("a:hlinkClick", {{"r:id", links.addLink(run.link)}})};
    return properties;
}

/// Returns one paragraph. `properties` is its `a:pPr` element, if it has one.
XmlElement paragraphOf(const TextRuns& runs, RunStyle style, XmlElement properties, Relationships& links) {
    XmlElements parts{std::move(properties)};
    for (const TextRun& run : runs) {
        const XmlElement look = runPropertiesOf(run, style, links);
        for (const QString& line : normalizeText(run.text).split('\n')) {
            parts.insert(parts.end(), {xmlParent("a:r", {look, {.name = "a:t", .text = line}}),
                                       xmlParent("a:br", {look})});
        }
        parts.pop_back();
    }
    return xmlParent("a:p", parts);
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
                      {xmlParent("a:spcBef", {xmlElement("a:spcPct", {{"val", 45'000}})}),
                       xmlParent("a:buClr", {xmlElement("a:schemeClr", {{"val", "accent1"}})}), bullet});
}

XmlElement cellOf(const TextRuns& runs, Qt::Alignment alignment, bool isHeader, int size,
                  Relationships& links) {
    const char* unlessLeft = alignment == Qt::AlignRight ? "r" : "ctr";
    // An empty cell would take PowerPoint's own font size, and make its row higher.
    const XmlElement text =
        paragraphOf(runs.empty() ? TextRuns{{" "}} : runs, {size, "tx1"},
                    xmlElement("a:pPr", {{"algn", alignment == Qt::AlignLeft ? "l" : unlessLeft}}), links);
    XmlElements look;
    for (const char* side : {"a:lnL", "a:lnR", "a:lnT", "a:lnB"}) {
        look.push_back(xmlElement(side, {{"w", emuOf(1)}}, {solidFill("tx2")}));
    }
    look.push_back(solidFill(isHeader ? "bg2" : "bg1"));
    const int margin = emuOf(size * 0.35);
    return xmlParent("a:tc",
                     {xmlParent("a:txBody", {xmlElement("a:bodyPr"), text}),
                      xmlElement("a:tcPr", {{"marL", margin}, {"marR", margin}, {"anchor", "ctr"}}, look)});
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

XmlElements paragraphsOf(const QString& text, int size) {
    Relationships noLinks;
    return mapToList<XmlElements>(
        text.split('\n'), [&](const QString& line) { return paragraphOf({{line}}, {size}, {}, noLinks); });
}

XmlElements paragraphsOf(std::span<const TextBlock> blocks, int size, Relationships& links) {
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
        const bool standsOut = block.kind == Kind::Heading || block.kind == Kind::Equation;
        paragraphs.push_back(paragraphOf(
            runs, {block.kind == Kind::Code ? size * 4 / 5 : size, standsOut ? "accent1" : nullptr},
            layoutOf(block, indent, list.low), links));
    }
    return paragraphs;
}

XmlElement tableOf(const TextTable& table, const TableLayout& layout, int size, Relationships& links) {
    const auto columns = mapToList<XmlElements>(layout.columnWidths, [](double width) {
        return xmlElement("a:gridCol", {{"w", emuOf(width)}});
    });
    XmlElements parts{xmlElement("a:tblPr", {{"firstRow", 1}}), xmlParent("a:tblGrid", columns)};
    for (int row = 0; row < countOf(table.rows); ++row) {
        XmlElements cells;
        for (int column = 0; column < countOf(columns); ++column) {
            cells.push_back(cellOf(table.rows[row][column], table.alignments[column], row == 0, size, links));
        }
        parts.push_back(xmlElement("a:tr", {{"h", emuOf(layout.rowHeights[row])}}, cells));
    }
    return xmlParent("a:tbl", parts);
}

} // namespace stepboard::office
