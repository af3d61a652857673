#pragma once

#include "ui/figure/canvas.h"
#include "ui/figure/legend.h"
#include "ui/figure/viewport.h"

#include <memory>

namespace stepboard {

/// The result of a hit test: which part of a figure is under the mouse pointer.
struct Pick {
    enum class Part : std::uint8_t {
        Nothing,
        Cell,
        RowHeader,
        ColumnHeader,
        Minimap,
        BannerLink,
        AnswerBadge,
        VoteOption,
        VoteMinus, ///< The sign on an option that takes one hand back.
    };

    Part part = Part::Nothing;
    Cell cell{}; ///< For a vote, the row is the index of the option.

    bool isOnVote() const { return part == Part::VoteOption || part == Part::VoteMinus; }
    bool isOnGrid() const {
        return part == Part::Cell || part == Part::RowHeader || part == Part::ColumnHeader;
    }
};

/// Anything that can be drawn: a board, a code listing, or a page made of other figures. A figure holds no
/// view state; each call receives it.
class Figure {
public:
    virtual ~Figure() = default;

    virtual void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const = 0;
    /// Returns what `paint`, with the same area and view, draws at `point`.
    virtual Pick pick(const QRectF& /*area*/, QPointF /*point*/, const ViewState& /*view*/) const {
        return {};
    }
    /// Returns the viewport of the grid nearest to `point`, or nothing if the figure has no grid.
    virtual std::optional<Viewport> viewport(const QRectF& /*area*/, QPointF /*point*/,
                                             const ViewState& /*view*/) const {
        return std::nullopt;
    }
    /// Returns the legend that explains the figure's colours and symbols. Grid figures draw it themselves
    /// when `view.parts.legend` is set; for other figures, see `withLegendBelow`.
    virtual Legend legend(const ViewState& /*view*/) const { return {}; }
    /// Returns the height that the figure needs at this width, in figure units. Only a `PanelColumn`, the
    /// figures in it and some wrappers implement it; the others return 0.
    virtual double heightFor(double /*width*/) const { return 0; }
};

using FigurePtr = std::shared_ptr<const Figure>;

/// A base class for figures that forward to another figure, with a changed area or a changed view: override
/// `innerArea` or `innerView`. It forwards `paint`, `pick` and `viewport`, but not `legend` or `heightFor`.
class WrappedFigure : public Figure {
public:
    explicit WrappedFigure(FigurePtr inner) : inner_(std::move(inner)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        inner_->paint(canvas, innerArea(area, view), innerView(view));
    }
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const final {
        return inner_->pick(innerArea(area, view), point, innerView(view));
    }
    std::optional<Viewport> viewport(const QRectF& area, QPointF point, const ViewState& view) const final {
        return inner_->viewport(innerArea(area, view), point, innerView(view));
    }

protected:
    const Figure& inner() const { return *inner_; }
    virtual QRectF innerArea(const QRectF& area, const ViewState& /*view*/) const { return area; }
    virtual ViewState innerView(const ViewState& view) const { return view; }

private:
    FigurePtr inner_;
};

/// Returns the pixels per figure unit for a page of `size` pixels, so that pages look alike at every size.
double figureScale(QSizeF size);

struct RenderOptions {
    Medium medium = Medium::Image;
    double scale = 0;                   ///< Pixels per unit; 0 uses `figureScale`.
    bool transparent = false;           ///< Leaves the background unfilled.
    const Progress* progress = nullptr; ///< Cancels the rendering. May be null.
    TextOptions textOptions{};
};

/// Draws `figure` on a page of `size` pixels. The screen and every export use this function. Returns false if
/// the result is only a draft, which the caller should draw again later.
bool render(QPainter& painter, QSizeF size, const Figure& figure, const ViewState& view, const Theme& theme,
            const RenderOptions& options = {});

} // namespace stepboard
