#include "ui/export/pieces.h"

#include "ui/base/text.h"
#include "ui/figure/ink.h"

#include <QPainter>

namespace stepboard {
namespace {

/// Strokes along a figure's edge lie half outside its area.
class Padded final : public WrappedFigure {
public:
    static constexpr QMarginsF padding{2, 2, 2, 2};

    using WrappedFigure::WrappedFigure;
    double heightFor(double width) const override { return inner().heightFor(width) + 2 * padding.top(); }
    QRectF innerArea(const QRectF& area, const ViewState& /*view*/) const override { return area - padding; }
};

/// Returns all the text that the figure draws in an area of `units`.
QString wordsIn(const Figure& figure, const ViewState& view, QSizeF units) {
    std::vector<DrawnText> texts;
    QImage pixel(1, 1, QImage::Format_RGB32);
    QPainter painter(&pixel);
    render(painter, 2 * units, figure, view, lightTheme(), {.scale = 2, .lettering = {.record = &texts}});
    return listOf<QStringList>(texts, &DrawnText::text).join(' ').simplified();
}

/// With the input, where that is short enough to listen to.
QString descriptionOf(const Scene& scene, const ViewState& view) {
    constexpr int largestGrid = 400;
    constexpr int longestInput = 160;
    const std::string input = scene.grid().cells.area() <= largestGrid
                                  ? scene.problem().engine().write(scene.input())
                                  : std::string();
    const QString words =
        fill(Text::tr("A picture for %1. %2"), scene.problem().name(), captionOf(scene, view));
    return input.empty() || countOf(input) > longestInput
               ? words
               : words + ' ' + fill(Text::tr("The input: %1"), toText(input).trimmed().replace('\n', " / "));
}

void addScene(Pieces& pieces, const Scene& scene) {
    const ViewState& view = pieces.view;
    if (view.parts.title) {
        pieces.title = pieces.title.isEmpty() ? scene.problem().title() : pieces.title;
        pieces.answer = scene.tellsAnswer(view) ? scene.headline() : QString();
        if (const std::optional<Banner> banner = view.parts.banner ? scene.bannerFor(view) : std::nullopt) {
            pieces.notes << banner->text;
        }
    }
    if (view.parts.caption || !view.prompt.isEmpty()) {
        pieces.caption = captionOf(scene, view);
    }
    pieces.picture = withInk(std::make_shared<Padded>(scene.figure(view)));
    pieces.description = descriptionOf(scene, view);
    if (const std::vector<Panel> panels = view.parts.code ? panelsOnShow(scene, view) : std::vector<Panel>();
        !panels.empty()) {
        pieces.panels = std::make_shared<Padded>(std::make_shared<PanelColumn>(panels));
        pieces.panelsSize = {CodeFigure::fullWidth + 2 * Padded::padding.left(),
                             pieces.panels->heightFor(CodeFigure::fullWidth)};
        pieces.panelsDescription = wordsIn(*pieces.panels, view, pieces.panelsSize);
    }
}

} // namespace

Pieces piecesOf(const Sheet& sheet) {
    const Makings& makings = sheet.makings;
    Pieces pieces{.title = makings.heading.title, .view = sheet.view};
    if (!makings.heading.note.trimmed().isEmpty()) {
        pieces.notes << makings.heading.note;
    }
    if (const AsidePtr& aside = makings.heading.aside) {
        pieces.ballot = aside->ballot();
        if (aside->words()) {
            pieces.words = std::span(aside->words()->passages()).first(aside->itemsShown());
        }
    }
    if (const auto& question = makings.question; question && !question->options.isEmpty()) {
        pieces.ballot = Ballot{question->options, question->rightNumbers, {}, makings.isRevealed};
    }
    if (makings.scene) {
        addScene(pieces, *makings.scene);
    }
    if (makings.isRevealed && !makings.why.isEmpty()) {
        pieces.caption = makings.why;
    }
    if (std::ranges::count(sheet.view.ink, InkStroke::Anchor::Page, &InkStroke::anchor) > 0) {
        constexpr QSizeF slideUnits(1280, 720);
        pieces.isWholePage = true;
        pieces.picture = sheet.figure;
        pieces.description = wordsIn(*sheet.figure, sheet.view, slideUnits);
    }
    return pieces;
}

} // namespace stepboard
