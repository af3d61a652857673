#pragma once

#include "ui/check/check_result.h"

namespace stepboard {

/// The user's settings for checking programs.
struct CheckForm {
    const ProblemUi* problem = nullptr; ///< Null only in the tab of a program that is for no problem.
    Method rules{};
    std::optional<double> seconds{}; ///< The time limit for one run. By default it is the language's.
    std::optional<int> megabytes{};
    std::uint64_t seed = 1;
    bool isConfined = true; ///< Whether programs run in the sandbox. Only the user's consent turns it off.

    /// Returns a request with these settings, and no program yet.
    CheckRequest request() const {
        return {.problem = problem, .limits = {seconds, megabytes, isConfined}, .options = {rules, seed}};
    }
    bool operator==(const CheckForm&) const = default;
};

} // namespace stepboard
