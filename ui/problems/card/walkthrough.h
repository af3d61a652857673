#pragma once

#include "ui/base/text.h"
#include "ui/figure/cell_layer.h"
#include "ui/figure/legend.h"
#include "ui/problems/card/artwork.h"
#include "ui/problems/card/model.h"
#include "ui/scene/scene.h"

namespace stepboard::card {

/// Says when and how one algorithm reaches a node of the call tree.
struct CallVisit {
    enum class Kind : std::uint8_t {
        Made,
        Hit,     ///< The memo answers it.
        Skipped, ///< It is below a hit, so the call is never made.
    };
    Step step = 0; ///< The first step at which the node is shown.
    Kind kind = Kind::Made;
};

/// Describes what one algorithm shows at one step. The table figure, the panels and the captions use this
/// interface, so they never test which algorithm it is. By default, the cells hold the table's values.
class Walkthrough {
public:
    virtual ~Walkthrough() = default;

    /// Returns the timeline. The scene sets its speed and initial step, in the same way for all algorithms.
    virtual Track track() const = 0;
    /// Returns the algorithm whose code listing is shown.
    virtual Algorithm listingAlgorithm() const { return Algorithm::Table; }
    /// Returns the tags of the listing's lines that this step runs.
    virtual QStringList codeTags() const { return {}; }
    virtual std::vector<Panel> panels() const = 0;
    /// Returns a notice to show above the picture, such as that the timeline is cut short.
    virtual std::optional<Banner> banner() const { return std::nullopt; }

    /// Returns a sentence that says what this step did.
    virtual QString caption() const = 0;
    /// Returns a sentence that explains the value of the `focus` cell, which must exist.
    virtual QString explainFocus() const;
    virtual QString tooltip(Cell cell) const;

    /// Returns whether the cell's value may be shown at this step.
    virtual bool isKnown(Cell cell) const = 0;
    /// Moves `step` back to the one that fills this cell, if it is past it. It does nothing unless the
    /// algorithm follows `FillOrder`.
    virtual void stopAt(Cell /*cell*/) {}
    /// Returns the next step of `FillOrder`, or 1 if the algorithm does not follow that order.
    virtual Step nextFillStep() const { return 1; }

    /// Returns the function that colours the cells. It keeps references to this object and to both arguments.
    virtual CellLayer::Shader shader(const TileSet& tiles, const Theme& theme) const;
    /// Returns the number to draw in a cell, or nothing to leave it blank.
    virtual std::optional<int> numberAt(Cell cell, const TileSet& tiles) const;
    /// Returns the largest number that a cell may show, from which the font size is chosen.
    virtual int largestNumber() const { return model.table->highest(); }
    virtual Legend legend() const;
    /// Returns the arrow style for a legal move from the `focus` cell, or nothing if no arrow is drawn.
    virtual std::optional<ArrowStyle> arrowOf(Move move) const;
    /// Returns a title that says what the cells hold, such as "Future score".
    virtual QString valuesTitle() const;
    /// Draws a path of this width behind the numbers, such as the call stack.
    virtual void paintTrail(Canvas& /*canvas*/, const Viewport& /*viewport*/, double /*width*/) const {}
    /// Returns how many moves of the best game to draw, or nothing to hide it. A fraction is a partly drawn
    /// move.
    virtual std::optional<double> movesTraced() const;
    /// Returns whether the `current` cell is being computed, and so gets a highlight and arrows.
    virtual bool worksOnCurrent() const { return true; }
    /// Returns true if the algorithm pushes states forward along moves, and false if it pulls values back.
    virtual bool flowsOutwards() const { return false; }

    // The call tree. An algorithm that makes no calls shows the whole tree, to show the work that it avoids.

    /// Returns the visit of the root.
    virtual CallVisit firstCall() const { return {view.concealed ? lastStep : 0}; }
    /// Returns the visit of the child that `move` leads to from `cell`, whose own visit is `caller`.
    virtual CallVisit callBy(Cell /*cell*/, CallVisit caller, Move /*move*/) const { return caller; }
    /// Returns the cells from (0, 0) to the call of this step.
    virtual std::vector<Cell> callPath() const { return {}; }
    /// Returns the number of calls in a subtree, which is shown when the subtree is folded.
    virtual Magnitude callsFrom(Cell cell, CallVisit /*visit*/) const { return model.tree().callsFrom(cell); }

    bool isFinished() const { return step == length; }
    /// Returns the selected cell, or else the current one.
    std::optional<Cell> focus() const { return view.selection ? view.selection : current; }
    /// Returns the scores of the moves from `focus`. Returns nothing if its value is unknown or a pile is
    /// empty.
    std::optional<MoveChoice> choice() const;

    const Model& model;
    const Input& input;
    const ViewState& view;
    Step length;
    Step step;
    std::optional<Cell> current; ///< The cell of this step.

protected:
    /// `steps` is the length of the timeline. If `at` is set, it replaces the view's step.
    Walkthrough(const Model& solved, const ViewState& shown, Step steps, std::optional<Step> at = {})
        : model(solved), input(*solved.input), view(shown), length(steps),
          step(std::clamp<Step>(at.value_or(shown.position.step), 0, steps)) {}

    /// Sets the colour of each unknown cell in one row to the given background colour.
    virtual void hideUnknown(int /*row*/, std::span<const int> /*columns*/, std::span<QRgb> /*colours*/,
                             QRgb /*paper*/) const {}
    /// Adds legend entries for these arrow styles, the illegal move and the arrows' direction, if this view
    /// draws arrows.
    void addArrowEntries(Legend& legend, const std::vector<std::pair<ArrowStyle, QString>>& styles) const;
    /// Adds the legend entry for the best game's path, if that layer is on.
    void addPathEntry(Legend& legend) const;
    /// Returns the score as text, or `?` while the answer is hidden.
    QString scoreTextOrHidden(int score) const {
        return view.showsAnswer(length) ? formatThousands(score) : "?";
    }
    virtual bool hasUndecidedMoves() const { return view.selection && !isKnown(*view.selection); }
};

using WalkthroughPtr = std::unique_ptr<Walkthrough>;

/// Returns the walkthrough that the model and view select. It keeps references to both arguments.
WalkthroughPtr walkthroughOf(const Model& model, const ViewState& view);

// Each of these creates one kind of walkthrough, and is defined in a file of the same name.
WalkthroughPtr tableWalkthrough(const Model& model, const ViewState& view);
WalkthroughPtr memoWalkthrough(const Model& model, const ViewState& view, std::optional<Step> at = {});
WalkthroughPtr forwardWalkthrough(const Model& model, const ViewState& view, const ForwardTable& table);
/// Shows the memo and the table together, each computing one cell per step. It compares no mistake.
WalkthroughPtr compareWalkthrough(const Model& model, const ViewState& view);
WalkthroughPtr bruteWalkthrough(const Model& model, const ViewState& view);
/// Shows the best game, move by move, on the finished table.
WalkthroughPtr gameWalkthrough(const Model& model, const ViewState& view);

} // namespace stepboard::card
