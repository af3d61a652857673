#pragma once

#include "engine/core/choices.h"

#include <memory>
#include <string>

namespace stepboard {

/// The settings that choose how a solution is shown. Changing them does not solve the input again.
using Display = Choices<struct DisplayRole>;

/// The constants of a formula that students are trying out.
using Formula = Choices<struct FormulaRole>;

/// The wrong solution to show beside the correct one, if any.
struct Comparison {
    std::string mistake{}; ///< The id of a known mistake, or empty. Overrides `formula`.
    Formula formula{};
    /// The output of a checked program, for problems that can draw it, or null. Overrides both fields above.
    std::shared_ptr<const std::string> programOutput{};

    bool operator==(const Comparison&) const = default;
};

/// Everything that the user chooses about how an input is solved, shown and compared.
struct Settings {
    Method method{};
    Display display{};
    Comparison comparison{};

    bool operator==(const Settings&) const = default;
};

} // namespace stepboard
