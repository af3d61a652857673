#include "ui/problems/card/tile_cache.h"

#include <QThreadPool>

#include <bit>

namespace stepboard::card {
namespace {

/// This many cells take about a millisecond, so computing them at once is better than a blurred frame.
constexpr std::int64_t cheapCells = 8 * Table::tileSize * Table::tileSize;

} // namespace

const SampledValues& TileSet::sourceOf(Cell cell) const {
    const int side = stride_ * Table::tileSize;
    const Cell index{cell.row / side, cell.column / side};
    if (!indices_.contains(index)) {
        return *overview_;
    }
    const auto& tile = tiles_[(index.row - indices_.rows.low) * indices_.columns.size() + index.column -
                              indices_.columns.low];
    return tile ? *tile : *overview_;
}

void TileSet::readRow(int row, std::span<const int> columns, std::span<int> values) const {
    const int side = stride_ * Table::tileSize;
    for (std::size_t at = 0; at < columns.size();) {
        const SampledValues& source = sourceOf({row, columns[at]});
        const int* samples = source.rowAt(row);
        const int shift = std::countr_zero(static_cast<unsigned>(source.stride));
        const int first = source.rect.columns.low;
        for (const int end = (columns[at] / side + 1) * side; at < columns.size() && columns[at] < end;
             ++at) {
            values[at] = samples[(columns[at] - first) >> shift];
        }
    }
}

TileSet TileCache::fetch(CellRect cells, double cellsPerPixel, bool wait) {
    TileSet set;
    set.overview_ = &table_->overview();
    // A value may cover up to two pixels: the colours change far more slowly than that.
    set.stride_ =
        std::min(set.overview_->stride,
                 static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.0, 2 * cellsPerPixel)))));
    if (set.stride_ == set.overview_->stride) {
        return set;
    }
    const int side = set.stride_ * Table::tileSize;
    set.indices_ = {{cells.rows.low / side, cells.rows.high / side},
                    {cells.columns.low / side, cells.columns.high / side}};

    std::vector<Key> missing;
    std::vector<std::size_t> places;
    {
        const std::scoped_lock lock(mutex_);
        capacity_ = wait ? capacity_ : std::max(capacity_, 2 * static_cast<int>(set.indices_.area()));
        for (int row = set.indices_.rows.low; row <= set.indices_.rows.high; ++row) {
            for (int column = set.indices_.columns.low; column <= set.indices_.columns.high; ++column) {
                const auto found = entries_.find({set.stride_, row, column});
                if (found == entries_.end()) {
                    missing.emplace_back(set.stride_, row, column);
                    places.push_back(set.tiles_.size());
                    set.tiles_.emplace_back();
                } else {
                    found->second.used = ++clock_;
                    set.tiles_.push_back(found->second.samples);
                }
            }
        }
    }
    if (wait || std::ssize(missing) * side * side <= cheapCells) {
        for (std::size_t at = 0; at < missing.size(); ++at) {
            set.tiles_[places[at]] = compute(missing[at]);
        }
    } else {
        set.complete_ = false;
        request(std::move(missing));
    }
    return set;
}

int TileCache::size() const {
    const std::scoped_lock lock(mutex_);
    return countOf(entries_);
}

std::shared_ptr<const SampledValues> TileCache::compute(Key key) {
    const auto [stride, row, column] = key;
    const int side = stride * Table::tileSize;
    const CellRect rect{{row * side, (row + 1) * side - 1}, {column * side, (column + 1) * side - 1}};
    auto samples =
        std::make_shared<const SampledValues>(table_->values(rect.intersected(table_->bounds()), stride));

    const std::scoped_lock lock(mutex_);
    entries_[key] = {samples, ++clock_};
    if (countOf(entries_) > capacity_) {
        entries_.erase(
            std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.used; }));
    }
    return samples;
}

std::optional<TileCache::Key> TileCache::nextPending() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(pending_, [&](const Key& key) { return entries_.contains(key); });
    working_ = !pending_.empty();
    return working_ ? std::optional(pending_.front()) : std::nullopt;
}

/// Replaces whatever earlier frames asked for. The worker holds on to the cache only while it computes.
void TileCache::request(std::vector<Key> keys) {
    const std::scoped_lock lock(mutex_);
    pending_ = std::move(keys);
    if (std::exchange(working_, true)) {
        return;
    }
    QThreadPool::globalInstance()->start([weak = weak_from_this()] {
        while (const auto cache = weak.lock()) {
            const std::optional<Key> key = cache->nextPending();
            if (!key) {
                return;
            }
            cache->compute(*key);
        }
    });
}

} // namespace stepboard::card
