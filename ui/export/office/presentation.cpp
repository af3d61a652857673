#include "ui/export/office/presentation.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/office/masters.h"
#include "ui/export/pieces.h"

namespace stepboard::office {
namespace {

using Kind = Passage::Kind;

/// Sharp on a screen 1,440 pixels high.
constexpr double pictureScale = 2;
/// The reader's font may be wider than ours.
constexpr double caution = 0.94;

int sizeThatFits(const QString& text, Slot slot, QSizeF room) {
    constexpr int mostLines = 20;
    int size = usualSizeIn(slot);
    while (size > metrics::smallest &&
           countOf(wrapped(text, {size, {}, Face::Bold}, room.width() * caution, mostLines)) * size *
                   metrics::lineHeight >
               room.height()) {
        --size;
    }
    return size;
}

std::vector<Passage> passagesOf(const std::optional<Ballot>& ballot) {
    std::vector<Passage> options;
    for (int index = 0; ballot && index < countOf(ballot->options); ++index) {
        options.push_back({.runs = {{ballot->options[index]}}, .depth = 1, .marker = fill("%1)", index + 1)});
    }
    return options;
}

class SlideMaker {
public:
    SlideMaker(Package& package, const Sheets& sheets, const Sheet& sheet, double slideWidth)
        : package_(package), sheets_(sheets), sheet_(sheet), pieces_(piecesOf(sheet)),
          slide_(0, 0, slideWidth, slideHeight), places_(placesIn(layout(), slideWidth)) {}

    void addAs(const QString& part) {
        links_.add("slideLayout", partOf(layout()));
        addLine(Slot::Title, pieces_.title);
        if (pieces_.isWholePage) {
            // It covers the title, which is still there for the outline and for screen readers.
            addFigure(slide_);
        } else {
            addContent();
        }
        if (!sheet_.makings.speakerNotes.isEmpty()) {
            addNotes(part);
        }
        package_.add(part, "slide", group("p:sld", {group("p:cSld", {shapes_.tree()})}), links_);
    }

private:
    Layout layout() const {
        if (!pieces_.picture) {
            return Layout::Words;
        }
        const bool hasText = !pieces_.words.empty() || pieces_.ballot;
        return hasText && !pieces_.isWholePage ? Layout::WordsAndPicture : Layout::Picture;
    }

    void addContent() {
        addLine(Slot::Answer, pieces_.answer);
        const QRectF panels = takePanels();
        if (layout() != Layout::Picture) {
            addWords();
        }
        if (pieces_.picture) {
            QRectF box = places_[Slot::Picture];
            box.setTop(addLine(Slot::Remarks, pieces_.notes.join('\n')) ? places_[Slot::Remarks].bottom()
                                                                        : box.top());
            addFigure(box);
        }
        if (pieces_.panels) {
            addPicture({}, panels,
                       sheets_.image(*pieces_.panels, pieces_.view, pieces_.panelsSize, pictureScale),
                       pieces_.panelsDescription);
        }
        addLine(Slot::Caption, pieces_.caption);
    }

    void addFigure(const QRectF& box) {
        addPicture(Slot::Picture, box,
                   sheets_.image(*pieces_.picture, pieces_.view, box.size(), pictureScale),
                   pieces_.description);
    }

    bool addLine(Slot slot, const QString& text) {
        if (!text.isEmpty()) {
            const int size = sizeThatFits(text, slot, places_[slot].size());
            shapes_.addText(slot, places_[slot], paragraphsOf(text, size < usualSizeIn(slot) ? size : 0));
        }
        return !text.isEmpty();
    }

    void addPicture(const std::optional<Slot>& slot, const QRectF& box, const QImage& image,
                    const QString& description) {
        shapes_.addPicture(slot, box, links_.add("image", package_.addPng(bytesOf(image))), description);
    }

    /// Reserves the area of the code panels: below the text, or else at the right of the picture.
    QRectF takePanels() {
        if (!pieces_.panels) {
            return {};
        }
        if (layout() == Layout::Picture) {
            QRectF& picture = places_[Slot::Picture];
            picture.setWidth(picture.width() - pieces_.panelsSize.width() - metrics::gap);
            places_[Slot::Remarks].setWidth(picture.width());
            return {picture.topRight() + QPointF(metrics::gap, 0), pieces_.panelsSize};
        }
        QRectF& words = places_[Slot::Words];
        const QSizeF size =
            pieces_.panelsSize * std::min(1.0, words.height() * 0.65 / pieces_.panelsSize.height());
        words.setHeight(words.height() - size.height() - metrics::gap);
        return {words.bottomLeft() + QPointF(0, metrics::gap), size};
    }

