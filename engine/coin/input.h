#pragma once

#include "engine/input/case_reader.h"
#include "engine/input/edits.h"

#include <algorithm>
#include <string>
#include <vector>

namespace stepboard::coin {

struct Score {
    int m = 0; ///< Younghee's points. She tosses first.
    int n = 0; ///< Dongsu's points.

    bool isWithin(int rounds) const { return std::min(m, n) >= 0 && std::max(m, n) <= rounds; }
    bool operator==(const Score&) const = default;
};

/// The number of rounds, K, and the final scores to test.
struct Input {
    int rounds = 1;
    std::vector<Score> queries;

    bool operator==(const Input&) const = default;
};

namespace fields {
inline constexpr Field rounds{"rounds", {1, 100'000}, {1, 1'000}};
inline constexpr Field queryCount{"query-count", {0, 1'000'000}, {1, 100'000}};
inline constexpr Field younghee{"younghee"};
inline constexpr Field dongsu{"dongsu"};
} // namespace fields

/// Reads one case: K, the number of queries, and a pair of points from 0 to K for each query. The result is
/// meaningful only if `reader.ok()` is still true afterwards.
Input read(CaseReader& reader);
std::string write(const Input& input);

/// Returns the query that the input's value at index `value` belongs to, if any. The index counts all numbers
/// of the case from 0: K is 0, the number of queries is 1, and the first query is 2 and 3.
std::optional<Score> queryAt(const Input& input, int value);

// Each function below returns edits that leave a valid input, or no edits if that is not possible.

/// Adds a query for this score, or removes all queries for it if there are any.
ValueEdits toggleQuery(const Input& input, Score score);
/// Changes the number of rounds, and removes the queries that are then out of range.
ValueEdits setRounds(const Input& input, int rounds);

} // namespace stepboard::coin
