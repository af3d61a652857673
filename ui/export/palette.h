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
    /// Fills `colours` from the images added so far. The most common colours stay exact, and the remaining
    /// entries go to the colours least like them.
    void chooseColours();

    const QList<QRgb>& colours() const { return colours_; }

private:
    QHash<QRgb, int> counts_;
    QList<QRgb> colours_;
};

} // namespace stepboard
