#pragma once

#include "engine/core/any_input.h"
#include "engine/input/edits.h"
#include "ui/figure/listing.h"
#include "ui/figure/panels.h"
#include "ui/scene/track.h"

namespace stepboard {

class Exercises;
class ProblemUi;

/// A notice above the picture, with an optional link that changes the view.
struct Banner {
    QString text;
    QString link{}; ///< The link's label; empty for no link.
    std::function<void(ViewState&)> onLinkClicked{};
};

/// One of two listings that are shown together for comparison.
struct ComparedListing {
    QString title;
    Listing listing;
    QStringList tags; ///< The tags of the lines to highlight.
};

/// A list beside the picture. It may have any length, because only visible rows are created.
struct ItemList {
    struct Item {
        QString text;
        QString status;
        bool faded = false;
    };

    QString title;
    int count = 0;
    int current = -1; ///< The row of the current step or selection; -1 for none.
    std::function<Item(int row)> itemAt;
    std::function<void(int row, ViewState&)> activate; ///< Moves the view to that row.
};

/// One control of the Edit tool. For any value of the control, `apply` returns edits that keep the input
/// valid. `value` is the current number, within `range`, or for `Options` an index into `options`. A `Button`
/// ignores the value.
struct EditControl {
    enum class Kind : std::uint8_t { Number, Slider, Options, Button };

    Kind kind = Kind::Number;
    QString label;
    std::function<ValueEdits(int value)> apply;
    int value = 0;
    Range range{};
    QStringList options{};
    bool enabled = true;
};

/// What the Edit tool offers for a scene.
struct EditActions {
    QString hint;
    std::vector<EditControl> controls; ///< The same kinds in the same order at every step and selection.
    /// Returns the edits for a click on a cell. If this function is not set, a click selects the cell.
    std::function<ValueEdits(Cell)> click{};
};

/// A solved case with everything needed to show it. It is immutable and may be shared between threads.
/// Every `view` passed in must have been through `clamped`, and every function obeys its `concealed`.
/// Nothing reveals the result unless `showsAnswer` is true, or the current step has just found it.
class Scene {
public:
    virtual ~Scene() = default;

    virtual const ProblemUi& problem() const = 0;
    virtual AnyInput input() const = 0;
    virtual GridShape grid() const = 0;
    virtual Track track(const ViewState& view) const = 0;
    virtual FigurePtr figure(const ViewState& view) const = 0;

    /// Returns the numbers that the judge expects as output.
    virtual std::vector<int> answer() const = 0;
    /// Returns the answer as a short phrase for the title row, such as "Best score 7".
    virtual QString headline() const = 0;
    /// Returns the problem's own notice for this view, if any. To display one, use `effectiveBanner`.
    virtual std::optional<Banner> banner(const ViewState& view) const = 0;
    /// Returns the id of the mistake that the picture actually shows, or an empty string.
    virtual std::string_view mistake() const = 0;
    /// Returns a sentence that says what the current step did, with its numbers.
    virtual QString caption(const ViewState& view) const = 0;
    virtual QString tooltip(Cell cell, const ViewState& view) const = 0;
    /// Returns a short note that explains one line of the input, or an empty string. `value` is the index of
    /// the line's first value among all values of the case, from 0, and `role` is that value's field.
    virtual QString lineNote(const Field& role, int value, const ViewState& view) const = 0;

    virtual Listing listing(const ViewState& view) const = 0;
    /// Returns the tags of the listing's lines that the current step runs.
    virtual QStringList codeTags(const ViewState& view) const = 0;
    /// Returns two listings to show instead of `listing` if the picture compares two programs, and otherwise
    /// none.
    virtual std::vector<ComparedListing> comparedListings(const ViewState& /*view*/) const { return {}; }
    /// Returns the panels other than the code, the most important first.
    virtual std::vector<Panel> panels(const ViewState& view) const = 0;
    /// Returns whether a layer is on. Override it if a layer's default depends on the rest of the view.
    virtual bool showsLayer(Layer layer, const ViewState& view) const { return view.showsLayer(layer); }
    virtual std::optional<ItemList> itemList(const ViewState& /*view*/) const { return std::nullopt; }

    virtual EditActions editActions(const ViewState& view) const = 0;
    virtual std::unique_ptr<const Exercises> exercises() const = 0;

    /// Changes `view` as a click on `cell` does.
    virtual void select(Cell cell, ViewState& view) const { view.selection = cell; }
    /// Returns the cell that the input value with this index refers to, if any.
    virtual std::optional<Cell> cellOfValue(int /*value*/) const { return std::nullopt; }
    /// Returns whether the selection stays when the step changes. It must not if a selection replaces the
    /// caption.
    virtual bool keepsSelection() const { return true; }
    /// Returns the step of the track with the id `track` that shows the same moment as `view`. The default is
    /// 0, for a problem whose tracks do not correspond.
    virtual Step equivalentStep(const QString& /*track*/, const ViewState& /*view*/) const { return 0; }

    /// Returns the view with its step clamped to the track, and without a selection that is outside the grid.
    /// The fraction becomes 0 at the last step, and on a track that is not animated.
    ViewState clamped(ViewState view) const;
    /// Returns whether the answer may be shown: at the last step, unless the view switches `answerLayer` on
    /// or off explicitly. It is always false in a concealed view.
    bool showsAnswer(const ViewState& view) const { return view.showsAnswer(track(view).length); }
    /// Shows or hides the answer. If the timeline's default gives the same result, the explicit choice is
    /// removed.
    void toggleAnswer(ViewState& view) const;
    /// Returns the timeline's length as text, or `?` while the length would reveal something that is hidden.
    QString lengthText(const ViewState& view) const;
    /// Returns the banner to display: the view's notice, or one about the shown mistake, or else `banner`. A
    /// concealed view has only its notice.
    std::optional<Banner> effectiveBanner(const ViewState& view) const;
    /// Returns the code panel, or two for `comparedListings`. In a concealed view no line is highlighted,
    /// because the line that runs may be the answer.
    std::vector<Panel> codePanels(const ViewState& view) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace stepboard
