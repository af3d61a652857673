#include "engine/coin/generate.h"

#include "engine/coin/rules.h"

#include <algorithm>

namespace stepboard::coin {
namespace {

Score anyScore(int rounds, Random& random) {
    const int m = random.between(0, rounds);
    return {m, random.between(0, rounds)};
}

template <typename Next>
AnyInput withQueries(int rounds, int count, Next next) {
    Input input{rounds, {}};
    for (int index = 0; index < count; ++index) {
        input.queries.push_back(next(index));
    }
    return AnyInput::of(std::move(input));
}

int handful(int rounds) {
    return std::clamp(rounds, 4, 40);
}

AnyInput mixed(int rounds, Random& random) {
    return withQueries(rounds, handful(rounds), [&](int index) {
        return index % 2 == 0 ? scoreOnBoundary(rounds, random) : anyScore(rounds, random);
    });
}

AnyInput boundary(int rounds, Random& random) {
    return withQueries(rounds, handful(rounds), [&](int) { return scoreOnBoundary(rounds, random); });
}

/// Scores that only Younghee can lead with, each followed by its mirror image.
AnyInput mirrored(int rounds, Random& random) {
    Score last;
    return withQueries(rounds, handful(rounds) / 2 * 2, [&](int index) {
        if (index % 2 == 1) {
            return Score{last.n, last.m};
        }
        last.m = random.between((youngheeBound(rounds) + 1) / 2, rounds);
        last.n = 2 * last.m - youngheeBound(rounds);
        return last;
    });
}

/// A hundred queries for each round: the judge's most at its largest size.
AnyInput most(int rounds, Random& random) {
    return withQueries(rounds, std::min(100 * rounds, fields::queryCount.limits.high),
                       [&](int) { return anyScore(rounds, random); });
}

constexpr Range anySize = fields::rounds.limits;
constexpr auto all = std::to_array<Generator>({
    {"mixed", anySize, 10, mixed},
    {"boundary", anySize, 10, boundary},
    {"mirror", {2, anySize.high}, 10, mirrored},
    {"every-score", {1, 315}, 4, [](int rounds, Random&) { return AnyInput::of(everyScore(rounds)); }},
    {"max", anySize, fields::rounds.judgeLimits.high, most},
});

} // namespace

Input everyScore(int rounds) {
    Input input{rounds, {}};
    for (int m = 0; m <= rounds; ++m) {
        for (int n = 0; n <= rounds; ++n) {
            input.queries.push_back({m, n});
        }
    }
    return input;
}

Score scoreOnBoundary(int rounds, Random& random) {
    const bool younghee = random.oneIn(2);
    const int trailer = random.between(0, rounds - 1);
    const int highest = (trailer + (younghee ? youngheeBound(rounds) : dongsuBound(rounds))) / 2;
    const int leader = std::min(rounds, highest + random.between(0, 1));
    return younghee ? Score{leader, trailer} : Score{trailer, leader};
}

Input boundaryQueries(int rounds, int count, Random& random) {
    Input input{rounds, {}};
    for (int tries = 0; tries < 20 * count && countOf(input.queries) < count; ++tries) {
        if (const Score score = scoreOnBoundary(rounds, random);
            std::ranges::count(input.queries, score) == 0) {
            input.queries.push_back(score);
        }
    }
    return input;
}

std::span<const Generator> generators() {
    return all;
}

} // namespace stepboard::coin
