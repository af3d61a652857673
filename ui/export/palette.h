#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace stepboard {

/// Chooses a limited set of colours for some images. An animation uses one palette for all its frames, so
/// that nothing flickers.
class Palette {
public:
    /// One of the 256 indices is left free, for the GIF encoder to mark unchanged pixels with.
    static constexpr int maxColours = 255;

    /// Counts the colours of a 32-bit image.
    void addImage(const QImage& image);
    /// Fills `colours` with up to `maxColours` colours from the images added so far. It picks them one at a
    /// time, and prefers a colour that is both common and unlike those already picked. Colours are never
    /// averaged.
    void chooseColours();

    const QList<QRgb>& colours() const { return colours_; }

private:
    QHash<QRgb, int> counts_;
    QList<QRgb> colours_;
};

/// Returns a 32-bit image with a palette of its own, which makes its PNG file several times smaller.
QImage withFewColours(const QImage& image);

} // namespace stepboard
