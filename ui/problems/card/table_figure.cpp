#include "ui/problems/card/table_figure.h"

#include "ui/base/text.h"
#include "ui/figure/grid_figure.h"
#include "ui/figure/paths.h"
#include "ui/problems/card/artwork.h"
#include "ui/problems/card/headers.h"
#include "ui/problems/card/walkthrough.h"

#include <cmath>

namespace stepboard::card {
namespace {

/// Returns the visible values. On the screen they may be approximate; the canvas is then marked as a draft.
TileSet tilesFor(Canvas& canvas, const Viewport& viewport, const Model& model) {
    TileSet tiles = model.tiles->fetch(
        viewport.visibleCells(), 1 / (viewport.cellHeight() * canvas.pixelsPerUnit()), !canvas.isScreen());
    if (!tiles.isComplete()) {
        canvas.markDraft();
    }
    return tiles;
}

class TableFigure final : public GridFigure {
public:
    TableFigure(ModelPtr model, std::optional<OtherGame> played, WalkthroughMaker walkthrough)
        : model_(std::move(model)), input_(*model_->input), played_(std::move(played)),
          walkthrough_(std::move(walkthrough)) {}

private:
    GridShape shape() const override { return model_->shape; }

    Axes axes() const override {
        return {Text::tr("left pile, i cards gone"),
                Text::tr("right pile, j cards gone"),
                {headerCardWidth(*model_) + 10, 54},
                8};
    }

    Legend ownLegend(const ViewState& view) const override {
        if (view.concealed) {
            return {};
        }
        Legend legend = shownOf(view)->legend();
        if (played_) {
            legend.merge({.entries = {lineEntry(Text::tr("Game played"), otherGamePen)}});
        }
        return legend;
    }

    std::optional<QPointF> cameraTarget(const ViewState& view) const override {
        const WalkthroughPtr walkthrough = walkthrough_(*model_, view);
        if (!walkthrough->worksOnCurrent() && walkthrough->movesTraced()) {
            return tipAfter(*walkthrough->movesTraced());
        }
        return walkthrough->current ? std::optional(centreOf(*walkthrough->current)) : std::nullopt;
    }

    /// Where the best game is after so many moves.
    QPointF tipAfter(double moves) const {
        const QPointF from = centreOf(model_->bestGame.cells()[static_cast<int>(moves)]);
        return from + (centreOf(model_->bestGame.cells()[static_cast<int>(std::ceil(moves))]) - from) *
                          (moves - std::floor(moves));
    }

    /// A mistaken table is shown only as far as it equals the right one.
    WalkthroughPtr shownOf(const ViewState& view) const {
        WalkthroughPtr walkthrough = walkthrough_(*model_, view);
        if (played_ && played_->wrongCell) {
            walkthrough->stopAt(played_->wrongCell->cell);
        }
        return walkthrough;
    }

    void paintCells(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const WalkthroughPtr walkthrough = shownOf(view);
        const TileSet tiles = tilesFor(canvas, viewport, *model_);
        CellLayer(canvas, viewport, CellLayer::Style::Tiles, walkthrough->shader(tiles, canvas.theme()))
            .draw();
        paintPaths(canvas, viewport, *walkthrough, view);
    }

    void paintPaths(Canvas& canvas, const Viewport& viewport, const Walkthrough& walkthrough,
                    const ViewState& view) const {
        const Theme& theme = canvas.theme();
        // Wide enough to lie behind a whole number, so that its edges do not cut through one.
        const double numberWidth =
            digitsWidth(digitCount(model_->table->highest()), numberSize(canvas, viewport, walkthrough)) + 4;
        const double width =
            std::max(3.0, std::clamp(numberWidth, std::min(60.0, viewport.cellHeight() * 0.56),
                                     viewport.cellHeight() * 0.92));
        walkthrough.paintTrail(canvas, viewport, width);
        const std::optional<double> traced = walkthrough.movesTraced();
        if (view.showsLayer(layers::path) && traced && !view.concealed &&
            !(played_ && played_->replacesBest)) {
            const std::vector<Cell>& cells = model_->bestGame.cells();
            const int last = std::min(static_cast<int>(*traced) + 1, countOf(cells) - 1);
            const QColor bold = viewport.cellHeight() < 8 ? theme.foreground : theme.orange.strong;
            const QColor edge =
                numberWidth > width && viewport.cellHeight() >= 8 ? theme.pathHighlight : bold;
            const QPointF tip = tipAfter(*traced);
            paintMonotonePath(canvas, viewport, last,
                              [&](int at) { return at == last ? tip : centreOf(cells[at]); },
                              {roundPen(edge, width + 2), roundPen(theme.pathHighlight, width)});
        }
    }

