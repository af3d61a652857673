#pragma once

#include "engine/card/table.h"

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace stepboard::card {

/// The table's values for drawing one frame. They come from the tiles that were ready, and elsewhere from the
/// table's low-resolution overview.
class TileSet {
public:
    /// Returns false if some tile was still being computed.
    bool isComplete() const { return complete_; }
    /// Returns whether `at` gives each cell's own value, instead of a nearby sample. This holds only for the
    /// cells that were fetched.
    bool isExact() const { return complete_ && stride_ == 1; }

    int at(Cell cell) const { return sourceOf(cell).at(cell); }
    /// Fills `values` with the values at `columns` in one row. `columns` must be ascending.
    void readRow(int row, std::span<const int> columns, std::span<int> values) const;

private:
    friend class TileCache;
    const SampledValues& sourceOf(Cell cell) const;

    const SampledValues* overview_ = nullptr;
    int stride_ = 1;
    CellRect indices_; ///< The rows and columns of `tiles_`, counted in tiles.
    std::vector<std::shared_ptr<const SampledValues>> tiles_;
    bool complete_ = true;
};

/// Caches recently drawn tiles of a table, at the resolutions that were needed. It is thread-safe, and drops
/// the least recently used tile when it is full. It must be owned by a `shared_ptr`, or its worker thread
/// computes nothing.
class TileCache : public std::enable_shared_from_this<TileCache> {
public:
    /// In tiles, 32 MB in all. On a large screen the capacity grows to twice the number of visible tiles.
    static constexpr int defaultCapacity = 128;

    explicit TileCache(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

    /// Returns the values of `cells`, at about one value per pixel. If `wait` is false and the missing tiles
    /// would be slow, a worker thread computes them and the result is not `isComplete`. Nothing signals when
    /// they are ready, so fetch again. The result must not outlive the table.
    TileSet fetch(CellRect cells, double cellsPerPixel, bool wait);
    /// Returns the number of cached tiles.
    int size() const;

private:
    using Key = std::tuple<int, int, int>; ///< Stride, row and column.
    struct Entry {
        std::shared_ptr<const SampledValues> samples;
        std::uint64_t used = 0;
    };

    std::shared_ptr<const SampledValues> compute(Key key);
    std::optional<Key> nextPending();
    void request(std::vector<Key> keys);

    std::shared_ptr<const Table> table_;
    mutable std::mutex mutex_;
    std::map<Key, Entry> entries_;
    std::vector<Key> pending_;
    bool working_ = false;
    int capacity_ = defaultCapacity;
    std::uint64_t clock_ = 0;
};

} // namespace stepboard::card
