#include "ui/figure/theme.h"

#include <algorithm>
#include <array>

namespace stepboard {

std::span<const Theme> themes() {
    static const std::array all{
        Theme{.id = "light",
              .background = 0xFFFFFFU,
              .panel = 0xF5F7FAU,
              .faint = 0xEDF0F5U,
              .border = 0xDDE2E9U,
              .neutral = 0xD5D9E0U,
              .muted = 0x566173U,
              .foreground = 0x1B2330U,
              .highlight = 0xFFF1C2U,
              .pathHighlight = 0xF5E96BU,
              .blue = {0xBEE0F6U, 0x0072B2U, 0x0069A6U},
              .orange = {0xFBDFA9U, 0xE69F00U, 0x8A5A00U},
              .green = {0xA5E0CBU, 0x009E73U, 0x00694CU},
              .red = {0xF9CDB0U, 0xD55E00U, 0xB04A00U},
              .purple = 0xA8308CU,
              .coolPeak = 0x4BA3DBU,
              .warmPeak = 0xE69F00U},
        Theme{.id = "dark",
              .background = 0x14181FU,
              .panel = 0x1C222BU,
              .faint = 0x212833U,
              .border = 0x323B49U,
              .neutral = 0x454E5CU,
              .muted = 0xA6B0BFU,
              .foreground = 0xF1F4F8U,
              .highlight = 0x4D4217U,
              .pathHighlight = 0x6E6410U,
              .blue = {0x1D5178U, 0x56B4E9U, 0x7CC5F0U},
              .orange = {0x755111U, 0xE69F00U, 0xF0B93FU},
              .green = {0x1B5F4BU, 0x009E73U, 0x4FDCB2U},
              .red = {0x6B3413U, 0xF07A22U, 0xFF9C57U},
              .purple = 0xE58FD0U,
              .coolPeak = 0x1670ABU,
              .warmPeak = 0x8F6200U},
        // Fills differ in lightness, so that a page survives a black-and-white printer.
        Theme{.id = "print",
              .background = 0xFFFFFFU,
              .panel = 0xF6F6F6U,
              .faint = 0xF0F0F0U,
              .border = 0xBDBDBDU,
              .neutral = 0x8F8F8FU,
              .muted = 0x404040U,
              .foreground = 0x000000U,
              .highlight = 0xE6E6E6U,
              .pathHighlight = 0xFFFFFFU,
              .blue = {0xE2E2E2U, 0x333333U, 0x1A1A1AU},
              .orange = {0xB9B9B9U, 0x666666U, 0x1A1A1AU},
              .green = {0xD0D0D0U, 0x707070U, 0x262626U},
              .red = {0xC8C8C8U, 0x000000U, 0x000000U},
              .purple = 0x555555U,
              .coolPeak = 0x9A9A9AU,
              .warmPeak = 0x9A9A9AU},
    };
    return all;
}

const Theme* findTheme(const QString& id) {
    const auto found = std::ranges::find(themes(), id, &Theme::id);
    return found == themes().end() ? nullptr : &*found;
}

QColor mix(const QColor& from, const QColor& to, double fraction) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * std::clamp(fraction, 0.0, 1.0)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

} // namespace stepboard
