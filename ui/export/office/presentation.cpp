#include "ui/export/office/presentation.h"

#include "ui/base/language.h"
#include "ui/export/office/slide_writer.h"

namespace stepboard::office {
namespace {

XmlElement sizeOf(const char* name, QSizeF size) {
    return xmlElement(name, {{"cx", emuOf(size.width())}, {"cy", emuOf(size.height())}});
}

} // namespace

void writePresentation(const Sheets& sheets, const Package::PartWriter& store, const Progress& progress) {
    constexpr int firstSlideId = 256;
    const LanguageScope scope(sheets.language);
    const double width =
        slideHeight * std::clamp(1.0 * sheets.size.width() / sheets.size.height(), 4.0 / 3, 16.0 / 9);
    Package package(store);
    addMasters(package, *sheets.theme, width);
    Relationships relationships;
    XmlElements slides;
    std::optional<SlideWriter> slide;
    const auto finishSlide = [&] {
        const QString part = QString("ppt/slides/slide%1.xml").arg(slides.size() + 1);
        slide->finish(part);
        slides.push_back(xmlElement(
            "p:sldId", {{"id", firstSlideId + countOf(slides)}, {"r:id", relationships.add("slide", part)}}));
    };
    for (int index = 0; index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        if (const Sheet sheet = sheets.at(index); !slide || !slide->add(sheet)) {
            if (slide) {
                finishSlide();
            }
            slide.emplace(package, sheets, sheet, width);
        }
    }
    finishSlide();
    const QString properties = "ppt/presProps.xml";
    package.add(properties, "presProps", xmlElement("p:presentationPr"));
    relationships.add("presProps", properties);
    relationships.add("theme", "ppt/theme/theme1.xml");
    const XmlElement root = xmlParent(
        "p:presentation",
        {xmlParent(
             "p:sldMasterIdLst",
             {xmlElement("p:sldMasterId", {{"id", firstMasterId},
                                           {"r:id", relationships.add("slideMaster", slideMasterPart)}})}),
         xmlParent(
             "p:notesMasterIdLst",
             {xmlElement("p:notesMasterId", {{"r:id", relationships.add("notesMaster", notesMasterPart)}})}),
         xmlParent("p:sldIdLst", slides), sizeOf("p:sldSz", {width, slideHeight}),
         sizeOf("p:notesSz", notesPageSize)});
    const QString mainPart = "ppt/presentation.xml";
    package.add(mainPart, "presentation.main", root, relationships);
    package.finish(mainPart, sheets.title);
}

} // namespace stepboard::office
