#include "ui/export/web/player_data.h"

#include "ui/base/text.h"
#include "ui/export/crop.h"
#include "ui/export/web/html_text.h"
#include "ui/export/web/plain_slide.h"
#include "ui/export/web/quiz_data.h"

namespace stepboard {
namespace {

/// Returns how long Play shows a step: long enough to see what changed, but not to read its caption.
int millisecondsOf(const Track& track) {
    return std::clamp(static_cast<int>(1000 / track.stepsPerSecond), 500, 1250);
}

QJsonArray rowsJson(const std::vector<ChoiceRow>& rows) {
    return mapToList<QJsonArray>(rows, [](const ChoiceRow& row) {
        const auto choices = mapToList<QJsonArray>(row.choices, [](const ChoiceRow::Choice& choice) {
            return QJsonObject{{"label", choice.label}, {"variant", choice.variant}};
        });
        return QJsonObject{{"title", row.title}, {"choices", choices}};
    });
}

/// Turns sheets into the data of slides, one slide at a time.
class SlideExporter {
public:
    SlideExporter(const Sheets& sheets, TilePacker& tiles, std::function<void(const QString&)> onHtml)
        : sheets_(sheets), tiles_(tiles), onHtml_(std::move(onHtml)) {}

    void add(const Sheet& sheet) {
        const SlideParts& parts = sheet.slideParts;
        const SlideContent content = slideContentOf(sheet);
        if (slide_ && slide_->index != parts.slideIndex) {
            finishSlide();
        }
        const bool asks = content.ballot || parts.question;
        if (!slide_) {
            slide_ = {
                .index = parts.slideIndex,
                .json = {{"title", content.title}, {"isCover", content.isCover}, {"note", content.note}},
                .isBesideText = !content.textBlocks.empty() || !content.panels.empty() || asks};
        }
        // A web page scrolls, so the text pages are joined. Each needs a frame only if its picture shows it.
        if (!slide_->hasAllWords) {
            slide_->words.insert(slide_->words.end(), content.textBlocks.begin(), content.textBlocks.end());
            slide_->hasAllWords = !parts.hasMoreText;
        }
        if (parts.isRevealed && asks) {
            slide_->quiz["revealed"] = frameOf(sheet, content);
            slide_->folded = sheet;
        } else if (slide_->hasAllWords || content.isWholePage) {
            addFrame(sheet, content, asks);
        }
    }

    QJsonArray takeSlides() {
        finishSlide();
        return slides_;
    }

private:
    struct OpenSlide {
        int index = 0;
        QJsonObject json{};
        bool isBesideText = false;
        std::vector<TextBlock> words{};
        bool hasAllWords = false;
        std::vector<std::pair<QJsonObject, QJsonArray>> variants{}; ///< Each with its frames.
        QJsonObject quiz{};
        std::optional<Sheet> main{}; ///< For `plainSlideOf`.
        std::optional<Sheet> folded{};
    };

    void addFrame(const Sheet& sheet, const SlideContent& content, bool asks) {
        const SlideVariant& variant = sheet.slideParts.variant;
        if (variant.index == countOf(slide_->variants)) {
            QJsonObject json{{"rows", rowsJson(variant.rows)}};
            if (variant.finalCell) {
                json["finalCell"] = cellNameIn(*variant.finalCell, sheet.slideParts.scene->grid());
            }
            slide_->variants.emplace_back(json, QJsonArray());
        }
        slide_->variants.back().second << frameOf(sheet, content);
        if (asks) {
            slide_->quiz = quizOf(sheets_, sheet, content);
        }
        if (asks || !slide_->main) {
            slide_->main = sheet;
            slide_->folded.reset();
        } else if (variant.index == 0) {
            slide_->folded = sheet;
        }
    }

    void finishSlide() {
        QJsonObject json = slide_->json;
        json["variants"] =
            mapToList<QJsonArray>(slide_->variants, [](std::pair<QJsonObject, QJsonArray> variant) {
                variant.first["frames"] = variant.second;
                return variant.first;
            });
        // A vote that is under way in the window has no answer to show.
        if (slide_->quiz.contains("revealed")) {
            json["quiz"] = slide_->quiz;
        }
        slides_ << json;
        onHtml_(plainSlideOf(sheets_, htmlOf(slide_->words), *slide_->main, slide_->folded));
        slide_.reset();
    }

    QJsonObject pictureJson(const PagePicture& picture, bool hasCells) {
        const QImage image = picture.draw(sheets_);
        const QRect drawn = drawnPartOf(image, sheets_.theme->background.rgb());
        return {{"strips", tiles_.add(image)},
                {"box", QJsonArray{drawn.x(), drawn.y(), drawn.width(), drawn.height()}},
                {"scale", picture.scale},

                {"cells", hasCells ? cellBoxesOf(picture) : QJsonArray()}};
    }

