#include "ui/problems/card/tree_figure.h"

#include "ui/problems/card/captions.h"
#include "ui/problems/card/tree_cards.h"

#include <QPainterPath>

namespace stepboard::card {
namespace {

using Kind = CallVisit::Kind;

constexpr double nodeHeight = 28;
constexpr double tightestLevel = 32;
constexpr double loosestLevel = 120;
constexpr double foldHeight = 16;
constexpr double foldAndCountHeight = foldHeight + 26;
/// The camera's columns lie on both sides of 0, so that one centred on a cell of the table finds the middle.
constexpr int halfBreadth = 50'000;

QPen penOf(const Theme& theme, Move move, bool isSpared = false) {
    const QColor plain = isSpared ? theme.neutral : theme.muted;
    const std::array pens{roundPen(plain, 1.6), roundPen(plain, 1.8, {0.6, 3}),
                          roundPen(isSpared ? plain : theme.orange.full, 3.4)};
    return pens[static_cast<int>(move)];
}

QPen pathPen(const Theme& theme) {
    return roundPen(theme.green.soft, 11);
}

struct NodeStyle {
    Kind kind = Kind::Made;
    bool isLit = false; ///< It is a copy of the state in focus.
    bool isCurrent = false;
    bool holdsCards = false; ///< It is then not filled, since the cards bring their own colours.
};

void paintNode(Canvas& canvas, const QRectF& rect, const NodeStyle& style) {
    const Theme& theme = canvas.theme();
    const std::array fills{style.holdsCards ? theme.background : theme.blue.soft, theme.background,
                           theme.background};
    const QColor edge = style.kind == Kind::Skipped ? theme.neutral : theme.blue.full;
    const QPen pen =
        roundPen(style.isLit && style.kind != Kind::Skipped ? theme.foreground : edge,
                 style.isCurrent ? 3.2 : 1.7, style.kind == Kind::Hit ? QList{2.0, 2.2} : QList<qreal>());
    canvas.box(rect, style.isLit ? theme.highlight : fills[static_cast<int>(style.kind)],
               std::min(7.0, rect.width() / 3), pen);
}

void paintLeaf(Canvas& canvas, QPointF centre, double radius, const NodeStyle& style) {
    const Theme& theme = canvas.theme();
    const QColor plain = style.kind == Kind::Skipped ? theme.border : mix(theme.neutral, theme.muted, 0.6);
    canvas.disc(centre, radius, style.isLit ? theme.highlight : plain,
                style.isLit ? roundPen(style.kind == Kind::Skipped ? theme.muted : theme.foreground,
                                       style.isCurrent ? 3 : 1.6)
                            : QPen(Qt::NoPen));
}

void paintFold(Canvas& canvas, QPointF apex, double halfWidth, bool isSpared) {
    QPainterPath triangle;
    triangle.addPolygon(QPolygonF(
        {apex, apex + QPointF(halfWidth, foldHeight), apex + QPointF(-halfWidth, foldHeight), apex}));
    canvas.shape(triangle, isSpared ? canvas.theme().border
                                    : mix(canvas.theme().blue.soft, canvas.theme().blue.full, 0.35));
}

/// The nodes of one frame, with their places.
class Drawing {
public:
    Drawing(const Model& model, const ViewState& view, const QRectF& area)
        : walk_(walkthroughOf(model, view)), area_(area), viewport_(viewportFor(model, view.camera)) {
        const std::optional<int> whole = depthIfFullyDrawn(*walk_);
        const double available = area.height() - nodeHeight - 8 - (whole ? 0 : foldAndCountHeight);
        // A level more for each time that the nodes can triple.
        const double wanted =
            whole ? *whole
                  : std::min(2.0 * model.size - 1, 4 + std::log(viewport_.camera().zoom) / std::log(2.2));
        const double depth = whole ? wanted : std::clamp(available / tightestLevel, 1.0, wanted);
        pitch_ = std::clamp(available / depth, 1.0, loosestLevel);
        top_ = area.top() + 4 + nodeHeight / 2 + (available - depth * pitch_) / 2;
        levels_ = static_cast<int>(depth) + 1;
        layOut();
        if (view.camera.follows && viewport_.isZoomed()) {
            follow();
        }
        if (whole && isUnfolded(model)) {
            showCardsIfTheyFit(*whole);
        }
    }

