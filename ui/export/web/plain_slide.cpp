#include "ui/export/web/plain_slide.h"

#include "ui/base/text.h"
#include "ui/export/crop.h"
#include "ui/export/palette.h"
#include "ui/export/web/html_text.h"
#include "ui/export/web/page_pictures.h"

namespace stepboard {
namespace {

QString imageElementOf(const Sheets& sheets, PagePicture picture, const QString& description) {
    picture.scale =
        std::min(picture.scale, 1.5); // These are in the file a second time, so they are kept small.
    const QImage image = picture.draw(sheets);
    const QRect drawn =
        drawnPartOf(image, sheets.theme->background.rgb()) | QRect(image.rect().center(), QSize(1, 1));
    return htmlOfImage(withFewColours(image.copy(drawn)), "png", description,
                       QString::number(qRound(drawn.width() / picture.scale)));
}

QString figuresOf(const Sheets& sheets, const SlideContent& content) {
    QString html = htmlElement(R"(p class="banner")", content.banner);
    if (content.picture) {
        html += imageElementOf(sheets, narrowPictureOf(content, sheets), content.description);
    }
    if (const std::optional<PagePicture> panels = panelsPictureOf(content)) {
        html += imageElementOf(sheets, *panels, textDrawnBy(*panels->figure, panels->view, panels->units));
    }
    return html + htmlElement("p", content.caption) + htmlElement(R"(p class="result")", content.answer);
}

/// Returns the options as a list. Once they are revealed, it has only the right ones.
QString optionsOf(const std::optional<Ballot>& ballot) {
    QString items;
    for (int option = 0; ballot && option < countOf(ballot->options); ++option) {
        if (!ballot->isRevealed || std::ranges::count(ballot->correctOptions, option) > 0) {
            items += htmlElement(fill(R"(li value="%1")", option + 1), ballot->options[option]);
        }
    }
    return items.isEmpty() ? items : R"(<ol class="options">)" + items + "</ol>";
}

} // namespace

QString plainSlideOf(const Sheets& sheets, const QString& words, const Sheet& main,
                     const std::optional<Sheet>& folded) {
    const SlideContent content = slideContentOf(main);
    QString html = QString(R"(<section id="slide-%1">)").arg(main.slideParts.slideIndex + 1) +
                   htmlElement("h1", content.title) + R"(<div class="words">)" + words + "</div>" +
                   htmlElement(R"(p class="note")", content.note) + htmlOfCode(content.panels) +
                   figuresOf(sheets, content) + optionsOf(content.ballot);
    if (folded) {
        const SlideContent later = slideContentOf(*folded);
        const bool isAnswer = folded->slideParts.isRevealed;
        html += "<details>" +
                htmlElement("summary", isAnswer ? Text::tr("Show answer") : Text::tr("Show the last step")) +
                (isAnswer ? optionsOf(later.ballot) : QString()) + figuresOf(sheets, later) + "</details>";
    }
    return html + "</section>\n";
}

} // namespace stepboard
