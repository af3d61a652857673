#include "ui/export/office/animation.h"

namespace stepboard::office {
namespace {

XmlElement startsAfter(const char* delay) {
    return xmlParent("p:stCondLst", {xmlElement("p:cond", {{"delay", delay}})});
}

/// Returns a group of time nodes that run together.
XmlElement together(int id, const char* delay, XmlElements children, XmlAttributes attributes = {}) {
    attributes.insert(attributes.begin(), {{"id", id}, {"fill", "hold"}});
    return xmlParent("p:par",
                     {xmlElement("p:cTn", attributes,
                                 {startsAfter(delay), xmlParent("p:childTnLst", std::move(children))})});
}

XmlElement visibilityChange(int id, const Animation::Target& target, bool appears) {
    const XmlElement paragraph =
        target.paragraph
            ? xmlParent("p:txEl",
                        {xmlElement("p:pRg", {{"st", *target.paragraph}, {"end", *target.paragraph}})})
            : XmlElement();
    return xmlParent(
        "p:set",
        {xmlParent("p:cBhvr",
                   {xmlElement("p:cTn", {{"id", id}, {"dur", 1}, {"fill", "hold"}}, {startsAfter("0")}),
                    xmlParent("p:tgtEl", {xmlElement("p:spTgt", {{"spid", target.shape}}, {paragraph})}),
                    xmlParent("p:attrNameLst", {{.name = "p:attrName", .text = "style.visibility"}})}),
         xmlParent("p:to", {xmlElement("p:strVal", {{"val", appears ? "visible" : "hidden"}})})});
}

XmlElement slideCondition(const char* list, const char* event) {
    return xmlParent(list, {xmlElement("p:cond", {{"evt", event}, {"delay", 0}},
                                       {xmlParent("p:tgtEl", {xmlElement("p:sldTgt")})})});
}

} // namespace

void Animation::show(int click, Target target) {
    if (click > 0) {
        effectsByClick_[click].push_back({target, true});
    }
}

void Animation::hide(int click, Target target) {
    effectsByClick_[click].push_back({target, false});
}

XmlElement Animation::toXml() const {
    if (effectsByClick_.empty()) {
        return {};
    }
    int id = 2; // The root and the main sequence come first.
    XmlElements clicks;
    std::map<std::pair<int, int>, bool> builds; // By shape and group: whether it goes by paragraph.
    for (const auto& [click, effects] : effectsByClick_) {
        const int clickId = ++id;
        const int groupId = ++id;
        XmlElements nodes;
        for (const auto& [target, appears] : effects) {
            XmlAttributes preset{{"presetID", 1},
                                 {"presetClass", appears ? "entr" : "exit"},
                                 {"presetSubtype", 0},
                                 {"nodeType", nodes.empty() ? "clickEffect" : "withEffect"}};
            if (target.hasText) {
                const int group = !appears && builds.contains({target.shape, 0}) ? 1 : 0;
                preset.emplace_back("grpId", group);
                builds[{target.shape, group}] = target.paragraph.has_value();
            }
            nodes.push_back(together(id + 1, "0", {visibilityChange(id + 2, target, appears)}, preset));
            id += 2;
        }
        clicks.push_back(together(clickId, "indefinite", {together(groupId, "0", nodes)}));
    }
    XmlElements buildList;
    for (const auto& [key, isByParagraph] : builds) {
        XmlAttributes attributes{{"spid", key.first}, {"grpId", key.second}, {"animBg", 1}};
        if (isByParagraph) {
            attributes.back() = {"build", "p"};
            attributes.emplace_back("uiExpand", 1);
        }
        buildList.push_back(xmlElement("p:bldP", attributes));
    }
    const XmlElement sequence =
        xmlElement("p:seq", {{"concurrent", 1}, {"nextAc", "seek"}},
                   {xmlElement("p:cTn", {{"id", 2}, {"dur", "indefinite"}, {"nodeType", "mainSeq"}},
                               {xmlParent("p:childTnLst", clicks)}),
                    slideCondition("p:prevCondLst", "onPrev"), slideCondition("p:nextCondLst", "onNext")});
    const XmlElement root =
        xmlElement("p:cTn", {{"id", 1}, {"dur", "indefinite"}, {"restart", "never"}, {"nodeType", "tmRoot"}},
                   {xmlParent("p:childTnLst", {sequence})});
    return xmlParent("p:timing", {xmlParent("p:tnLst", {xmlParent("p:par", {root})}),
                                  buildList.empty() ? XmlElement() : xmlParent("p:bldLst", buildList)});
}

} // namespace stepboard::office
