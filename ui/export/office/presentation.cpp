#include "ui/export/office/presentation.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/office/masters.h"
#include "ui/export/slide_content.h"

namespace stepboard::office {
namespace {

using Kind = TextBlock::Kind;

/// Sharp on a screen 1,440 pixels high.
constexpr double pictureScale = 2;
/// The reader's font may be wider than ours.
constexpr double fontSafetyFactor = 0.94;

int sizeThatFits(const QString& text, Placeholder slot, QSizeF area) {
    constexpr int maxLines = 20;
    int size = defaultFontSize(slot);
    while (size > metrics::minFontSize &&
           countOf(wrapText(text, {size, {}, FontFace::Bold}, area.width() * fontSafetyFactor, maxLines)) *
                   size * metrics::lineHeight >
               area.height()) {
        --size;
    }
    return size;
}

std::vector<TextBlock> optionBlocksOf(const std::optional<Ballot>& ballot) {
    std::vector<TextBlock> options;
    for (int index = 0; ballot && index < countOf(ballot->options); ++index) {
        const bool isRight = ballot->isRevealed && std::ranges::count(ballot->correctOptions, index) > 0;
        const TextRun label = isRight ? TextRun{ballot->options[index] + " ○", FontFace::Bold}
                                      : TextRun{ballot->options[index]};
        options.push_back({.runs = {label}, .listDepth = 1, .listMarker = fill("%1)", index + 1)});
    }
    return options;
}

class SlideWriter {
public:
    SlideWriter(Package& package, const Sheets& sheets, const Sheet& sheet, double slideWidth)
        : package_(package), sheets_(sheets), sheet_(sheet), content_(slideContentOf(sheet)),
          slide_(0, 0, slideWidth, slideHeight), placeholders_(placeholderRects(layout(), slideWidth)) {}

    void addAs(const QString& part) {
        relationships_.add("slideLayout", layoutPartName(layout()));
        addLine(content_.isCover ? Placeholder::CoverTitle : Placeholder::Title, content_.title);
        if (content_.isWholePage) {
            // It covers the title, which is still there for the outline and for screen readers.
            addFigure(slide_);
        } else {
            addContent();
        }
        if (!sheet_.slideParts.speakerNotes.isEmpty()) {
            addNotes(part);
        }
        package_.add(part, "slide", xmlParent("p:sld", {xmlParent("p:cSld", {shapes_.toXml()})}),
                     relationships_);
    }

private:
    SlideLayout layout() const {
        if (content_.isCover) {
            return content_.picture ? SlideLayout::CoverAndPicture : SlideLayout::Cover;
        }
        if (!content_.picture) {
            return SlideLayout::TextOnly;
        }
        const bool hasText = !content_.textBlocks.empty() || content_.ballot;
        return hasText && !content_.isWholePage ? SlideLayout::TextAndPicture : SlideLayout::Picture;
    }

    void addContent() {
        addLine(Placeholder::Answer, content_.answer);
        const QRectF panels = takePanels();
        if (layout() != SlideLayout::Picture) {
            addBodyText();
        }
        if (content_.picture) {
            QRectF box = placeholders_[Placeholder::Picture];
            box.setTop(addLine(Placeholder::Note, content_.notes.join('\n'))
                           ? placeholders_[Placeholder::Note].bottom()
                           : box.top());
            addFigure(box);
        }
        if (content_.panels) {
            addPicture({}, panels,
                       sheets_.image(*content_.panels, content_.view, content_.panelsSize, pictureScale),
                       content_.panelsDescription);
        }
        addLine(Placeholder::Caption, content_.caption);
    }

    void addFigure(const QRectF& box) {
        addPicture(Placeholder::Picture, box,
                   sheets_.image(*content_.picture, content_.view, box.size(), pictureScale),
                   content_.description);
    }

    bool addLine(Placeholder slot, const QString& text) {
        if (!text.isEmpty()) {
            const int size = sizeThatFits(text, slot, placeholders_[slot].size());
            shapes_.addText(slot, placeholders_[slot],
                            paragraphsOf(text, size < defaultFontSize(slot) ? size : 0));
        }
        return !text.isEmpty();
    }

    void addPicture(const std::optional<Placeholder>& slot, const QRectF& box, const QImage& image,
                    const QString& description) {
        shapes_.addPicture(slot, box, relationships_.add("image", package_.addPng(encodeImage(image))),
                           description);
    }