    /// Too small to read, numbers are left out: then this is 0.
    static int numberSize(const Canvas& canvas, const Viewport& viewport, const Walkthrough& walkthrough) {
        const double filling =
            viewport.cellSize().width() / digitsWidth(digitCount(walkthrough.largestNumber()), 1);
        const double comfortable = std::min({viewport.cellHeight() * 0.4, filling * 0.78, 34.0});
        const bool fits = std::min(viewport.cellHeight() * 0.8, filling * 0.9) >= canvas.minFontSize();
        return fits ? std::max(canvas.minFontSize(), static_cast<int>(comfortable)) : 0;
    }

    void paintForeground(Canvas& canvas, const Viewport& viewport, const ViewState& view) const override {
        const WalkthroughPtr shown = shownOf(view);
        const Walkthrough& walkthrough = *shown;
        const Theme& theme = canvas.theme();
        const int size = numberSize(canvas, viewport, walkthrough);
        if (viewport.cellHeight() < 7) {
            canvas.box(viewport.plot(), Qt::NoBrush, 0, roundPen(theme.border, 1));
        }
        // A question is about the selected cell, and the cell filled last would only distract from it.
        const std::optional<Cell> current = view.concealed ? view.selection : walkthrough.current;
        if (current && size > 0 && walkthrough.worksOnCurrent() && !model_->mistakenGame) {
            canvas.box(viewport.rectOf(view.selection.value_or(*current)), theme.highlight, metrics::radius);
        }
        if (played_ && played_->wrongCell) {
            const QRectF rect = viewport.visibleRectOf(played_->wrongCell->cell, 12);
            canvas.box(rect.adjusted(4, 4, -4, -4), theme.red.soft, metrics::radius,
                       roundPen(theme.red.full, 3));
            canvas.text(size > 0 ? rect : QRectF(), QString::number(played_->wrongCell->value),
                        {size, theme.foreground, FontFace::Bold});
        }
        if (played_) {
            // Beside the middle, so that it covers neither the numbers nor the best game.
            const QPointF shift(size > 0 ? -0.36 : 0, size > 0 ? 0.36 : 0);
            paintMonotonePath(canvas, viewport, played_->game.length(),
                              [&](int at) { return centreOf(played_->game.cells()[at]) + shift; },
                              {otherGamePen(theme)});
            canvas.disc(viewport.map(centreOf(played_->game.cells().front()) + shift), 5, theme.red.strong);
        }
        if (size > 0) {
            paintNumbers(canvas, viewport, walkthrough, view, size);
        }
        if (current && !model_->mistakenGame) {
            outlineCell(canvas, viewport, *current, view.selection ? theme.muted : theme.foreground);
        }
        if (view.showsLayer(layers::arrows) && !view.concealed &&
            viewport.cellHeight() >= minCellHeightForArrows) {
            paintArrows(canvas, viewport, walkthrough, view, size);
        }
    }

