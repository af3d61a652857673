#pragma once

#include <QHash>
#include <QImage>
#include <QJsonArray>

#include <functional>

namespace stepboard {

/// Cuts pictures into square tiles and keeps each distinct tile once, since few tiles change from step to
/// step. Tiles are numbered in the order first seen and packed into larger images, called atlases. Tile 0 is
/// blank.
class TilePacker {
public:
    static constexpr int tileSize = 60;    ///< In pixels.
    static constexpr int tilesPerRow = 16; ///< An atlas has this many rows and columns.

    /// Creates a packer that calls `onAtlas` with each atlas as soon as it is full, reduced to at most 256
    /// colours. `paper` is the background colour: it fills the blank tile, and pads the tiles at a picture's
    /// edges.
    TilePacker(const QColor& paper, std::function<void(const QImage& atlas)> onAtlas);

    /// Adds a picture's tiles. Returns its rows of tiles from the top, as indices into `strips`.
    QJsonArray add(const QImage& picture);
    /// Passes the last, partly filled atlas to `onAtlas`, if there is one, without its unused rows. Call it
    /// once, after the last `add`.
    void finish();
    /// Returns the distinct rows of tiles. Each lists its tile numbers from the left, without trailing
    /// blanks.
    const QJsonArray& strips() const { return strips_; }

private:
    int numberOf(const QImage& tile);
    void flushAtlas(int tiles);

    QColor background_;
    std::function<void(const QImage&)> onAtlas_;
    QImage atlas_;
    QHash<QByteArray, int> tiles_; ///< By digest.
    QHash<QList<int>, int> stripNumbers_;
    QJsonArray strips_;
};

} // namespace stepboard