    const Viewport& viewport() const { return viewport_; }

    void paint(Canvas& canvas) const {
        const Canvas::Clip clip(canvas, area_);
        for (const bool onPath : {true, false}) {
            for (const CallNode& node : std::span(nodes_).subspan(1)) {
                if (isShown(node) && (node.isOnPath || !onPath)) {
                    paintEdge(canvas, node,
                              onPath ? pathPen(canvas.theme())
                                     : penOf(canvas.theme(), node.via, node.visit.kind == Kind::Skipped));
                }
            }
        }
        for (const CallNode& node : nodes_) {
            if (isShown(node) || node.parent < 0) {
                paintCall(canvas, node);
            }
        }
    }

    Pick pick(QPointF point) const {
        for (const CallNode& node : nodes_) {
            if (isShown(node) && area_.contains(point) &&
                rectOf(node).adjusted(-3, showsCards_ ? -edgeLabelHeight : -3, 3, 3).contains(point)) {
                return {Pick::Part::Cell, node.cell};
            }
        }
        return {};
    }

private:
    Viewport viewportFor(const Model& model, const Camera& camera) const {
        // Square cells, a little fewer down than would fill the area, so that its width decides their size.
        const int halfHeight =
            static_cast<int>(halfBreadth * std::max(1.0, area_.height()) / std::max(1.0, area_.width())) - 1;
        return {area_,
                {.cells = {{-halfHeight, halfHeight}, {-halfBreadth, halfBreadth}},
                 .maxZoom = isUnfolded(model) ? 6 : 3000},
                camera};
    }

    void layOut() {
        const QRectF whole = viewport_.rectOf(viewport_.shape().cells);
        nodes_ = layOutCalls(*walk_, {whole.left(), whole.right(), area_, levels_});
    }

    void showCardsIfTheyFit(int depth) {
        constexpr double aboveRoot = edgeLabelHeight + cardNodeHeight / 2;
        constexpr double besideLastGain = 24;
        const double available = area_.height() - aboveRoot - nodeHeight / 2 - 2;
        const double pitch = std::min(available / depth, loosestLevel);
        const QRectF whole = viewport_.rectOf(viewport_.shape().cells);
        std::vector<CallNode> nodes =
            layOutCalls(*walk_, {whole.left(), whole.right() - besideLastGain, area_, levels_});
        const auto fits = [this](const CallNode& node) {
            return cardNodeSize(walk_->input, node).width() + 2 <= node.right - node.left;
        };
        if (pitch >= tightestCardLevel && std::ranges::all_of(nodes, fits)) {
            showsCards_ = true;
            nodes_ = std::move(nodes);
            pitch_ = pitch;
            top_ = area_.top() + aboveRoot + (available - depth * pitch) / 2;
        }
    }

    /// Each round may unfold more of the path.
    void follow() {
        for (int round = 0; round < levels_; ++round) {
            const auto last = std::ranges::find(nodes_.rbegin(), nodes_.rend(), true, &CallNode::isOnPath);
            if (last == nodes_.rend() || std::abs(last->x() - area_.center().x()) < 1) {
                return;
            }
            viewport_ = viewportFor(walk_->model, viewport_.panned({area_.center().x() - last->x(), 0}));
            layOut();
        }
    }

    bool isShown(const CallNode& node) const { return node.visit.step <= walk_->step; }

    /// A node whose middle is out of sight stays at the edge for as long as some of its subtree is in sight.
    QPointF centreOf(const CallNode& node) const {
        const double half = std::min(40.0, (node.right - node.left) / 2);
        const double inSight = std::max(area_.left() + half, std::min(node.x(), area_.right() - half));
        return {std::max(node.left + half, std::min(inSight, node.right - half)), top_ + node.depth * pitch_};
    }

    bool isLabelled(const CallNode& node) const {
        return !isOver(walk_->input, node.cell) && pitch_ >= nodeHeight &&
               node.right - node.left >= textWidth(labelOf(node.cell), nodeTextStyle) + 6;
    }

