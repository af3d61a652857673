#include "engine/coin/rules.h"

namespace stepboard::coin {

Margins Margins::of(const Variant& variant) {
    constexpr int endless = 2 * fields::rounds.limits.high;
    constexpr std::array<Margins, mistakeIds.size()> mistaken{
        {{1, 1}, {2, 2}, {1, 2}, {0, 0}, {endless, endless}}};
    if (const auto mistake = variant.indexOf("mistake", mistakeIds)) {
        return mistaken[*mistake];
    }
    return {variant.number("younghee-margin", Margins{}.younghee),
            variant.number("dongsu-margin", Margins{}.dongsu)};
}

} // namespace stepboard::coin