    /// Reserves the area of the code panels: below the text, or else at the right of the picture.
    QRectF takePanels() {
        if (!content_.panels) {
            return {};
        }
        if (layout() == SlideLayout::Picture) {
            QRectF& picture = placeholders_[Placeholder::Picture];
            picture.setWidth(picture.width() - content_.panelsSize.width() - metrics::gap);
            placeholders_[Placeholder::Note].setWidth(picture.width());
            return {picture.topRight() + QPointF(metrics::gap, 0), content_.panelsSize};
        }
        QRectF& text = placeholders_[Placeholder::Body];
        const QSizeF size =
            content_.panelsSize * std::min(1.0, text.height() * 0.65 / content_.panelsSize.height());
        text.setHeight(text.height() - size.height() - metrics::gap);
        return {text.bottomLeft() + QPointF(0, metrics::gap), size};
    }

    /// Adds the visible text. Hidden items are laid out too, so that revealing one moves no other.
    void addBodyText() {
        const SideTextPtr& sideText = sheet_.slideParts.pageText.sideText;
        const FormattedText* text = sideText ? sideText->text() : nullptr;
        std::vector<TextBlock> all = text ? text->blocks() : std::vector<TextBlock>();
        const Range hidden{countOf(content_.textBlocks), countOf(all) - 1};
        std::ranges::move(optionBlocksOf(content_.ballot), std::back_inserter(all));
        const QRectF body = placeholders_[Placeholder::Body];
        const TextLayout placed = layOutText(all, body.size() * fontSafetyFactor,
                                             text ? text->largestSize() : FormattedText::usualLargestSize);
        // A picture or a table is a shape of its own, and the words between two of them share one.
        std::vector<TextBlock> words;
        QRectF wordsBox;
        for (int index = 0; index < countOf(placed.blocks); ++index) {
            const QRectF rect = placed.blocks[index].rect;
            const QRectF box(body.topLeft() + rect.topLeft() / fontSafetyFactor,
                             rect.size() / fontSafetyFactor);
            if (all[index].kind == Kind::Picture || all[index].kind == Kind::Table) {
                addWords(std::exchange(words, {}), std::exchange(wordsBox, {}), placed.size);
                if (!hidden.contains(index)) {
                    addPictureOrTable(all[index], placed.blocks[index], box);
                }
            } else {
                wordsBox |= box.adjusted(all[index].listDepth > 0 ? -markerWidth(all[index], placed.size) : 0,
                                         0, 0, 0);
                words.insert(words.end(), hidden.contains(index) ? 0 : 1, all[index]);
            }
        }
        wordsBox.setBottom(body.bottom());
        addWords(words, wordsBox, placed.size);
    }

    void addWords(const std::vector<TextBlock>& words, const QRectF& box, int size) {
        if (words.empty()) {
            return;
        }
        if (std::exchange(hasBody_, true)) {
            shapes_.addTextBox(box, paragraphsOf(words, size, relationships_));
        } else {
            shapes_.addText(Placeholder::Body, box, paragraphsOf(words, size, relationships_));
        }
    }

    void addPictureOrTable(const TextBlock& block, const PlacedBlock& placed, const QRectF& box) {
        if (block.kind == Kind::Table) {
            shapes_.addTable({box.topLeft(), placed.rect.size()},
                             tableOf(block.table, placed.table, placed.size, relationships_));
            return;
        }
        const QSize pixels =
            (box.size() * pictureScale).toSize().boundedTo(block.image.size()).expandedTo({1, 1});
        addPicture({}, box, block.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                   block.description);
    }

    void addNotes(const QString& slidePart) {
        const QString part = QString(slidePart).replace("slide", "notesSlide");
        ShapeTree shapes;
        shapes.addText(Placeholder::SlideImage, {}, {});
        shapes.addText(Placeholder::Body, {}, paragraphsOf(sheet_.slideParts.speakerNotes));
        Relationships relationships;
        relationships.add("notesMaster", notesMasterPart);
        relationships.add("slide", slidePart);
        package_.add(part, "notesSlide", xmlParent("p:notes", {xmlParent("p:cSld", {shapes.toXml()})}),
                     relationships);
        relationships_.add("notesSlide", part);
    }

    Package& package_;
    const Sheets& sheets_;
    const Sheet& sheet_;
    SlideContent content_;
    QRectF slide_;
    std::map<Placeholder, QRectF> placeholders_;
    ShapeTree shapes_;
    Relationships relationships_;
    bool hasBody_ = false; ///< Whether the placeholder for the text is filled.
};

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
    for (int index = 0; index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        const QString part = QString("ppt/slides/slide%1.xml").arg(index + 1);
        SlideWriter(package, sheets, sheets.at(index), width).addAs(part);
        slides.push_back(xmlElement(
            "p:sldId", {{"id", firstSlideId + index}, {"r:id", relationships.add("slide", part)}}));
    }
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
