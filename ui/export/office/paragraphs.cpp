#include "ui/export/office/paragraphs.h"

#include "ui/base/language.h"
#include "ui/base/text.h"

#include <QRegularExpression>

namespace stepboard::office {
namespace {

using Kind = TextBlock::Kind;

/// A font size, and a colour as a name for `solidFill`. A size of 0, or a null colour, is inherited.
struct RunStyle {
    int size = 0;
    const char* colour = nullptr;
    const char* codeColour = "accent1"; ///< For monospaced text that is no keyword, literal or comment.
};

XmlElement runPropertiesOf(const TextRun& run, RunStyle style, Relationships& links) {
    XmlElement properties = xmlElement("a:rPr", {{"lang", currentLanguage() == "ko" ? "ko-KR" : "en-US"}});
    const auto setIf = [&](bool applies, const char* name, int value) {
        if (applies) {
            properties.attributes.emplace_back(name, value);
        }
    };
    setIf(style.size > 0, "sz", centipointsOf(style.size, run));
    setIf(run.face == FontFace::Bold || run.face == FontFace::BoldItalic, "b", 1);
    setIf(run.face == FontFace::Italic || run.face == FontFace::BoldItalic, "i", 1);
    setIf(run.script != Script::Normal, "baseline", run.script == Script::Raised ? 30'000 : -25'000);
    const char* plain = run.face == FontFace::Mono ? style.codeColour : style.colour;
    const char* colour = std::array{plain, "accent1", "accent2", "tx2"}[static_cast<int>(run.token)];
    // Outside a placeholder, LibreOffice gives a run with no font its own default, or that of the run before.
    const auto themeFont = [&](const char* script, const char* name) {
        return colour ? xmlElement(script, {{"typeface", name}}) : XmlElement();
    };
    properties.children = {
        colour ? solidFill(colour) : XmlElement(),
        run.face == FontFace::Mono ? xmlElement("a:latin", {{"typeface", "Consolas"}, {"pitchFamily", 49}})
                                   : themeFont("a:latin", "+mn-lt"),
        themeFont("a:ea", "+mn-ea"),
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

/// `offset` is its indent, and the space above it. PowerPoint counts on from `firstNumber` through a run of
/// numbered paragraphs.
XmlElement layoutOf(const TextBlock& block, const PlacedBlock& placed, QPointF offset, int firstNumber) {
    const auto points = [](const char* name, double units) {
        return xmlParent(name, {xmlElement("a:spcPts", {{"val", qRound(75 * units)}})});
    };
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
                      {{"marL", emuOf(offset.x())},
                       {"lvl", std::max(0, depth - 1)},
                       {"indent", block.listMarker.isEmpty() ? 0 : -emuOf(markerWidth(block, placed.size))},
                       {"algn", block.kind == Kind::Equation ? "ctr" : "l"}},
                      {points("a:lnSpc", placed.size * metrics::lineHeight), points("a:spcBef", offset.y()),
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
        look.push_back(xmlElement(side, {{"w", emuOf(1)}}, {solidFill("accent5")}));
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

int centipointsOf(int size, const TextRun& run) {
    static const QRegularExpression hangul(R"(\p{Hangul})");
    // Ours is as wide as Arial, but narrower than Malgun Gothic, and than Consolas or what stands in for it.
    const double plain = currentLanguage() == "ko" || run.text.contains(hangul) ? 0.92 : 1;
    const double share = run.face == FontFace::Mono ? 0.83 : plain;
    return std::max(2, qRound(size * 0.75 * share * 2)) * 50; // In half points.
}

XmlElement solidFill(const char* colour) {
    return xmlParent("a:solidFill", {xmlElement("a:schemeClr", {{"val", colour}})});
}

XmlElements paragraphsOf(const QString& text, const PlainStyle& style) {
    Relationships noLinks;
    const XmlElement layout =
        style.alignment ? xmlElement("a:pPr", {{"algn", style.alignment}}) : XmlElement();
    return mapToList<XmlElements>(text.split('\n'), [&](const QString& line) {
        return paragraphOf({{line, style.face}}, {style.size, style.colour}, layout, noLinks);
    });
}

int sizeThatFits(const QString& text, TextStyle style, QSizeF area) {
    constexpr int maxLines = 20;
    while (style.size > metrics::minFontSize &&
           countOf(wrapText(text, style, area.width(), maxLines)) * style.size * metrics::lineHeight >
               area.height() + 1) {
        --style.size;
    }
    return style.size;
}

XmlElements paragraphsOf(std::span<const TextBlock> blocks, std::span<const PlacedBlock> placed, double left,
                         Relationships& links) {
    XmlElements paragraphs;
    std::vector<Range> numbers; // Those so far of the list that is open at each depth.
    for (int index = 0; index < countOf(blocks); ++index) {
        TextBlock block = blocks[index];
        const QRectF rect = placed[index].rect;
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
        const QPointF offset(rect.left() - left,
                             index > 0 ? rect.top() - placed[index - 1].rect.bottom() : 0);
        const RunStyle style{placed[index].size, block.kind == Kind::Heading ? "accent1" : "tx1",
                             block.kind == Kind::Code ? "tx1" : "accent1"};
        paragraphs.push_back(
            paragraphOf(runs, style, layoutOf(block, placed[index], offset, list.low), links));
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
