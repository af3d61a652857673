#include "ui/export/player_data.h"

#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/frames.h"
#include "ui/export/slide_content.h"

namespace stepboard {
namespace {

// In a figure's units, of which a phone has room for about 500 across at a size that can be read.
constexpr QSizeF narrowUnits(480, 600);
constexpr QSizeF wideUnits(1080, 560);
constexpr QSizeF unitsBesideText(720, 560);
constexpr double narrowScale = 2;
constexpr double wideScale = 1.5;
/// The longer side of a picture of a whole page.
constexpr double wholePagePixels = 1920;
/// More are too small for a finger, so the cell is asked for by its numbers.
constexpr int maxCellsToTap = 15 * 15;

QJsonArray runsJson(const TextRuns& runs) {
    constexpr std::array faces{"regular", "bold", "mono", "italic", "bold-italic"};
    constexpr std::array scripts{"", "sup", "sub"};
    constexpr std::array tokens{"", "keyword", "literal", "comment"};
    return mapToList<QJsonArray>(runs, [&](const TextRun& run) {
        return QJsonObject{{"text", run.text},
                           {"face", faces[static_cast<int>(run.face)]},
                           {"script", scripts[static_cast<int>(run.script)]},
                           {"token", tokens[static_cast<int>(run.token)]},
                           {"link", run.link}};
    });
}

QJsonArray tableJson(const TextTable& table) {
    QJsonArray rows;
    for (const std::vector<TextRuns>& row : table.rows) {
        QJsonArray cells;
        for (int column = 0; column < countOf(row); ++column) {
            const Qt::Alignment alignment = table.alignments[column];
            const char* unlessLeft = alignment == Qt::AlignRight ? "right" : "center";
            cells << QJsonObject{{"runs", runsJson(row[column])},
                                 {"align", alignment == Qt::AlignLeft ? "left" : unlessLeft}};
        }
        rows.append(cells);
    }
    return rows;
}

QJsonObject textBlockJson(const TextBlock& block) {
    constexpr std::array kinds{"paragraph", "heading", "code", "formula", "picture", "table"};
    constexpr int widestPicture = 1200;
    QJsonObject json{{"kind", kinds[static_cast<int>(block.kind)]},
                     {"runs", runsJson(block.runs)},
                     {"rows", tableJson(block.table)},
                     {"depth", block.listDepth},
                     {"marker", block.listMarker}};
    if (const QImage& image = block.image; !image.isNull()) {
        json["description"] = block.description;
        json["width"] = block.widthPercent;
        json["image"] = QString::fromLatin1(
            dataUrlOf(image.scaledToWidth(std::min(image.width(), widestPicture), Qt::SmoothTransformation),
                      image.hasAlphaChannel() ? "png" : "jpeg"));
    }
    return json;
}

std::optional<Viewport> gridIn(const SlideContent& content, QSizeF units) {
    const QRectF area({}, units);
    return content.picture->viewport(area, area.bottomRight(), content.view);
}

QString nameOf(Cell cell, const GridShape& grid) {
    const auto [first, second] = grid.coordinatesOf(cell);
    return pairText(first, second);
}

bool asksForCells(const std::optional<Question>& question) {
    return question && (question->form == Question::Form::OneCell || question->form == Question::Form::Cells);
}

QJsonObject quizOf(const Sheet& sheet, const SlideContent& content) {
    QJsonArray right;
    if (content.ballot) {
        for (const int option : content.ballot->correctOptions) {
            right << QString::number(option);
        }
        return {{"form", "options"},
                {"labels", QJsonArray::fromStringList(content.ballot->options)},
                {"right", right}};
    }
    const Question& question = *sheet.slideParts.question;
    if (!asksForCells(question)) {
        for (const int number : question.correctNumbers) {
            right << QString::number(number);
        }
        return {{"form", "numbers"}, {"labels", QJsonArray{Text::tr("Your answer")}}, {"right", right}};
    }
    const Scene& scene = *sheet.slideParts.scene;
    for (const Cell cell : question.correctCells) {
        right << nameOf(cell, scene.grid());
    }
    const std::optional<Viewport> grid = gridIn(content, narrowUnits);
    const bool isEasyToTap = grid && grid->visibleCells().area() <= maxCellsToTap && !content.isWholePage;
    if (question.form == Question::Form::OneCell && !isEasyToTap) {
        const auto [first, second] = scene.problem().coordinateNames();
        return {{"form", "numbers"}, {"labels", QJsonArray{first, second}}, {"right", right}};
    }
    return {{"form", question.form == Question::Form::Cells ? "cells" : "cell"},
            {"labels", QJsonArray()},
            {"right", right}};
}

/// Where each cell is, in the picture's pixels.
QJsonArray cellsOf(const SlideContent& content, QSizeF units, double scale) {
    const std::optional<Viewport> grid = gridIn(content, units);
    QJsonArray cells;
    if (!grid || grid->visibleCells().area() > 2 * maxCellsToTap) {
        return cells;
    }
    const CellRect visible = grid->visibleCells();
    for (int index = 0; index < visible.area(); ++index) {
        const Cell cell{visible.rows.low + index / visible.columns.size(),
                        visible.columns.low + index % visible.columns.size()};
        const QRect box =
            QTransform::fromScale(scale, scale).mapRect(grid->rectOf(cell) & grid->plot()).toRect();
        if (!box.isEmpty()) {
            cells << QJsonObject{{"name", nameOf(cell, grid->shape())},
                                 {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}}};
        }
    }
    return cells;
}

QJsonObject frameOf(const Sheets& sheets, const Sheet& sheet, const SlideContent& content, QSizeF wide,
                    TilePacker& tiles) {
    QJsonObject frame{{"step", static_cast<double>(sheet.view.position.step)},
                      {"caption", content.caption},
                      {"answer", content.answer},
                      {"notes", QJsonArray::fromStringList(content.notes)},
                      {"milliseconds", 10 * readingTime(content.caption)}};
    const auto pictureAt = [&](QSizeF units, double scale) {
        return QJsonObject{{"strips", tiles.add(sheets.image(*content.picture, content.view, units, scale))},
                           {"cells", asksForCells(sheet.slideParts.question) ? cellsOf(content, units, scale)
                                                                             : QJsonArray()}};
    };
    if (const ScenePtr& scene = sheet.slideParts.scene) {
        frame["label"] = fill("%1: %2", scene->track(sheet.view).unit, sheet.view.position.step);
    }
    if (content.isWholePage) {
        const QSizeF units = QSizeF(sheets.size) / figureScale(sheets.size);
        const QJsonObject page = pictureAt(units, wholePagePixels / std::max(units.width(), units.height()));
        frame["narrow"] = page;
        frame["wide"] = page;
    } else if (content.picture) {
        frame["narrow"] = pictureAt(narrowUnits, narrowScale);
        frame["wide"] = pictureAt(wide, wideScale);
    }
    if (content.picture) {
        frame["description"] = content.description;
    }
    if (content.panels) {
        frame["panels"] = QJsonObject{{"strips", tiles.add(sheets.image(*content.panels, content.view,
                                                                        content.panelsSize, narrowScale))},
                                      {"cells", QJsonArray()}};
        frame["panelsDescription"] = content.panelsDescription;
    }
    return frame;
}

/// Returns the slide whose sheets start at `index`, and moves `index` past them.
QJsonObject slideOf(const Sheets& sheets, int& index, TilePacker& tiles, const Progress& progress) {
    Sheet sheet = sheets.at(index);
    const int number = sheet.slideParts.slideIndex;
    SlideContent content = slideContentOf(sheet);
    const QSizeF wide =
        !content.textBlocks.empty() || content.panels || content.ballot || sheet.slideParts.question
            ? unitsBesideText
            : wideUnits;
    QJsonObject slide{{"title", content.title}, {"isCover", content.isCover}};
    QJsonArray text;
    bool hasAllWords = false;
    QJsonArray frames;
    while (true) {
        progress.report(index, sheets.count);
        // A web page scrolls, so the text pages are joined. Each needs a frame only if its picture shows it.
        if (!hasAllWords) {
            std::ranges::transform(content.textBlocks, std::back_inserter(text), textBlockJson);
            hasAllWords = !sheet.slideParts.hasMoreText;
        }
        if (sheet.slideParts.isRevealed && (content.ballot || sheet.slideParts.question)) {
            QJsonObject quiz = slide["quiz"].toObject();
            quiz["revealed"] = frameOf(sheets, sheet, content, wide, tiles);
            slide["quiz"] = quiz;
        } else if (hasAllWords || content.isWholePage) {
            frames << frameOf(sheets, sheet, content, wide, tiles);
            if (content.ballot || sheet.slideParts.question) {
                slide["quiz"] = quizOf(sheet, content);
            }
        }
        if (++index == sheets.count) {
            break;
        }
        sheet = sheets.at(index);
        if (sheet.slideParts.slideIndex != number) {
            break;
        }
        content = slideContentOf(sheet);
    }
    slide["words"] = text;
    slide["frames"] = frames;
    // A vote that is under way in the window has no answer to show.
    if (!slide.value("quiz").toObject().contains("revealed")) {
        slide.remove("quiz");
    }
    return slide;
}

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
            {"missed", Text::tr("Missed: %1")},
            {"extra", Text::tr("Wrong: %1")},
            {"noted", Text::tr("This question has no single correct answer.")},
            {"rightIs", Text::tr("The answer: %1")},
            {"tally", Text::tr("Your answers")},
            {"score", Text::tr("%1 of %2 correct")},
            {"again", Text::tr("Answer again")}};
}

} // namespace

QJsonObject playerData(const Sheets& sheets, TilePacker& tiles, const Progress& progress) {
    QJsonArray slides;
    for (int index = 0; index < sheets.count;) {
        slides << slideOf(sheets, index, tiles, progress);
    }
    return {{"slides", slides},
            {"notes", QJsonArray::fromStringList(sheets.notes)},
            {"phrases", playerPhrases()},
            {"side", TilePacker::tileSize},
            {"across", TilePacker::tilesPerRow},
            {"strips", tiles.strips()}};
}

QByteArray dataUrlOf(const QImage& image, const char* format) {
    return "data:image/" + QByteArray(format) + ";base64," + encodeImage(image, format).toBase64();
}

} // namespace stepboard
