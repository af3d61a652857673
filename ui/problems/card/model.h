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
    /// Solves `source`, which can take seconds, and throws `Cancelled` if `progress` is cancelled.
    /// `askedMistake` is the id of a mistake to show, or empty; it is not simulated for an input above the
    /// judge's size. `programTable` is left for the caller to fill.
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
    /// The id of the mistake that was asked for, or empty. It is set even if the mistake is not simulated;
    /// `mistakenGame` tells whether it is.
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
    /// Returns the memoised recursion, which is computed on first use. Call it only if `canStoreAllCells`: it
    /// does not check the size itself.
    std::shared_ptr<const MemoSearch> memo(const Progress& progress = {}) const;
    /// Returns the call counts of the recursion without a memo, which are computed on first use.
    const CallTree& tree() const;
    /// Returns the picture that is actually drawn: the view's choice, or else the table. The table replaces
    /// the costs in a concealed view, the tree unless `canStoreAllCells`, and any picture while a
    /// `mistakenGame` is shown.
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

/// Returns the table's grid, whose rows and columns run from 0 to N inclusive. The row is the number of left
/// cards that are gone, and the column is the number of right cards that are gone.
GridShape tableShapeOf(const Input& input);

} // namespace stepboard::card
