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

} // namespace

void Palette::addImage(const QImage& image) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](QRgb colour) { return colour != *run; });
        counts_[*run] += static_cast<int>(end - run);
        run = end;
    }
}

void Palette::chooseColours() {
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
    while (countOf(colours_) < std::min(maxColours, countOf(candidates))) {
        colours_.push_back(std::ranges::max_element(candidates, {}, [](const Candidate& c) {
                               return c.weight * c.gap;
                           })->colour);
        for (Candidate& candidate : candidates) {
            candidate.gap = std::min(candidate.gap, distance(candidate.colour, colours_.back()));
        }
    }
}

QImage withFewColours(const QImage& image) {
    Palette palette;
    palette.addImage(image);
    palette.chooseColours();
    return image.convertToFormat(QImage::Format_Indexed8, palette.colours());
}

} // namespace stepboard
