#include "engine/card/table.h"

#include <ranges>

namespace stepboard::card {
namespace {

/// Three diagonals and both piles of a strip this high stay in the first-level cache.
constexpr int stripHeight = 2 * Table::tileSize;
/// About the height of a screen.
constexpr int overviewSide = 1280;

int overviewStride(int size) {
    int stride = 1;
    while (size / stride > overviewSide) {
        stride *= 2;
    }
    return stride;
}

/// The strips of rows, from the bottom up.
std::vector<Range> stripsOf(int size) {
    std::vector<Range> strips;
    for (int top = (size - 1) / stripHeight * stripHeight; top >= 0; top -= stripHeight) {
        strips.push_back({top, std::min(top + stripHeight, size) - 1});
    }
    return strips;
}

/// Copies what `samples` wants from a diagonal of a block that starts `rowOffset` rows into its rectangle.
void collect(const Sweeper::Diagonal& diagonal, int rowOffset, SampledValues& samples) {
    const int stride = samples.stride;
    if (diagonal.sum % stride != 0) {
        return;
    }
    const int first = std::max(diagonal.rows.low, diagonal.sum - samples.rect.columns.size() + 1);
    const int last = std::min(diagonal.rows.high, samples.rect.rows.size() - 1 - rowOffset);
    const int firstSample = (first + stride - 1) / stride;
    const std::ptrdiff_t width = samples.width();
    std::ptrdiff_t slot = (rowOffset / stride + firstSample) * width + diagonal.sum / stride - firstSample;
    for (int a = firstSample * stride; a <= last; a += stride, slot += width - 1) {
        samples.values[slot] = static_cast<int>(diagonal.values[a]);
    }
}

} // namespace

SampledValues::SampledValues(CellRect area, int step)
    : rect(area), stride(step),
      values(static_cast<std::size_t>((area.rows.size() + step - 1) / step) * width()) {}

int bestScore(const Input& input, Kernel kernel) {
    const Sweeper sweeper(input, kernel);
    std::vector<int> south(input.size() + 1);
    std::vector<int> north(south);
    const std::vector<int> zeros(std::min(input.size(), stripHeight));
    for (const Range rows : stripsOf(input.size())) {
        sweeper.sweep({rows, {0, input.size() - 1}}, south.data(), zeros.data(),
                      [&](const Sweeper::Diagonal& diagonal) {
                          if (diagonal.rows.low == 0) {
                              north[diagonal.sum] = static_cast<int>(diagonal.values[0]);
                          }
                      });
        south.swap(north);
    }
    return south.front();
}

Table::Table(std::shared_ptr<const Input> input, const Progress& progress, Kernel kernel)
    : input_(std::move(input)), sweeper_(*input_, kernel),
      rowEdges_(offsetOf(edgeAfter(input_->size() - 1) + 1, 0)), columnEdges_(rowEdges_.size()),
      overview_(bounds(), overviewStride(input_->size())) {
    for (const Range rows : stripsOf(input_->size())) {
        progress.report(input_->size() - 1 - rows.high, input_->size());
        computeStrip(rows);
    }
    // Values never rise down a column.
    highest_ = *std::max_element(rowEdges_.begin(), rowEdges_.begin() + input_->size());
}

void Table::computeStrip(Range rows) {
    const int last = input_->size() - 1;
    const int* south = &rowEdges_[offsetOf(edgeAfter(rows.high), 0)];
    const int* east = &columnEdges_[offsetOf(edgeAfter(last), rows.low)];
    sweeper_.sweep({rows, {0, last}}, south, east, [&](const Sweeper::Diagonal& diagonal) {
        const int sum = diagonal.sum;
        diagonal.forEveryNth(tileSize, 0, [&](int a, int value) {
            rowEdges_[offsetOf((rows.low + a) / tileSize, sum - a)] = value;
        });
        diagonal.forEveryNth(tileSize, sum % tileSize, [&](int a, int value) {
            columnEdges_[offsetOf((sum - a) / tileSize, rows.low + a)] = value;
        });
        collect(diagonal, rows.low, overview_);
    });
}

SampledValues Table::values(CellRect rect, int stride) const {
    SampledValues samples(rect, stride);
    const CellRect live = rect.intersected({{0, input_->size() - 1}, {0, input_->size() - 1}});
    if (live.empty()) {
        return samples;
    }
    const int southEdge = edgeAfter(live.rows.high);
    const int eastEdge = edgeAfter(live.columns.high);
    const CellRect block{{live.rows.low, positionOf(southEdge) - 1},
                         {live.columns.low, positionOf(eastEdge) - 1}};
    sweeper_.sweep(block, &rowEdges_[offsetOf(southEdge, block.columns.low)],
                   &columnEdges_[offsetOf(eastEdge, block.rows.low)],
                   [&](const Sweeper::Diagonal& diagonal) { collect(diagonal, 0, samples); });
    return samples;
}

int Table::valueAt(Cell cell) const {
    return overview_.stride == 1 ? overview_.at(cell)
                                 : values({{cell.row, cell.row}, {cell.column, cell.column}}).at(cell);
}

MoveChoice Table::choiceAt(Cell cell) const {
    if (overview_.stride == 1) {
        return card::choiceAt(*input_, cell, [&](Cell next) { return overview_.at(next); });
    }
    const SampledValues near = values({{cell.row, cell.row + 1}, {cell.column, cell.column + 1}});
    return card::choiceAt(*input_, cell, [&](Cell next) { return near.at(next); });
}

MoveSequence Table::bestGame(Cell start) const {
    SampledValues tile;
    const auto reach = [&](int from) { return Range{from, std::min(from + tileSize, input_->size())}; };
    return playToEnd(*input_, start, [&](Cell here) {
        if (overview_.stride > 1 && !tile.rect.contains(cellAfterMove(here, Move::DiscardBoth))) {
            tile = values({reach(here.row), reach(here.column)});
        }
        const SampledValues& near = overview_.stride == 1 ? overview_ : tile;
        return card::choiceAt(*input_, here, [&](Cell next) { return near.at(next); }).preferredMove();
    });
}

std::optional<int> Table::firstLosingMove(const MoveSequence& game) const {
    // The score so far plus the best still to come never rises, so halving finds where it first falls.
    const auto isSound = [&](int moves) {
        return game.scoreAfter(moves) + valueAt(game.cells()[moves]) >= answer();
    };
    if (isSound(game.length())) {
        return std::nullopt;
    }
    return *std::ranges::partition_point(std::views::iota(0, game.length() + 1), isSound);
}

} // namespace stepboard::card