    QRectF rectOf(const CallNode& node) const {
        const double width = node.right - node.left;
        const double side = std::clamp(std::min(width, pitch_) * 0.62, 3.0, 14.0);
        QRectF rect({}, isLabelled(node)
                            ? QSizeF(std::min(width - 2, textWidth(labelOf(node.cell), nodeTextStyle) + 16),
                                     nodeHeight)
                            : QSizeF(side, side));
        if (showsCards_) {
            rect.setSize(cardNodeSize(walk_->input, node));
        }
        rect.moveCenter(centreOf(node));
        return rect;
    }

    void paintEdge(Canvas& canvas, const CallNode& node, const QPen& pen) const {
        // Between large nodes, an edge runs from the foot of one to the head of the other.
        const QPointF inset(0, showsCards_ ? cardNodeHeight / 2 : 0);
        const QPointF from = centreOf(nodes_[node.parent]) + inset;
        QPointF to = centreOf(node) - QPointF(0, showsCards_ ? rectOf(node).height() / 2 : 0);
        const double drop = to.y() - from.y();
        to.setX(std::clamp(to.x(), area_.left() - 60, area_.right() + 60));
        QPainterPath curve(from);
        curve.cubicTo({from.x() + (to.x() - from.x()) * 0.1, from.y() + drop * (showsCards_ ? 0.1 : 0.55)},
                      {to.x(), to.y() - drop * (showsCards_ ? 1.1 : 0.6)}, to);
        canvas.shape(curve, Qt::NoBrush, pen);
    }

    void paintCall(Canvas& canvas, const CallNode& node) const {
        const Theme& theme = canvas.theme();
        const bool isLit = isShown(node) && node.cell == walk_->focus();
        const NodeStyle style{isShown(node) ? node.visit.kind : Kind::Skipped, isLit,
                              isLit && node.isOnPath && !walk_->view.selection, showsCards_};
        const QRectF rect = rectOf(node);
        if (showsCards_) {
            paintCallWithCards(canvas, rect, node, style);
            return;
        }
        if (isOver(walk_->input, node.cell)) {
            paintLeaf(canvas, rect.center(), rect.width() / 2, style);
            return;
        }
        if (node.isFolded && isShown(node)) {
            const double width = node.right - node.left;
            paintFold(canvas, {rect.center().x(), rect.bottom()}, std::min(20.0, width * 0.4),
                      style.kind != Kind::Made);
            const QString count = foldedCountText(walk_->callsFrom(node.cell, node.visit));
            const TextStyle type{nodeTextStyle.size,
                                 style.kind == Kind::Made ? theme.foreground : theme.muted};
            if (textWidth(count, type) + 4 <= width && rect.bottom() + foldAndCountHeight <= area_.bottom()) {
                canvas.text({rect.center().x() - width / 2, rect.bottom() + foldHeight, width,
                             foldAndCountHeight - foldHeight},
                            count, type);
            }
        }
        paintNode(canvas, rect, style);
        if (isLabelled(node)) {
            canvas.text(rect, labelOf(node.cell),
                        style.kind == Kind::Skipped
                            ? TextStyle{nodeTextStyle.size, theme.muted}
                            : TextStyle{nodeTextStyle.size, theme.foreground, nodeTextStyle.face});
        }
    }

    void paintCallWithCards(Canvas& canvas, const QRectF& rect, const CallNode& node,
                            const NodeStyle& style) const {
        const bool isSkipped = style.kind == Kind::Skipped;
        if (node.parent >= 0 && node.via == Move::TakeRight && !isSkipped) {
            paintGain(canvas, rect, node.score - nodes_[node.parent].score);
        }
        if (!isOver(walk_->input, node.cell)) {
            paintNode(canvas, rect, style);
            paintNodeCards(canvas, rect, walk_->input, node, isSkipped);
        } else if (isSkipped || walk_->view.concealed) {
            paintLeaf(canvas, {rect.center().x(), rect.top() + 7}, 7, style);
        } else {
            const bool isBest = walk_->isFinished() && node.score == walk_->model.table->answer();
            paintLeafTotal(canvas, rect, node.score, isBest,
                           style.isLit ? roundPen(canvas.theme().foreground, 2) : QPen(Qt::NoPen));
        }
    }

