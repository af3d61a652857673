#pragma once

#include "engine/coin/input.h"
#include "engine/core/choices.h"

#include <array>

namespace stepboard::coin {

enum class Player : std::uint8_t { Younghee, Dongsu };
enum class Ending : std::uint8_t { Impossible, YoungheeWins, DongsuWins, Tie };

/// The constants of the formula: by how much each player's lead may exceed K minus that player's points.
/// Younghee's is one more because she tosses first.
struct Margins {
    int younghee = 2;
    int dongsu = 1;

    /// Returns the margins of a program that makes this mistake, or nothing for an unknown id.
    static std::optional<Margins> forMistake(std::string_view mistake);
    /// Returns an id such as `margins-0-1`. `forMistake` accepts it if both margins are in `idRange`.
    std::string id() const { return "margins-" + std::to_string(younghee) + '-' + std::to_string(dongsu); }
    static constexpr Range idRange{0, 9};
    bool operator==(const Margins&) const = default;
};

inline constexpr std::array<std::string_view, 5> mistakeIds{"both-margin-1", "both-margin-2",
                                                            "swapped-margins", "no-margin", "no-early-stop"};

/// The terms and the result of the formula that the lesson teaches: a score is possible if it is a tie, or if
/// `gap` − `roundsLeft` ≤ `margin`.
struct FormulaResult {
    int gap = 0;        ///< The higher score minus the lower.
    int roundsLeft = 0; ///< K minus the higher score.
    int margin = 0;
    bool possible = false;
};

constexpr FormulaResult evaluateFormula(int rounds, Score score, Margins margins = {}) {
    const int high = std::max(score.m, score.n);
    const int gap = high - std::min(score.m, score.n);
    const int margin = score.m > score.n ? margins.younghee : margins.dongsu;
    return {gap, rounds - high, margin, gap == 0 || gap - (rounds - high) <= margin};
}

/// Returns whether a game can end on this score, which must be within 0 to `rounds`.
constexpr bool isPossible(int rounds, Score score, Margins margins = {}) {
    return evaluateFormula(rounds, score, margins).possible;
}

constexpr Ending endingOf(int rounds, Score score) {
    if (!isPossible(rounds, score)) {
        return Ending::Impossible;
    }
    if (score.m == score.n) {
        return Ending::Tie;
    }
    return score.m > score.n ? Ending::YoungheeWins : Ending::DongsuWins;
}

/// Returns the largest value that 2n − m can have in a possible score (m, n) in which Dongsu leads. So the
/// line 2n − m = `dongsuBound` is an edge of the region of possible scores.
constexpr int dongsuBound(int rounds, Margins margins = {}) {
    return rounds + margins.dongsu;
}
/// Returns the largest value that 2m − n can have in a possible score (m, n) in which Younghee leads. So the
/// line 2m − n = `youngheeBound` is the other edge of that region.
constexpr int youngheeBound(int rounds, Margins margins = {}) {
    return rounds + margins.younghee;
}

/// Returns who makes this toss. Tosses count from 1, and Younghee makes the odd ones.
constexpr Player playerOf(int toss) {
    return toss % 2 == 1 ? Player::Younghee : Player::Dongsu;
}
constexpr int roundOf(int toss) {
    return (toss + 1) / 2;
}
constexpr int tossOf(Player player, int round) {
    return player == Player::Younghee ? 2 * round - 1 : 2 * round;
}
constexpr Score afterToss(Score score, int toss, bool heads) {
    (playerOf(toss) == Player::Younghee ? score.m : score.n) += heads ? 1 : 0;
    return score;
}
/// Returns the player with fewer points. The score must not be a tie.
constexpr Player trailingPlayer(Score score) {
    return score.m < score.n ? Player::Younghee : Player::Dongsu;
}
/// Returns how many of the first `tosses` tosses are this player's.
constexpr int tossesBy(Player player, int tosses) {
    return player == Player::Younghee ? (tosses + 1) / 2 : tosses / 2;
}

/// Returns whether the game has ended: one player can no longer catch up, or all rounds are played.
constexpr bool isOver(int rounds, Score score, int tosses) {
    return tosses == 2 * rounds || score.m + rounds - tossesBy(Player::Younghee, tosses) < score.n ||
           score.n + rounds - tossesBy(Player::Dongsu, tosses) < score.m;
}

/// The status of a score, over all possible games, after some number of tosses.
enum class ScoreStatus : std::uint8_t {
    Unreached, ///< No game has had this score yet.
    InPlay,    ///< Some game has it now, and goes on.
    Finished,  ///< Every game that has had it has ended or moved on.
};

constexpr ScoreStatus scoreStatusAfter(int rounds, Score score, int tosses) {
    if (score.m > tossesBy(Player::Younghee, tosses) || score.n > tossesBy(Player::Dongsu, tosses) ||
        !isPossible(rounds, score)) {
        return ScoreStatus::Unreached;
    }
    return isOver(rounds, score, tosses) ? ScoreStatus::Finished : ScoreStatus::InPlay;
}

} // namespace stepboard::coin
