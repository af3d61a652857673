#include "ui/export/office/slide_writer.h"

#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/office/side_text_shapes.h"
#include "ui/scene/page.h"

namespace stepboard::office {
namespace {

/// Sharp on a screen 1,440 pixels high.
constexpr double pictureScale = 2;

const FormattedText* wordsOf(const Sheet& sheet) {
    const SideTextPtr& side = sheet.slideParts.pageText.sideText;
    return side ? side->text() : nullptr;
}

/// Returns the caption. The options of a question follow it, unless they stand beside the picture as a vote's
/// do.
QString captionWithOptions(const Sheet& sheet) {
    const SlideParts& parts = sheet.slideParts;
    const bool isVote = parts.pageText.sideText && parts.pageText.sideText->ballot();
    QString caption = parts.scene ? captionOf(*parts.scene, sheet.view) : QString();
    if (parts.question && !isVote && !parts.isRevealed) {
        for (int option = 0; option < countOf(parts.question->options); ++option) {
            caption += fill("  %1\u00A0%2", QString(QChar(u'①' + option)), parts.question->options[option]);
        }
    }
    return caption;
}

/// Returns whether an answer would take the place of its question, which the editor and a printout would then
/// never show.
bool coversItsQuestion(const Sheet& sheet) {
    return sheet.slideParts.isRevealed && sheet.slideParts.question && !wordsOf(sheet);
}

} // namespace

QString SlideXml::linkTo(const QImage& image) {
    return relationships.add("image", package.addPng(encodeImage(image)));
}

SlideWriter::SlideWriter(Package& package, const Sheets& sheets, const Sheet& first, double slideWidth)
    : sheets_(sheets), page_(0, 0, slideWidth, slideHeight), last_(first), xml_{package} {
    addLayers(first);
}

PageRegions SlideWriter::regionsOn(const Sheet& sheet) const {
    return regionsOf(sheet.slideParts.scene, sheet.slideParts.pageText, page_, sheet.view);
}

bool SlideWriter::add(const Sheet& sheet) {
    const PageRegions before = regionsOn(last_);
    const PageRegions after = regionsOn(sheet);
    // The steps of an input have no words to share, and stay slides that a teacher can pick from.
    const bool fits = sheet.slideParts.pageText.style != PageStyle::Plain && !coversItsQuestion(sheet) &&
                      sheet.slideParts.slideIndex == last_.slideParts.slideIndex &&
                      wordsOf(sheet) == wordsOf(last_) && before.sideText == after.sideText &&
                      before.picture.left() == after.picture.left() &&
                      before.picture.top() == after.picture.top();
    if (fits) {
        addLayers(sheet);
        last_ = sheet;
    }
    return fits;
}

void SlideWriter::addLayers(const Sheet& sheet) {
    sideTexts_.push_back(sheet.slideParts.pageText.sideText);
    const SlideContent content = slideContentOf(sheet);
    const PageRegions regions = regionsOn(sheet);
    if (content.isWholePage) {
        // It covers the title, which is still there for the outline and for screen readers.
        addPictureLayer(*content.picture, content.view, page_, content.description);
        return;
    }
    if (content.picture) {
        addPictureLayer(*content.picture, content.view, regions.picture, content.description);
    }
    for (const auto& [figure, area] : regions.panels) {
        addPictureLayer(*withPadding(figure), content.view, area + figurePadding,
                        textDrawnBy(*figure, content.view, area.size()));
    }
    if (!regions.note.isEmpty()) {
        addTextLayer(content.note, regions.note, {.leftInset = 16}, {metrics::answerSize, "l", "tx1"});
        addLayer({.box = {regions.note.topLeft(), QSizeF(4, regions.note.height())},
                  .shape = {.fill = "accent1"}});
    }
    addTextLayer(content.banner, regions.banner,
                 {.fill = "accent6", .radius = metrics::radius, .leftInset = 14},
                 {metrics::labelSize, "l", "tx1"});
    addTextLayer(content.answer, regions.badge, {.fill = "tx1", .radius = regions.badge.height() / 2},
                 {metrics::answerSize, "ctr", "bg1", FontFace::Bold});
    addTextLayer(captionWithOptions(sheet), regions.caption, {.fill = "bg1"},
                 {metrics::captionSize, "ctr", "tx1"});
}

/// Adds a layer at the current click, or keeps the same one from the click before.
void SlideWriter::addLayer(Layer layer) {
    layer.firstClick = layer.lastClick = countOf(sideTexts_) - 1;
    const auto same = std::ranges::find_if(layers_, [&](const Layer& other) {
        return other.lastClick == layer.firstClick - 1 && other.box == layer.box &&
               other.picture == layer.picture && other.text == layer.text;
    });
    if (same == layers_.end()) {
        layers_.push_back(std::move(layer));
    } else {
        same->lastClick = layer.lastClick;
    }
}

void SlideWriter::addPictureLayer(const Figure& figure, const ViewState& view, const QRectF& box,
                                  const QString& description) {
    const QImage image = sheets_.image(figure, view, box.size(), pictureScale);
    addLayer({.box = box, .text = description, .picture = xml_.package.addPng(encodeImage(image))});
}

void SlideWriter::addTextLayer(const QString& text, const QRectF& box, const ShapeStyle& shape,
                               PlainStyle type) {
    if (!text.isEmpty() && !box.isEmpty()) {
        type.size = sizeThatFits(text, {type.size, {}, type.face}, box.size() - QSizeF(shape.leftInset, 0));
        addLayer({box, text, shape, type});
    }
}

void SlideWriter::writeLayers() {
    std::optional<Placeholder> slot = Placeholder::Picture;
    for (const Layer& layer : layers_) {
        Animation::Target target{0, layer.picture.isEmpty()};
        if (target.hasText) {
            target.shape = xml_.shapes.addShape(layer.box, layer.shape,
                                                layer.text.isEmpty() ? XmlElements()
                                                                     : paragraphsOf(layer.text, layer.type));
        } else {
            target.shape = xml_.shapes.addPicture(std::exchange(slot, {}), layer.box,
                                                  xml_.relationships.add("image", layer.picture), layer.text);
        }
        xml_.animation.show(layer.firstClick, target);
        if (layer.lastClick + 1 < countOf(sideTexts_)) {
            xml_.animation.hide(layer.lastClick + 1, target);
        }
    }
}

SlideLayout SlideWriter::layout() const {
    const SlideContent content = slideContentOf(last_);
    if (content.isCover) {
        return content.picture ? SlideLayout::CoverAndPicture : SlideLayout::Cover;
    }
    if (!content.picture) {
        return SlideLayout::TextOnly;
    }
    return wordsOf(last_) && !content.isWholePage ? SlideLayout::TextAndPicture : SlideLayout::Picture;
}

void SlideWriter::finish(const QString& part) {
    const SlideContent content = slideContentOf(last_);
    const PageRegions regions = regionsOn(last_);
    const PageStyle style = last_.slideParts.pageText.style;
    xml_.relationships.add("slideLayout", layoutPartName(layout()));
    const bool hasTitle = !content.title.isEmpty() && !regions.title.isEmpty();
    if (hasTitle) {
        const Placeholder slot = content.isCover ? Placeholder::CoverTitle : Placeholder::Title;
        const int size =
            sizeThatFits(content.title, {titleFontSize(style), {}, FontFace::Bold}, regions.title.size());
        xml_.shapes.addText(slot, regions.title,
                            paragraphsOf(content.title, {size == defaultFontSize(slot) ? 0 : size}));
    }
    if (sideTexts_.back() && !content.isWholePage) {
        addSideText(xml_, sideTexts_, regions.sideText);
    }
    writeLayers();
    if (!last_.slideParts.speakerNotes.isEmpty()) {
        addNotes(part);
    }
    // The layout's own shapes are the accent below the title, and a cover's stripe.
    xml_.package.add(
        part, "slide",
        xmlElement("p:sld",
                   {{"showMasterSp", style != PageStyle::Plain && (hasTitle || content.isCover) ? 1 : 0}},
                   {xmlParent("p:cSld", {xml_.shapes.toXml()}), xml_.animation.toXml()}),
        xml_.relationships);
}

void SlideWriter::addNotes(const QString& slidePart) {
    const QString part = QString(slidePart).replace("slide", "notesSlide");
    ShapeTree shapes;
    shapes.addText(Placeholder::SlideImage, {}, {});
    shapes.addText(Placeholder::Body, {}, paragraphsOf(last_.slideParts.speakerNotes));
    Relationships relationships;
    relationships.add("notesMaster", notesMasterPart);
    relationships.add("slide", slidePart);
    xml_.package.add(part, "notesSlide", xmlParent("p:notes", {xmlParent("p:cSld", {shapes.toXml()})}),
                     relationships);
    xml_.relationships.add("notesSlide", part);
}

} // namespace stepboard::office