    void paintNumbers(Canvas& canvas, const Viewport& viewport, const Walkthrough& walkthrough,
                      const ViewState& view, int size) const {
        const TileSet tiles = tilesFor(canvas, viewport, *model_);
        // Half a number would read as another number, so those that the edge would cut are left out.
        const double halfWidth = std::min(viewport.cellSize().width() * 0.4,
                                          digitsWidth(digitCount(model_->table->highest()), size) / 2);
        const QRectF whole = viewport.plot().adjusted(halfWidth, size * 0.4, -halfWidth, -size * 0.4);
        const CellRect visible = viewport.visibleCells();
        const bool dims = view.showsLayer(layers::unreachable) && !view.concealed;
        std::vector<Canvas::Number> plain;
        std::vector<Canvas::Number> quiet;
        std::vector<Canvas::Number> bold;
        for (int i = visible.rows.low; i <= visible.rows.high; ++i) {
            for (int j = visible.columns.low; j <= visible.columns.high; ++j) {
                const Cell cell{i, j};
                const std::optional<int> number = walkthrough.numberAt(cell, tiles);
                const bool isReplaced = played_ && played_->wrongCell && played_->wrongCell->cell == cell;
                if (!number || isReplaced || !whole.contains(viewport.map(cell))) {
                    continue;
                }
                if (std::ranges::count(view.cellMarkers, CellMarker{cell, CellMarker::Kind::Blank}) > 0) {
                    continue; // Merely covered, it could still be selected in a PDF.
                }
                const bool isQuiet = walkthrough.isKnown(cell) &&
                                     (isOver(input_, cell) || (dims && !model_->isReachable(cell)));
                auto& others = isQuiet ? quiet : plain;
                (cell == walkthrough.focus() ? bold : others).push_back({viewport.map(cell), *number});
            }
        }
        const Theme& theme = canvas.theme();
        canvas.numbers(plain, {size, theme.foreground});
        canvas.numbers(quiet, {size, theme.muted});
        canvas.numbers(bold, {size, theme.foreground, FontFace::Bold});
    }

    void paintArrows(Canvas& canvas, const Viewport& viewport, const Walkthrough& walkthrough,
                     const ViewState& view, int size) const {
        if (!walkthrough.focus() || isOver(input_, *walkthrough.focus()) ||
            ((!walkthrough.worksOnCurrent() || model_->mistakenGame) && !view.selection)) {
            return;
        }
        const Cell cell = *walkthrough.focus();
        if (!walkthrough.arrowOf(Move::DiscardLeft)) {
            return;
        }
        const std::optional<int> number = walkthrough.numberAt(cell, tilesFor(canvas, viewport, *model_));
        const QSizeF textSize(digitsWidth(digitCount(number.value_or(0)), size), size);
        for (const Move move : allMoves) {
            paintMoveArrow(canvas, viewport, cell, move,
                           isLegal(input_, cell, move) ? *walkthrough.arrowOf(move) : ArrowStyle::Illegal,
                           walkthrough.flowsOutwards(), textSize);
        }
        const TextStyle style{std::clamp(static_cast<int>(viewport.cellHeight() * 0.22), canvas.minFontSize(),
                                         metrics::labelSize),
                              canvas.theme().red.strong, FontFace::Bold};
        // On the edge between two rows, and clear of the numbers in both.
        if (isLegal(input_, cell, Move::TakeRight) &&
            viewport.cellHeight() >= std::max(36.0, size + 1.4 * style.size + 4)) {
            const QString gain = '+' + QString::number(input_.right[cell.column]);
            QRectF label(0, 0, textWidth(gain, style) + 8, style.size + 3);
            label.moveTopLeft(viewport.rectOf(cell).topRight() +
                              QPointF(4, -std::min(6.0, label.height() / 3)));
            canvas.box(label, canvas.theme().background, 4, roundPen(canvas.theme().border, 1));
            canvas.text(label, gain, style);
        }
    }

    void paintHeaders(Canvas& canvas, const Viewport& viewport, const Headers& headers,
                      const ViewState& view) const override {
        const std::optional<Cell> focused =
            view.concealed ? view.selection : walkthrough_(*model_, view)->focus();
        paintPileHeader(canvas, viewport, *model_, Pile::Left, headers.rows.adjusted(0, 0, -10, 0),
                        focused ? focused->row : -1);
        paintPileHeader(canvas, viewport, *model_, Pile::Right, headers.columns.adjusted(0, 0, 0, -6),
                        focused ? focused->column : -1);
    }

    ModelPtr model_;
    const Input& input_;
    std::optional<OtherGame> played_;
    WalkthroughMaker walkthrough_;
};

} // namespace

FigurePtr tableFigure(ModelPtr model, std::optional<OtherGame> played, WalkthroughMaker walkthrough) {
    return std::make_shared<TableFigure>(std::move(model), std::move(played), std::move(walkthrough));
}

} // namespace stepboard::card
