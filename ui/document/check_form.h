#pragma once

#include "ui/check/check_result.h"

namespace stepboard {

/// The user's settings for checking programs.
struct CheckForm {
    const ProblemUi* problem = nullptr; ///< Null only in the tab of a program that is for no problem.
    Method rules{};
    int seconds = 0; ///< The time limit for one run. With 0 it is the language's default.
    int seed = 1;
    bool isConfined = true; ///< Whether programs run in the sandbox. Only the user's consent turns it off.

    /// Returns a request with these settings, and no program yet.
    CheckRequest request() const {
        return {.problem = problem,
                .limits = {.seconds = seconds > 0 ? std::optional<double>(seconds) : std::nullopt,
                           .isConfined = isConfined},
                .options = {rules, static_cast<std::uint64_t>(seed)}};
    }
    bool operator==(const CheckForm&) const = default;
};

} // namespace stepboard
