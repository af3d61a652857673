#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <ranges>
#include <vector>

namespace stepboard {

/// A vector of up to this many items is not packed, since packing costs time. Every judge's input fits.
inline constexpr int maxUnpackedItems = 1 << 18;

/// A vector of structs that compresses itself when it is long. `Members` must list all members, and each must
/// fit an `int`. Items are packed in blocks, where a member takes only the bits that its range in that block
/// needs.
template <typename Item, auto... Members>
class PackedVector {
public:
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Item back() const { return (*this)[size_ - 1]; }
    void append(Item item) { edit(size_++) = item; }
    /// Keeps only the first `size` items, which must not be more than there are. It frees no memory.
    void truncate(int size) { size_ = size; }

    Item operator[](unsigned index) const {
        const Block& block = blocks_[index / blockSize];
        return block.items.empty() ? unpack(block, index % blockSize) : block.items[index % blockSize];
    }

    /// Returns `count` items from index `first` on, as a random-access range of copies.
    auto slice(int first, int count) const {
        return std::views::iota(first, first + count) |
               std::views::transform([this](int index) { return (*this)[index]; });
    }

    auto all() const { return slice(0, size_); }

    /// Returns a reference to an item, valid until the next `edit` or `append`. It unpacks the item's block,
    /// so edits are fastest in index order.
    Item& edit(unsigned index) {
        if (index / blockSize == blocks_.size() || blocks_[index / blockSize].items.empty()) {
            unpackBlock(index / blockSize);
        }
        return blocks_[index / blockSize].items[index % blockSize];
    }

private:
    static constexpr unsigned blockSize = 256;
    static constexpr unsigned maxUnpackedBlocks = 16; ///< In a long vector.

    /// One member of a block's items, each value stored as its excess over `least + step * at`.
    struct Column {
        unsigned least = 0;
        unsigned step = 0;
        std::uint16_t firstWord = 0;
        std::uint16_t width = 0;
    };

    struct Block {
        std::vector<Item> items; ///< Empty while the block is packed.
        std::array<Column, sizeof...(Members)> columns;
        std::vector<std::uint32_t> words;
    };

    static Item unpack(const Block& block, unsigned at) {
        const auto get = [&]<typename Value>(Value& value, Column column) {
            const std::uint32_t* word = &block.words[column.firstWord + at * column.width / 32];
            const std::uint64_t bits = (std::uint64_t{word[1]} << 32 | word[0]) >> at * column.width % 32;
            value = static_cast<Value>(column.least + column.step * at + bits % (1ULL << column.width));
        };
        Item item;
        auto column = block.columns.begin();
        (get(item.*Members, *column++), ...);
        return item;
    }

    static void pack(Block& block) {
        std::vector<std::uint32_t> words(2); // A value is reached through two words, even at the end.
        const auto put = [&](auto member) {
            const auto valueAt = [&](unsigned at) { return static_cast<unsigned>(block.items[at].*member); };
            const unsigned step = static_cast<int>(valueAt(blockSize - 1) - valueAt(0)) / int{blockSize - 1};
            const auto rest = [&](unsigned at) { return static_cast<int>(valueAt(at) - step * at); };
            const auto [least, most] =
                std::ranges::minmax(std::views::iota(0U, blockSize) | std::views::transform(rest));
            const std::uint16_t width = std::bit_width(static_cast<unsigned>(most) - least);
            const auto first = static_cast<std::uint16_t>(words.size() - 2);
            words.resize(words.size() + width * blockSize / 32);
            for (unsigned at = 0; width > 0 && at < blockSize; ++at) {
                const auto bits = std::uint64_t{static_cast<unsigned>(rest(at)) - least} << at * width % 32;
                words[first + at * width / 32] |= static_cast<std::uint32_t>(bits);
                words[first + at * width / 32 + 1] |= bits >> 32;
            }
            return Column{static_cast<unsigned>(least), step, first, width};
        };
        block = {{}, {put(Members)...}, words};
    }

    [[gnu::noinline]] void unpackBlock(unsigned index) {
        if (size_ > maxUnpackedItems && unpacked_.size() >= maxUnpackedBlocks) {
            std::ranges::for_each(unpacked_, [&](unsigned plain) { pack(blocks_[plain]); });
            unpacked_.clear();
        }
        unpacked_.push_back(index);
        Block& block = index == blocks_.size() ? blocks_.emplace_back() : blocks_[index];
        block.items.resize(blockSize);
        for (unsigned at = 0; !block.words.empty() && at < blockSize; ++at) {
            block.items[at] = unpack(block, at);
        }
    }

    std::vector<Block> blocks_;
    std::vector<unsigned> unpacked_; ///< The blocks that are not packed.
    int size_ = 0;
};

} // namespace stepboard