    /// Returns the id of the template that holds this HTML. Equal listings share one.
    QString templateOf(const QString& html) {
        QString& id = templates_[html];
        if (id.isEmpty()) {
            id = "code-" + QString::number(templates_.size());
            onHtml_(fill(R"(<template id="%1">%2</template>)", id, html) + '\n');
        }
        return id;
    }

    QJsonObject frameOf(const Sheet& sheet, const SlideContent& content) {
        const SlideParts& parts = sheet.slideParts;
        const Track track = parts.scene ? parts.scene->track(sheet.view) : Track{};
        const Step step = sheet.view.position.step;
        QJsonObject frame{
            {"step", static_cast<double>(step)},
            {"label", fill("%1: %2", track.unit.isEmpty() ? Text::tr("move") : track.unit, step)},
            {"caption", content.caption},
            {"asks", sheet.view.concealed},
            {"answer", content.answer},
            {"banner", content.banner},
            {"milliseconds", millisecondsOf(track)}};
        if (!sheet.view.hiddenMistake.empty() || !sheet.view.notice.isEmpty()) {
            frame["step"] = parts.isRevealed ? 1 : 0; // Break It has no timeline, only an answer.
            frame["label"] = parts.isRevealed ? Text::tr("Answer") : QString();
        }
        if (content.picture) {
            const bool hasCells = asksForCells(parts.question) ||
                                  (!parts.variant.rows.empty() && parts.variant.rows.front().title.isEmpty());
            frame["narrow"] = pictureJson(narrowPictureOf(content, sheets_), hasCells);
            frame["wide"] = pictureJson(widePictureOf(content, sheets_, slide_->isBesideText), hasCells);
            frame["description"] = content.description;
        }
        if (const std::optional<PagePicture> panels = panelsPictureOf(content)) {
            frame["panels"] = pictureJson(*panels, false);
            frame["panelsDescription"] = textDrawnBy(*panels->figure, panels->view, panels->units);
        }
        if (const QString code = htmlOfCode(content.panels); !code.isEmpty()) {
            frame["code"] = templateOf(code);
        }
        return frame;
    }

    const Sheets& sheets_;
    TilePacker& tiles_;
    std::function<void(const QString&)> onHtml_;
    QJsonArray slides_;
    std::optional<OpenSlide> slide_;
    QHash<QString, QString> templates_;
};

QJsonObject playerPhrases() {
    return {{"back", Text::tr("Previous")},
            {"next", Text::tr("Next")},
            {"play", Text::tr("Play the steps")},
            {"pause", Text::tr("Pause")},
            {"speed", Text::tr("Speed")},
            {"step", Text::tr("Step")},
            {"slides", Text::tr("Slides")},
            {"check", Text::tr("Check my answer")},
            {"giveUp", Text::tr("Show answer")},
            {"mark", Text::tr("Select cells on the picture.")},
            {"right", Text::tr("That is correct.")},
            {"wrong", Text::tr("Incorrect.")},
            {"skipped", Text::tr("Not answered.")},
            {"missed", Text::tr("Missed (dashed): %1")},
            {"extra", Text::tr("Wrong (crossed): %1")},
            {"noted", Text::tr("This question has no single correct answer.")},
            {"rightIs", Text::tr("The answer: %1")},
            {"tally", Text::tr("Your answers")},
            {"score", Text::tr("%1 of %2 correct")},
            {"yours", Text::tr("Your answer: %1")},
            {"retry", Text::tr("Try again")},
            {"undo", Text::tr("Undo")},
            {"restart", Text::tr("Start again")},
            {"found", Text::tr("Found so far: %1")},
            {"foundAll", Text::tr("You have found them all: %1")},
            {"more", Text::tr("Scroll down")},
            {"enlarge", Text::tr("Enlarge the picture")},
            {"close", Text::tr("Close")},
            {"again", Text::tr("Answer again")}};
}

} // namespace

QJsonObject playerData(const Sheets& sheets, TilePacker& tiles,
                       const std::function<void(const QString&)>& onHtml, const Progress& progress) {
    SlideExporter exporter(sheets, tiles, onHtml);
    for (int index = 0; index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        exporter.add(sheets.at(index));
    }
    return {{"slides", exporter.takeSlides()},          {"phrases", playerPhrases()},
            {"paper", sheets.theme->background.name()}, {"side", TilePacker::tileSize},
            {"across", TilePacker::tilesPerRow},        {"strips", tiles.strips()}};
}

} // namespace stepboard
