#include "engine/coin/score_probabilities.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace stepboard::coin {
namespace {

constexpr double never = -std::numeric_limits<double>::infinity();

} // namespace

ScoreProbabilities::ScoreProbabilities(int rounds)
    : rounds_(rounds), logFactorials_(rounds + 1), maxLogProbability_(never) {
    long double sum = 0;
    for (int k = 2; k <= rounds; ++k) {
        sum += std::log(static_cast<double>(k));
        logFactorials_[k] = static_cast<double>(sum);
    }
    // The likeliest scores lie within a few points of (K / 2, K / 2).
    const Range near = Range{rounds / 2 - 4, rounds / 2 + 4}.intersected({0, rounds});
    for (int m = near.low; m <= near.high; ++m) {
        for (int n = near.low; n <= near.high; ++n) {
            maxLogProbability_ = std::max(maxLogProbability_, logProbability({m, n}));
        }
    }
}

double ScoreProbabilities::logProbabilityOfHeads(int tosses, int heads) const {
    if (heads < 0 || heads > tosses) {
        return never;
    }
    return logFactorials_[tosses] - logFactorials_[heads] - logFactorials_[tosses - heads] -
           tosses * std::numbers::ln2;
}

std::array<double, 2> ScoreProbabilities::endings(Score score) const {
    const auto [m, n] = score;
    constexpr double lastToss = -std::numbers::ln2;
    if (m == n) {
        return {2 * logProbabilityOfHeads(rounds_, m), never};
    }
    // When the race ends, the loser has tossed this often.
    const int tosses = rounds_ + 1 - std::abs(m - n);
    if (n > m) {
        return {logProbabilityOfHeads(tosses - 1, m) + logProbabilityOfHeads(tosses - 1, n) + lastToss,
                logProbabilityOfHeads(tosses, m) + logProbabilityOfHeads(tosses - 1, n - 1) + lastToss};
    }
    return {logProbabilityOfHeads(tosses, m) + logProbabilityOfHeads(tosses - 1, n) + lastToss,
            tosses < rounds_
                ? logProbabilityOfHeads(tosses, m - 1) + logProbabilityOfHeads(tosses, n) + lastToss
                : never};
}

double ScoreProbabilities::roughLogProbability(Score score) const {
    const auto [a, b] = endings(score);
    return std::max(a, b);
}

double ScoreProbabilities::radiusFor(double logOfChance) const {
    return std::sqrt(-logOfChance * rounds_ / 2) * 2 + 2; // From Hoeffding's bound.
}

double ScoreProbabilities::logProbability(Score score) const {
    const auto [a, b] = endings(score);
    const double high = std::max(a, b);
    return high == never ? never : high + std::log1p(std::exp(std::min(a, b) - high));
}

} // namespace stepboard::coin
