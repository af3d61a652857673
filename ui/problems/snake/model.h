#pragma once

#include "engine/snake/snapshot.h"
#include "ui/figure/viewport.h"

#include <memory>

namespace stepboard::snake {

namespace layers {
inline constexpr Layer trail{"trail", true};
inline constexpr Layer turns{"turns", false};
inline constexpr Layer occupied{"occupied", false};
inline constexpr Layer compare{"compare", false};
} // namespace layers

/// The id of the track that has a step for each phase of a second, instead of one for each second.
inline constexpr const char* fineTrack = "fine";

/// A snake input, simulated twice: under the chosen rules, and under other rules for comparison.
struct Model {
    /// Simulates both games. `shownMistake` is the id of a mistake, or empty. It affects only `otherGame`:
    /// `game` always follows the rules of `method` correctly.
    Model(std::shared_ptr<const Input> source, const Method& method, std::string_view shownMistake = {});

    std::shared_ptr<const Input> input;
    std::string mistake;
    /// Whether `mistake` names a known mistake, so that `otherGame` is the mistaken game and not the game
    /// under the other tail rule.
    bool showsMistake;
    Solution game;
    /// The game with the chosen mistake, or else under the other tail rule.
    Solution otherGame;
    std::optional<Divergence> divergence; ///< Where the two games first differ, if they do.

    /// Returns whether both games are shown side by side.
    bool showsComparison(const ViewState& view) const {
        return !view.concealed && (showsMistake || view.showsLayer(layers::compare));
    }
    /// Returns the left and right games of a comparison. With a mistake, the correct game is on the left;
    /// otherwise the head-first game is.
    std::array<const Solution*, 2> comparedGames() const;
};

using ModelPtr = std::shared_ptr<const Model>;

/// Returns the board's grid. Its rows and columns count from 1, as in the input.
GridShape boardShapeOf(const Input& input);

inline bool isFineTrack(const ViewState& view) {
    return view.position.track == fineTrack;
}

/// Returns the state of the game `ahead` steps after the view's step, on the view's track. If the view is
/// past the end of this game, as it can be in a comparison, the result is the final state.
Snapshot snapshotOf(const Solution& game, const ViewState& view, int ahead = 0);
/// Returns the step of the view's track in which `phase` of `second` happens. On the fine track it is limited
/// to the game's last step. On the other track it is simply `second`, even if the game ends earlier.
Step stepOf(const Solution& game, const ViewState& view, int second, Phase phase);
/// Returns the game's last step on the view's track.
Step lengthOf(const Solution& game, const ViewState& view);

} // namespace stepboard::snake
