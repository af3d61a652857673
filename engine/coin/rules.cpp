#include "engine/coin/rules.h"

namespace stepboard::coin {

std::optional<Margins> Margins::forMistake(std::string_view mistake) {
    constexpr int endless = 2 * fields::rounds.limits.high;
    constexpr std::array<Margins, mistakeIds.size()> mistaken{
        {{1, 1}, {2, 2}, {1, 2}, {0, 0}, {endless, endless}}};
    if (const std::size_t size = mistake.size(); mistake.starts_with("margins-")) {
        const Margins fitted{idRange.clamp(mistake[size - 3] - '0'), idRange.clamp(mistake[size - 1] - '0')};
        return fitted.id() == mistake ? std::optional(fitted) : std::nullopt;
    }
    const auto index = indexOf(mistake, mistakeIds);
    return index ? std::optional(mistaken[*index]) : std::nullopt;
}

} // namespace stepboard::coin