    WalkthroughPtr walk_;
    QRectF area_;
    Viewport viewport_;
    double pitch_ = 0;
    double top_ = 0;
    int levels_ = 0;
    bool showsCards_ = false;
    std::vector<CallNode> nodes_;
};

class TreeFigure final : public Figure {
public:
    explicit TreeFigure(ModelPtr model) : model_(std::move(model)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        Drawing(*model_, view, area).paint(canvas);
    }
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override {
        return Drawing(*model_, view, area).pick(point);
    }
    std::optional<Viewport> viewport(const QRectF& area, QPointF /*point*/,
                                     const ViewState& view) const override {
        return Drawing(*model_, view, area).viewport();
    }

    Legend legend(const ViewState& view) const override {
        Legend legend;
        for (const Move move : allMoves) {
            if (move != Move::TakeRight || model_->table->answer() > 0 || view.concealed) {
                legend.entries.push_back(lineEntry(
                    buttonLabelOf(move), [move](const Theme& theme) { return penOf(theme, move); }));
            }
        }
        if (model_->algorithm == Algorithm::Memo || model_->algorithm == Algorithm::Brute ||
            view.position.track == gameTrack) {
            legend.entries.push_back(lineEntry(Text::tr("Path so far"), pathPen));
        }
        if (model_->size <= CallTree::maxDepth / 2) {
            legend.entries.push_back({Text::tr("A pile is empty"), [](Canvas& canvas, const QRectF& rect) {
                                          paintLeaf(canvas, rect.center(), 7, {});
                                      }});
        }

        if (model_->algorithm == Algorithm::Memo && view.position.track != gameTrack &&
            model_->memo()->firstHitFrom(0)) {
            for (const auto& [kind, label] : {std::pair(Kind::Hit, Text::tr("A memo hit")),
                                              std::pair(Kind::Skipped, Text::tr("Skipped by the memo"))}) {
                legend.entries.push_back({label, [shown = kind](Canvas& canvas, const QRectF& rect) {
                                              paintNode(canvas, rect.adjusted(0, 2, 0, -2), {shown});
                                          }});
            }
        }
        if (!isUnfolded(*model_)) {
            legend.entries.push_back({Text::tr("Collapsed: zoom in"), [](Canvas& canvas, const QRectF& rect) {
                                          paintFold(canvas, {rect.center().x(), rect.top() + 3}, 11, false);
                                      }});
        }
        return legend;
    }

private:
    ModelPtr model_;
};

} // namespace

FigurePtr treeFigure(ModelPtr model) {
    return std::make_shared<TreeFigure>(std::move(model));
}

QString treeCaption(const Walkthrough& walkthrough) {
    constexpr int maxCountedCells = 40'000;
    const Model& model = walkthrough.model;
    const std::optional<Cell> cell = walkthrough.view.selection;
    if (cell && cell->row * cell->column <= maxCountedCells && model.isReachable(*cell) &&
        !isOver(walkthrough.input, *cell)) {
        const Magnitude calls = callsTo(walkthrough.input, *cell);
        const QString name = "solve" + toText(*cell);
        if (calls.exact == 1U) {
            return fill(Text::tr("%1 is called only once, with a memo or without."), name);
        }
        return walkthrough.isKnown(*cell) || walkthrough.view.showsAnswer(walkthrough.length)
                   ? fill(Text::tr("Without a memo, %1 is called %2 times and returns %3 each time. A memo "
                                   "computes it once."),
                          name, calls, model.table->valueAt(*cell))
                   : fill(
                         Text::tr("Without a memo, %1 is called %2 times, and does the same work each time."),
                         name, calls);
    }
    if (!cell && walkthrough.isFinished() && walkthrough.worksOnCurrent()) {
        return fill(Text::tr("The tree has %1 calls without a memo, and %2 with one. A memo computes each "
                             "state only once."),
                    model.tree().callsFrom({}), model.memo()->callsFrom({}));
    }
    return {};
}

} // namespace stepboard::card
