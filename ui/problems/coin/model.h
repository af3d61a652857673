#pragma once

#include "engine/coin/score_probabilities.h"
#include "engine/coin/toss_sequence.h"
#include "engine/core/point_index.h"
#include "ui/figure/viewport.h"

#include <memory>

namespace stepboard::coin {

namespace layers {
/// Colours the possible scores. When it is off, the chart shows only the scores found so far. Beside the game
/// picture it is off by default.
inline constexpr Layer region{"region", true};
inline constexpr Layer chart{"chart", true}; ///< The chart beside the game picture.
inline constexpr Layer queries{"queries", true};
inline constexpr Layer bounds{"bounds", true};
inline constexpr Layer path{"path", true};
inline constexpr Layer terms{"terms", true}; ///< The values of `gap` and `left`, above the picture.
} // namespace layers

/// An alternative colouring of the chart: by whether the swapped score is possible, by whether a score is
/// still in play at the current toss, or by probability.
enum class Overlay : std::uint8_t { None, Mirror, InPlay, Chance };
inline constexpr std::array<std::string_view, 4> overlayIds{"none", "mirror", "in-play", "chance"};

inline constexpr Display::Key<Overlay> overlayKey{{"overlay"}};
enum class Picture : std::uint8_t { Chart, Game };
inline constexpr Display::Key<Picture> pictureKey{{"figure"}};
inline constexpr Formula::Key<int> youngheeMarginKey{{"younghee-margin", Margins{}.younghee}};
inline constexpr Formula::Key<int> dongsuMarginKey{{"dongsu-margin", Margins{}.dongsu}};

/// Returns the cell of a score. On the chart, M runs to the right and N upwards.
constexpr Cell cellOf(Score score) {
    return {score.n, score.m};
}
constexpr Score scoreOf(Cell cell) {
    return {cell.column, cell.row};
}

/// A function that returns a game's score after a given number of tosses.
using ScoreHistory = std::function<Score(int tosses)>;

/// A solved coin input, with all the data that its figures, panels and captions share.
struct Model {
    /// Solves `source`. `comparison` supplies the mistake, the changed margins and a program's answers. A
    /// mistake overrides the margins. An unknown mistake is ignored, and so are answers for another number of
    /// rounds.
    explicit Model(std::shared_ptr<const Input> source, const Comparison& comparison = {});

    std::shared_ptr<const Input> input;
    int rounds;
    std::string mistake;
    Margins margins; ///< The formula's constants, which a mistake or the user may have changed.
    /// A checked program's answers: `0` or `1` for each score, with N varying fastest. Empty if there are
    /// none.
    std::string programAnswers;
    ScoreProbabilities probabilities;
    /// An index of the input's queries by their cell on the chart. The queries in input order are
    /// `input->queries`.
    PointIndex queries;
    /// The number of queries whose score is really possible, whatever `margins` or a checked program says.
    int possibleQueries = 0;
    std::optional<Score> firstWrongQuery; ///< The first that `claimsPossible` gets wrong.
    bool hasFalsePositive = false;        ///< `claimsPossible` accepts some impossible score.
    bool hasFalseNegative = false;        ///< `claimsPossible` rejects some possible score.

    /// Returns whether the chart compares a changed formula or a checked program with the real game.
    bool hasClaims() const { return margins != Margins{} || !programAnswers.empty(); }
    /// Returns whether the checked program, or else the formula, says that this score is possible.
    bool claimsPossible(Score score) const {
        return programAnswers.empty() ? isPossible(rounds, score, margins)
                                      : programAnswers[score.m * (rounds + 1) + score.n] == '1';
    }
    /// Returns the game that aims for the selected score, or else `firstWrongQuery`, the first query or (K,
    /// K), where K is `rounds`. If that score is impossible, the game ends elsewhere; see
    /// `TossSequence::reachesTarget`.
    TossSequence gameOf(const ViewState& view) const;
    /// Returns the scores of `gameOf(view)` after each toss.
    ScoreHistory historyOf(const ViewState& view) const;
    /// Returns whether the game is drawn twice: as it really goes, and as the mistake has it.
    bool showsTwoGames(const ViewState& view) const {
        return !mistake.empty() && view.settings.display[pictureKey] == Picture::Game;
    }
    /// Returns how many of the game's tosses are made if `claimsPossible` is believed. A score that it
    /// wrongly accepts needs the game to go on to the leader's last point, and one that it wrongly refuses
    /// needs the game to stop just before that point.
    int claimedLengthOf(const TossSequence& game) const;
    bool showsAnswer(const ViewState& view) const { return view.showsAnswer(gameOf(view).length()); }
    /// Returns whether the cells' colours show more than who wins: an `Overlay`, or a comparison.
    bool hasOverlay(const ViewState& view) const {
        return hasClaims() || view.settings.display[overlayKey] != Overlay::None;
    }
    /// Returns whether the possible scores are coloured. See `layers::region`.
    bool showsRegion(const ViewState& view) const;
};

using ModelPtr = std::shared_ptr<const Model>;

GridShape chartShapeOf(const Input& input);

/// Returns the number of tosses made at the view's step.
inline int tossesOf(const ViewState& view) {
    return static_cast<int>(view.position.step);
}

} // namespace stepboard::coin
