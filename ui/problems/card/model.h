#pragma once

#include "engine/card/brute_force.h"
#include "engine/card/call_tree.h"
#include "engine/card/forward_table.h"
#include "engine/card/memo_search.h"
#include "engine/card/mistakes.h"
#include "ui/figure/viewport.h"
#include "ui/problems/card/lazy.h"
#include "ui/problems/card/lazy_costs.h"
#include "ui/problems/card/tile_cache.h"

namespace stepboard::card {

namespace layers {
inline constexpr Layer arrows{"arrows", true};
inline constexpr Layer path{"path", true};
inline constexpr Layer unreachable{"unreachable", false};
inline constexpr Layer compare{"compare", false};
inline constexpr Layer table{"table", true}; ///< The table beside the tree.
} // namespace layers

enum class Algorithm : std::uint8_t { Table, Memo, Brute, Forward };
inline constexpr std::array<std::string_view, 4> algorithmIds{"table", "memo", "brute", "forward"};
enum class Picture : std::uint8_t { Table, Cost, Tree, Piles };

inline constexpr Method::Key<Algorithm> algorithmKey{{"algorithm"}};
inline constexpr Display::Key<Picture> pictureKey{{"figure"}};
/// The id of the track that replays the best game, one move per step.
inline constexpr const char* gameTrack = "game";

/// A solved card input, with all the data that its figures, panels and captions share.
struct Model {
    Model(std::shared_ptr<const Input> source, const Method& method, std::string_view askedMistake,
          const Progress& progress);

    std::shared_ptr<const Input> input;
    int size; ///< Cards in each pile.
    int highestCard;
    GridShape shape;
    Algorithm requestedAlgorithm;
    /// The algorithm that is actually shown. It is `Table` if the input is too large for the requested one,
    /// and `Forward` for the mistake that only a forward table can make.
    Algorithm algorithm;
    std::string mistake;
    std::shared_ptr<const Table> table;
    MoveSequence bestGame;
    std::vector<int> firstReachable; ///< For each column, the first row that a game can reach.
    std::shared_ptr<TileCache> tiles;
    std::shared_ptr<const LazyCosts> costs;
    // These are null or empty unless the settings need them.
    std::shared_ptr<const BruteForce> brute;
    std::shared_ptr<const ForwardTable> forward;
    std::shared_ptr<const ForwardTable> mistakenForward;
    std::optional<MistakenGame> mistakenGame;
    std::vector<int> programTable; ///< See `programTableOf`.
    // A layer or a figure may need these under any algorithm.
    std::shared_ptr<Lazy<MemoSearch>> lazyMemo = std::make_shared<Lazy<MemoSearch>>();
    std::shared_ptr<Lazy<CallTree>> lazyTree = std::make_shared<Lazy<CallTree>>();

    /// Returns whether the input is small enough for the memoised recursion, its call tree and the forward
    /// table. They store every cell, so they have a lower size limit than the table.
    bool canStoreAllCells() const { return size <= MemoSearch::maxCards; }
    /// Return the memoised recursion and the call tree. Each is computed on first use.
    std::shared_ptr<const MemoSearch> memo(const Progress& progress = {}) const;
    const CallTree& tree() const;
    /// Returns the picture that is actually drawn: the view's choice, or the table if that one cannot be
    /// shown.
    Picture picture(const ViewState& view) const;
    /// Returns whether the memoised recursion is shown beside the table.
    bool showsComparison(const ViewState& view) const;

    /// Returns whether a checked program's table is shown beside the correct one.
    bool showsProgram(const ViewState& view) const;

    /// Returns a copy that uses the table algorithm, with no mistake or program table. It solves nothing
    /// again.
    Model withPlainTable() const;
    bool isReachable(Cell cell) const { return cell.row >= firstReachable[cell.column]; }
};

using ModelPtr = std::shared_ptr<const Model>;

GridShape tableShapeOf(const Input& input);

} // namespace stepboard::card