    /// Adds the visible text. Hidden items count for the font size too, so that revealing one moves no other.
    void addWords() {
        const AsidePtr& aside = sheet_.makings.heading.aside;
        std::vector<Passage> all =
            aside && aside->words() ? aside->words()->passages() : std::vector<Passage>();
        const auto isPicture = [](const Passage& passage) { return passage.kind == Kind::Picture; };
        const auto pictures = static_cast<double>(std::erase_if(all, isPicture));
        const std::vector<Passage> options = passagesOf(pieces_.ballot);
        all.insert(all.end(), options.begin(), options.end());

        QRectF box = places_[Slot::Words];
        if (pictures > 0 && !all.empty() && layout() == Layout::Words) {
            const double width = box.width() * 0.4;
            box.setWidth(box.width() - width);
            addOwnPictures({box.topRight(), QSizeF(width, box.height())}, pictures);
        } else if (pictures > 0) {
            const double height = box.height() * std::max(0.25, 1 - 0.2 * countOf(all));
            box.setHeight(box.height() - height);
            addOwnPictures({box.bottomLeft(), QSizeF(box.width(), height)}, pictures);
        }
        const int size = Prose(all).sizeIn(box.size() * caution);
        std::vector<Passage> shown;
        std::ranges::remove_copy_if(pieces_.words, std::back_inserter(shown), isPicture);
        for (int index = 0; index < countOf(options); ++index) {
            shown.push_back(options[index]);
            if (pieces_.ballot->isRevealed && std::ranges::count(pieces_.ballot->right, index) > 0) {
                shown.back().runs = {{pieces_.ballot->options[index] + " ✓", Face::Bold}};
            }
        }
        if (!shown.empty()) {
            shapes_.addText(Slot::Words, box, paragraphsOf(shown, size));
        }
    }

    void addOwnPictures(QRectF room, double count) {
        room.setWidth(room.width() / count);
        for (const Passage& passage : pieces_.words) {
            if (passage.kind == Kind::Picture) {
                QRectF box({}, QSizeF(passage.image.size()).scaled(room.size() * 0.98, Qt::KeepAspectRatio));
                box.moveCenter(room.center());
                const QSize pixels =
                    (box.size() * pictureScale).toSize().boundedTo(passage.image.size()).expandedTo({1, 1});
                addPicture({}, box,
                           passage.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                           passage.description);
                room.translate(room.width(), 0);
            }
        }
    }

    void addNotes(const QString& slidePart) {
        const QString part = QString(slidePart).replace("slide", "notesSlide");
        Shapes shapes;
        shapes.addText(Slot::SlideImage, {}, {});
        shapes.addText(Slot::Words, {}, paragraphsOf(sheet_.makings.speakerNotes));
        Links links;
        links.add("notesMaster", notesMasterPart);
        links.add("slide", slidePart);
        package_.add(part, "notesSlide", group("p:notes", {group("p:cSld", {shapes.tree()})}), links);
        links_.add("notesSlide", part);
    }

    Package& package_;
    const Sheets& sheets_;
    const Sheet& sheet_;
    Pieces pieces_;
    QRectF slide_;
    std::map<Slot, QRectF> places_;
    Shapes shapes_;
    Links links_;
};

Element sizeOf(const char* name, QSizeF size) {
    return tag(name, {{"cx", emuOf(size.width())}, {"cy", emuOf(size.height())}});
}

} // namespace

void writePresentation(const Sheets& sheets, const Package::Store& store, const Progress& progress) {
    constexpr int firstSlideId = 256;
    const LanguageScope scope(sheets.language);
    const double width =
        slideHeight * std::clamp(1.0 * sheets.size.width() / sheets.size.height(), 4.0 / 3, 16.0 / 9);
    Package package(store);
    addMasters(package, *sheets.theme, width);
    Links links;
    Elements slides;
    for (int index = 0; index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        const QString part = QString("ppt/slides/slide%1.xml").arg(index + 1);
        SlideMaker(package, sheets, sheets.at(index), width).addAs(part);
        slides.push_back(tag("p:sldId", {{"id", firstSlideId + index}, {"r:id", links.add("slide", part)}}));
    }
    const QString properties = "ppt/presProps.xml";
    package.add(properties, "presProps", tag("p:presentationPr"));
    links.add("presProps", properties);
    links.add("theme", "ppt/theme/theme1.xml");
    const Element root =
        group("p:presentation",
              {group("p:sldMasterIdLst",
                     {tag("p:sldMasterId",
                          {{"id", masterId}, {"r:id", links.add("slideMaster", slideMasterPart)}})}),
               group("p:notesMasterIdLst",
                     {tag("p:notesMasterId", {{"r:id", links.add("notesMaster", notesMasterPart)}})}),
               group("p:sldIdLst", slides), sizeOf("p:sldSz", {width, slideHeight}),
               sizeOf("p:notesSz", notesPage)});
    const QString mainPart = "ppt/presentation.xml";
    package.add(mainPart, "presentation.main", root, links);
    package.finish(mainPart, sheets.title);
}

} // namespace stepboard::office
