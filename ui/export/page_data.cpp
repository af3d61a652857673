#include "ui/export/page_data.h"

#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/frames.h"
#include "ui/export/pieces.h"

namespace stepboard {
namespace {

// In a figure's units, of which a phone has room for about 500 across at a size that can be read.
constexpr QSizeF narrowUnits(480, 600);
constexpr QSizeF wideUnits(1080, 560);
constexpr QSizeF unitsBesideWords(720, 560);
constexpr double narrowScale = 2;
constexpr double wideScale = 1.5;
/// The longer side of a picture of a whole page.
constexpr double wholePagePixels = 1920;
/// More are too small for a finger, so the cell is asked for by its numbers.
constexpr int mostCellsToTap = 15 * 15;

QJsonObject passageJson(const Passage& passage) {
    constexpr std::array kinds{"paragraph", "heading", "code", "equation", "picture"};
    constexpr std::array faces{"regular", "bold", "mono"};
    constexpr int widestPicture = 1200;
    QJsonArray runs;
    for (const TextRun& run : passage.runs) {
        runs << QJsonObject{{"text", run.text}, {"face", faces[static_cast<int>(run.face)]}};
    }
    QJsonObject json{{"kind", kinds[static_cast<int>(passage.kind)]},
                     {"runs", runs},
                     {"depth", passage.depth},
                     {"marker", passage.marker}};
    if (const QImage& image = passage.image; !image.isNull()) {
        json["description"] = passage.description;
        json["image"] = QString::fromLatin1(
            dataUrlOf(image.scaledToWidth(std::min(image.width(), widestPicture), Qt::SmoothTransformation),
                      image.hasAlphaChannel() ? "png" : "jpeg"));
    }
    return json;
}

std::optional<Viewport> gridIn(const Pieces& pieces, QSizeF units) {
    const QRectF area({}, units);
    return pieces.picture->viewport(area, area.bottomRight(), pieces.view);
}

QString nameOf(Cell cell, const GridShape& grid) {
    const auto [first, second] = grid.spell(cell);
    return pairText(first, second);
}

bool asksForCells(const std::optional<Question>& question) {
    return question && (question->form == Question::Form::OneCell || question->form == Question::Form::Cells);
}

QJsonObject quizOf(const Sheet& sheet, const Pieces& pieces) {
    QJsonArray right;
    if (pieces.ballot) {
        for (const int option : pieces.ballot->right) {
            right << QString::number(option);
        }
        return {{"form", "options"},
                {"labels", QJsonArray::fromStringList(pieces.ballot->options)},
                {"right", right}};
    }
    const Question& question = *sheet.makings.question;
    if (!asksForCells(question)) {
        for (const int number : question.rightNumbers) {
            right << QString::number(number);
        }
        return {{"form", "numbers"}, {"labels", QJsonArray{Text::tr("Your answer")}}, {"right", right}};
    }
    const Scene& scene = *sheet.makings.scene;
    for (const Cell cell : question.rightCells) {
        right << nameOf(cell, scene.grid());
    }
    const std::optional<Viewport> grid = gridIn(pieces, narrowUnits);
    const bool isEasyToTap = grid && grid->visible().area() <= mostCellsToTap && !pieces.isWholePage;
    if (question.form == Question::Form::OneCell && !isEasyToTap) {
        const auto [first, second] = scene.problem().cellWords();
        return {{"form", "numbers"}, {"labels", QJsonArray{first, second}}, {"right", right}};
    }
    return {{"form", question.form == Question::Form::Cells ? "cells" : "cell"},
            {"labels", QJsonArray()},
            {"right", right}};
}

/// Where each cell is, in the picture's pixels.
QJsonArray cellsOf(const Pieces& pieces, QSizeF units, double scale) {
    const std::optional<Viewport> grid = gridIn(pieces, units);
    QJsonArray cells;
    if (!grid || grid->visible().area() > 2 * mostCellsToTap) {
        return cells;
    }
    const CellRect visible = grid->visible();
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

QJsonObject frameOf(const Sheets& sheets, const Sheet& sheet, const Pieces& pieces, QSizeF wide,
                    TileSet& tiles) {
    QJsonObject frame{{"step", static_cast<double>(sheet.view.position.step)},
                      {"caption", pieces.caption},
                      {"answer", pieces.answer},
                      {"notes", QJsonArray::fromStringList(pieces.notes)},
                      {"milliseconds", 10 * readingTime(pieces.caption)}};
    const auto pictureAt = [&](QSizeF units, double scale) {
        return QJsonObject{
            {"strips", tiles.add(sheets.image(*pieces.picture, pieces.view, units, scale))},
            {"cells", asksForCells(sheet.makings.question) ? cellsOf(pieces, units, scale) : QJsonArray()}};
    };
    if (const ScenePtr& scene = sheet.makings.scene) {
        frame["label"] = fill("%1: %2", scene->track(sheet.view).unit, sheet.view.position.step);
    }
    if (pieces.isWholePage) {
        const QSizeF units = QSizeF(sheets.size) / figureScale(sheets.size);
        const QJsonObject page = pictureAt(units, wholePagePixels / std::max(units.width(), units.height()));
        frame["narrow"] = page;
        frame["wide"] = page;
    } else if (pieces.picture) {
        frame["narrow"] = pictureAt(narrowUnits, narrowScale);
        frame["wide"] = pictureAt(wide, wideScale);
    }
    if (pieces.picture) {
        frame["description"] = pieces.description;
    }
    if (pieces.panels) {
        frame["panels"] = QJsonObject{
            {"strips", tiles.add(sheets.image(*pieces.panels, pieces.view, pieces.panelsSize, narrowScale))},
            {"cells", QJsonArray()}};
        frame["panelsDescription"] = pieces.panelsDescription;
    }
    return frame;
}

/// Returns the slide whose sheets start at `index`, and moves `index` past them.
QJsonObject slideOf(const Sheets& sheets, int& index, TileSet& tiles, const Progress& progress) {
    Sheet sheet = sheets.at(index);
    const int number = sheet.makings.slide;
    Pieces pieces = piecesOf(sheet);
    const QSizeF wide = !pieces.words.empty() || pieces.panels || pieces.ballot || sheet.makings.question
                            ? unitsBesideWords
                            : wideUnits;
    QJsonObject slide{{"title", pieces.title}};
    QJsonArray words;
    bool hasAllWords = false;
    QJsonArray frames;
    while (true) {
        progress.report(index, sheets.count);
        // A web page scrolls, so the text pages are joined. Each needs a frame only if its picture shows it.
        if (!hasAllWords) {
            std::ranges::transform(pieces.words, std::back_inserter(words), passageJson);
            hasAllWords = !sheet.makings.hasMoreText;
        }
        if (sheet.makings.isRevealed && (pieces.ballot || sheet.makings.question)) {
            QJsonObject quiz = slide["quiz"].toObject();
            quiz["revealed"] = frameOf(sheets, sheet, pieces, wide, tiles);
            slide["quiz"] = quiz;
        } else if (hasAllWords || pieces.isWholePage) {
            frames << frameOf(sheets, sheet, pieces, wide, tiles);
            if (pieces.ballot || sheet.makings.question) {
                slide["quiz"] = quizOf(sheet, pieces);
            }
        }
        if (++index == sheets.count) {
            break;
        }
        sheet = sheets.at(index);
        if (sheet.makings.slide != number) {
            break;
        }
        pieces = piecesOf(sheet);
    }
    slide["words"] = words;
    slide["frames"] = frames;
    // A vote that is under way in the window has no answer to show.
    if (!slide.value("quiz").toObject().contains("revealed")) {
        slide.remove("quiz");
    }
    return slide;
}

QJsonObject phrases() {
    return {{"back", Text::tr("Previous")},
            {"next", Text::tr("Next")},
            {"play", Text::tr("Play the steps")},
            {"pause", Text::tr("Pause")},
            {"speed", Text::tr("Speed")},
            {"step", Text::tr("Step")},
            {"slides", Text::tr("Slides")},
            {"check", Text::tr("Check my answer")},
            {"giveUp", Text::tr("Show the answer")},
            {"mark", Text::tr("Choose on the picture.")},
            {"right", Text::tr("That is right.")},
            {"wrong", Text::tr("Not quite.")},
            {"skipped", Text::tr("Not answered.")},
            {"missed", Text::tr("Missed: %1")},
            {"extra", Text::tr("Wrong: %1")},
            {"noted", Text::tr("This has no one right answer.")},
            {"rightIs", Text::tr("The answer: %1")},
            {"tally", Text::tr("Your answers")},
            {"score", Text::tr("%1 of %2 right")},
            {"again", Text::tr("Answer them again")}};
}

} // namespace

QJsonObject pageData(const Sheets& sheets, TileSet& tiles, const Progress& progress) {
    QJsonArray slides;
    for (int index = 0; index < sheets.count;) {
        slides << slideOf(sheets, index, tiles, progress);
    }
    return {{"slides", slides},          {"notes", QJsonArray::fromStringList(sheets.notes)},
            {"phrases", phrases()},      {"side", TileSet::side},
            {"across", TileSet::across}, {"strips", tiles.strips()}};
}

QByteArray dataUrlOf(const QImage& image, const char* format) {
    return "data:image/" + QByteArray(format) + ";base64," + bytesOf(image, format).toBase64();
}

} // namespace stepboard
