#include "ui/export/palette.h"

#include "engine/core/range.h"

#include <cmath>
#include <span>

namespace stepboard {
namespace {

int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 2 * red * red + 4 * green * green + 3 * blue * blue;
}

/// Calls `visit(colour, length)` for each run of equal pixels, in reading order.
template <typename Visit>
void forEachRun(const QImage& image, Visit visit) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        for (auto at = line.begin(); at != line.end();) {
            const auto end = std::find_if(at, line.end(), [&](QRgb colour) { return colour != *at; });
            visit(*at, static_cast<int>(end - at));
            at = end;
        }
    }
}

} // namespace

void Palette::sample(const QImage& image) {
    forEachRun(image, [&](QRgb colour, int length) { counts_[colour] += length; });
}

void Palette::choose() {
    struct Candidate {
        QRgb colour;
        double weight;
        int gap; ///< To the nearest colour chosen.
    };
    std::vector<Candidate> candidates;
    for (auto entry = counts_.cbegin(); entry != counts_.cend(); ++entry) {
        candidates.push_back({entry.key(), std::pow(entry.value(), 0.75), 1 << 20});
    }
    // A hash has no order of its own, and the same film should give the same bytes.
    std::ranges::sort(candidates, {}, &Candidate::colour);
    while (countOf(colours_) < std::min(mostColours, countOf(candidates))) {
        colours_.push_back(std::ranges::max_element(candidates, {}, [](const Candidate& c) {
                               return c.weight * c.gap;
                           })->colour);
        for (Candidate& candidate : candidates) {
            candidate.gap = std::min(candidate.gap, distance(candidate.colour, colours_.back()));
        }
    }
}

std::uint8_t Palette::nearest(QRgb colour) {
    auto found = known_.constFind(colour);
    if (found == known_.constEnd()) {
        const auto best =
            std::ranges::min_element(colours_, {}, [&](QRgb other) { return distance(colour, other); });
        found = known_.insert(colour, static_cast<std::uint8_t>(best - colours_.begin()));
    }
    return *found;
}

std::vector<std::uint8_t> Palette::indicesOf(const QImage& image) {
    std::vector<std::uint8_t> indices;
    indices.reserve(static_cast<std::size_t>(image.width()) * image.height());
    forEachRun(image,
               [&](QRgb colour, int length) { indices.insert(indices.end(), length, nearest(colour)); });
    return indices;
}

} // namespace stepboard
