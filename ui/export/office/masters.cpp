#include "ui/export/office/masters.h"

#include "ui/base/text.h"
#include "ui/scene/page_title.h"

namespace stepboard::office {
namespace {

constexpr std::array accents{"accent1", "accent2", "accent3", "accent4",
                             "accent5", "accent6", "hlink",   "folHlink"};

XmlElement themeOf(const Theme& theme) {
    XmlElements colours;
    for (const auto& [name, colour] : {std::pair("a:dk1", theme.foreground),
                                       {"a:lt1", theme.background},
                                       {"a:dk2", theme.muted},
                                       {"a:lt2", theme.panel},
                                       {"a:accent1", theme.blue.strong},
                                       {"a:accent2", theme.orange.strong},
                                       {"a:accent3", theme.green.full},
                                       {"a:accent4", theme.red.strong},
                                       {"a:accent5", theme.blue.soft},
                                       {"a:accent6", theme.highlight},
                                       {"a:hlink", theme.blue.strong},
                                       {"a:folHlink", theme.muted}}) {
        colours.push_back(
            xmlParent(name, {xmlElement("a:srgbClr", {{"val", colour.name().mid(1).toUpper()}})}));
    }
    // Every Korean Windows has these, and other systems have a font as wide as Arial.
    const XmlElements fonts{xmlElement("a:latin", {{"typeface", "Arial"}}),
                            xmlElement("a:ea", {{"typeface", "Malgun Gothic"}}),
                            xmlElement("a:cs", {{"typeface", ""}})};
    const XmlAttributes named{{"name", "Stepboard"}};
    // Each list must have three styles, from subtle to intense.
    const XmlElement styles =
        xmlElement("a:fmtScheme", named,
                   {xmlParent("a:fillStyleLst", XmlElements(3, solidFill("phClr"))),
                    xmlParent("a:lnStyleLst",
                              XmlElements(3, xmlElement("a:ln", {{"w", emuOf(1)}}, {solidFill("phClr")}))),
                    xmlParent("a:effectStyleLst",
                              XmlElements(3, xmlParent("a:effectStyle", {xmlElement("a:effectLst")}))),
                    xmlParent("a:bgFillStyleLst", XmlElements(3, solidFill("phClr")))});
    return xmlElement("a:theme", named,
                      {xmlParent("a:themeElements", {xmlElement("a:clrScheme", named, colours),
                                                     xmlElement("a:fontScheme", named,
                                                                {xmlParent("a:majorFont", fonts),
                                                                 xmlParent("a:minorFont", fonts)}),
                                                     styles})});
}

XmlElement colourMap() {
    XmlAttributes pairs{{"bg1", "lt1"}, {"tx1", "dk1"}, {"bg2", "lt2"}, {"tx2", "dk2"}};
    for (const char* accent : accents) {
        pairs.emplace_back(accent, accent);
    }
    return xmlElement("p:clrMap", pairs);
}

XmlElement styleOf(Placeholder slot, const char* level = "a:lvl1pPr") {
    constexpr std::array alignments{"l", "l", "ctr", "ctr", "l", "l"};
    const bool isTitle = slot == Placeholder::Title || slot == Placeholder::CoverTitle;
    const QString font = isTitle ? "+mj" : "+mn";
    return xmlElement(
        level, {{"algn", alignments[static_cast<int>(slot)]}, {"latinLnBrk", 0}},
        {xmlParent("a:spcBef", {xmlElement("a:spcPct", {{"val", slot == Placeholder::Body ? 45'000 : 0}})}),
         xmlParent("a:buClr", {xmlElement("a:schemeClr", {{"val", "accent1"}})}), xmlElement("a:buNone"),
         xmlElement("a:defRPr", {{"sz", centipointsOf(defaultFontSize(slot))}, {"b", isTitle ? 1 : 0}},
                    {solidFill("tx1"), xmlElement("a:latin", {{"typeface", font + "-lt"}}),
                     xmlElement("a:ea", {{"typeface", font + "-ea"}})})});
}

XmlElement treeOf(const std::map<Placeholder, QRectF>& places, bool isStyled) {
    ShapeTree shapes;
    for (const auto& [slot, box] : places) {
        shapes.addText(slot, box, {xmlElement("a:p")}, isStyled ? styleOf(slot) : XmlElement());
        if (isStyled && slot == Placeholder::Title) {
            shapes.addShape(accentBelow(box, PageStyle::Slide), {"accent3"});
        } else if (slot == Placeholder::CoverTitle) {
            shapes.addShape(accentBelow(box, PageStyle::Cover), {"accent3"});
            shapes.addShape({0, 0, coverStripeWidth, slideHeight}, {"accent1"});
        }
    }
    return shapes.toXml();
}

std::map<Placeholder, QRectF> coverPlaceholders(const QRectF& slide, bool hasPicture) {
    std::map<Placeholder, QRectF> places;
    QRectF rest = withinMargins(slide, PageStyle::Cover);
    if (hasPicture) {
        places[Placeholder::Picture] = slide.adjusted(slide.width() * 0.53, 64, -52, -64);
        rest.setRight(places[Placeholder::Picture].left() - metrics::pageMargin);
    }
    places[Placeholder::CoverTitle] = takeTitle(rest, PageStyle::Cover);
    places[Placeholder::Body] = rest.adjusted(0, 24, 0, -metrics::pageMargin);
    return places;
}

Relationships linksToTheme(Package& package, const Theme& theme, int number) {
    const QString part = QString("ppt/theme/theme%1.xml").arg(number);
    package.add(part, "theme", themeOf(theme));
    Relationships relationships;
    relationships.add("theme", part);
    return relationships;
}

} // namespace

QString layoutPartName(SlideLayout layout) {
    return QString("ppt/slideLayouts/slideLayout%1.xml").arg(static_cast<int>(layout) + 1);
}

std::map<Placeholder, QRectF> placeholderRects(SlideLayout layout, double slideWidth) {
    const QRectF slide(0, 0, slideWidth, slideHeight);
    if (layout >= SlideLayout::Cover) {
        return coverPlaceholders(slide, layout == SlideLayout::CoverAndPicture);
    }
    QRectF rest = withinMargins(slide, PageStyle::Slide);
    const QRectF title = takeTitle(rest, PageStyle::Slide);
    rest.setBottom(638);
    std::map<Placeholder, QRectF> places{{Placeholder::Title, title}};
    const QRectF body = rest.adjusted(0, 24, 0, 0);
    if (layout == SlideLayout::TextOnly) {
        places[Placeholder::Body] = body;
        return places;
    }
    if (layout == SlideLayout::TextAndPicture) {
        places[Placeholder::Body] = body.adjusted(0, 0, -0.57 * body.width(), 0);
        rest.setLeft(places[Placeholder::Body].right() + metrics::pageMargin);
    }
    places[Placeholder::Picture] = rest;
    return places;
}

int defaultFontSize(Placeholder slot) {
    const std::array sizes{titleFontSize(PageStyle::Slide), 28, 20, 20, titleFontSize(PageStyle::Cover)};
    return sizes[static_cast<int>(slot)];
}

void addMasters(Package& package, const Theme& theme, double slideWidth) {
    Relationships relationships = linksToTheme(package, theme, 1);
    Relationships toMaster;
    toMaster.add("slideMaster", slideMasterPart);
    XmlElements layouts;
    for (const auto& [layout, name] : {std::pair(SlideLayout::Picture, Text::tr("Figure")),
                                       {SlideLayout::TextAndPicture, Text::tr("Text and figure")},
                                       {SlideLayout::TextOnly, Text::tr("Text")},
                                       {SlideLayout::Cover, Text::tr("Cover")},
                                       {SlideLayout::CoverAndPicture, Text::tr("Cover and figure")}}) {
        package.add(layoutPartName(layout), "slideLayout",
                    xmlElement("p:sldLayout", {{"preserve", 1}},
                               {xmlElement("p:cSld", {{"name", name}},
                                           {treeOf(placeholderRects(layout, slideWidth), true)})}),
                    toMaster);
        layouts.push_back(xmlElement("p:sldLayoutId",
                                     {{"id", firstMasterId + 1 + countOf(layouts)},
                                      {"r:id", relationships.add("slideLayout", layoutPartName(layout))}}));
    }
    const std::map<Placeholder, QRectF> places = placeholderRects(SlideLayout::TextOnly, slideWidth);
    XmlElements levels;
    for (const char* level : {"a:lvl1pPr", "a:lvl2pPr", "a:lvl3pPr", "a:lvl4pPr", "a:lvl5pPr"}) {
        levels.push_back(styleOf(Placeholder::Body, level));
    }
    const XmlElement paper =
        xmlParent("p:bg", {xmlParent("p:bgPr", {solidFill("bg1"), xmlElement("a:effectLst")})});
    package.add(
        slideMasterPart, "slideMaster",
        xmlParent("p:sldMaster",
                  {xmlParent("p:cSld", {paper, treeOf(places, false)}), colourMap(),
                   xmlParent("p:sldLayoutIdLst", layouts),
                   xmlParent("p:txStyles", {xmlParent("p:titleStyle", {styleOf(Placeholder::Title)}),
                                            xmlParent("p:bodyStyle", levels), xmlElement("p:otherStyle")})}),
        relationships);

    const XmlElement notes = treeOf({{Placeholder::SlideImage, {72, 72, 576, 576 * slideHeight / slideWidth}},
                                     {Placeholder::Body, {72, 530, 576, 360}}},
                                    false);
    package.add(notesMasterPart, "notesMaster",
                xmlParent("p:notesMaster", {xmlParent("p:cSld", {notes}), colourMap(),
                                            xmlParent("p:notesStyle", {styleOf(Placeholder::SlideImage)})}),
                linksToTheme(package, lightTheme(), 2));
}

} // namespace stepboard::office
