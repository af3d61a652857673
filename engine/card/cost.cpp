#include "engine/card/cost.h"

#include "engine/card/moves.h"

#include <limits>

namespace stepboard::card {
namespace {

/// The states of brute force for each pile size up to `size`. The paths into a cell do not depend on the
/// size, and each path adds one state for each of its moves.
template <typename Number>
std::vector<Number> countStates(const Input& input, int size, const Progress& progress) {
    std::vector<Number> added(size); // By the smallest size at which the cell is in play.
    std::vector<Number> above(size); // The paths into the row above.
    for (int i = 0; i < size; ++i) {
        progress.report(i, size);
        Number diagonal{};
        Number fromWest = i == 0 ? Number{1} : Number{};
        Number addedByRow{};
        for (int j = 0; j < size; ++j) {
            Number paths = above[j];
            paths += diagonal;
            paths += fromWest;
            diagonal = above[j];
            above[j] = paths;
            fromWest = input.mayTake(i, j) ? paths : Number{};
            paths += paths;
            paths += fromWest;
            (j <= i ? addedByRow : added[j]) += paths;
        }
        added[i] += addedByRow;
    }
    Number total{1};
    for (Number& count : added) {
        total += count;
        count = total;
    }
    return added;
}

} // namespace

std::vector<Cost> costsByPileSize(const Input& input, const Progress& progress) {
    // Each card at least doubles the count.
    constexpr int maxExact = std::numeric_limits<std::uint64_t>::digits;
    const auto exact = countStates<SaturatingCount>(input, std::min(input.size(), maxExact), {});
    const auto wide = countStates<WideDouble>(input, input.size(), progress);
    const std::vector<int> firstRows = firstReachableRows(input);

    std::vector<Cost> costs;
    std::int64_t unreached = 0;
    for (int n = 1; n <= input.size(); ++n) {
        unreached += firstRows[n - 1];
        const std::int64_t cells = std::int64_t{n} * n;
        const PathCount brute{wide[n - 1], n <= countOf(exact) ? exact[n - 1]
                                                               : SaturatingCount{SaturatingCount::maxValue}};
        costs.push_back({brute.magnitude(), cells - unreached, cells});
    }
    return costs;
}

} // namespace stepboard::card
