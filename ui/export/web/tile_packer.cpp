#include "ui/export/web/tile_packer.h"

#include "engine/core/range.h"
#include "ui/export/palette.h"

#include <QCryptographicHash>
#include <QPainter>

namespace stepboard {

TilePacker::TilePacker(const QColor& paper, std::function<void(const QImage&)> onAtlas)
    : background_(paper), onAtlas_(std::move(onAtlas)),
      atlas_(tileSize * tilesPerRow, tileSize * tilesPerRow, QImage::Format_RGB32) {
    atlas_.fill(background_);
    numberOf(atlas_.copy(0, 0, tileSize, tileSize));
}

QJsonArray TilePacker::add(const QImage& picture) {
    QJsonArray numbers;
    QImage tile(tileSize, tileSize, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); y += tileSize) {
        QList<int> strip;
        for (int x = 0; x < picture.width(); x += tileSize) {
            tile.fill(background_);
            QPainter(&tile).drawImage(-x, -y, picture);
            strip << numberOf(tile);
        }
        while (strip.endsWith(0)) {
            strip.removeLast();
        }
        if (!stripNumbers_.contains(strip)) {
            stripNumbers_.insert(strip, countOf(strips_));
            QJsonArray tiles;
            std::ranges::copy(strip, std::back_inserter(tiles));
            strips_ << tiles;
        }
        numbers << stripNumbers_.value(strip);
    }
    return numbers;
}

void TilePacker::finish() {
    if (const int left = countOf(tiles_) % (tilesPerRow * tilesPerRow); left > 0) {
        flushAtlas(left);
    }
}

int TilePacker::numberOf(const QImage& tile) {
    const QByteArray digest =
        QCryptographicHash::hash({tile.constBits(), tile.sizeInBytes()}, QCryptographicHash::Md5);
    if (const auto known = tiles_.constFind(digest); known != tiles_.cend()) {
        return *known;
    }
    const int number = countOf(tiles_);
    const int place = number % (tilesPerRow * tilesPerRow);
    tiles_.insert(digest, number);
    QPainter(&atlas_).drawImage(place % tilesPerRow * tileSize, place / tilesPerRow * tileSize, tile);
    if (place + 1 == tilesPerRow * tilesPerRow) {
        flushAtlas(place + 1);
    }
    return number;
}

void TilePacker::flushAtlas(int tiles) {
    const QImage used = atlas_.copy(0, 0, atlas_.width(), (tiles + tilesPerRow - 1) / tilesPerRow * tileSize);
    onAtlas_(withFewColours(used));
    atlas_.fill(background_);
}

} // namespace stepboard
