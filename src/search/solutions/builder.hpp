// The orders in which a set of placed pieces can be built. Full rows vanish at once, and each piece
// must come to rest on exactly its cells. Time, spins and scores play no part.
#pragma once

#include <unordered_map>

#include "search/placements/placements.hpp"
#include "search/solutions/placed_piece.hpp"
#include "search/solutions/queues.hpp"

namespace minolab::search {

enum class Drop {
    Soft,  ///< A piece comes by shifts, drops and rotations with their kicks.
    Hard,  ///< It falls straight down, in any orientation.
};

/// Whether nothing lies above the cells of the shape.
bool fallsStraightTo(std::span<const blocks::RowBits> rows, const blocks::Shape& shape,
                     Point corner);

/// For one thread. Its references outlive it.
class Builder {
public:
    Builder(const blocks::Rules& rules, const PlacementFinder& finder, const blocks::Board& board,
            const Queues& queues, Drop drop, const Progress& progress);

    /// Leaves out those that no queue can begin. There are at most `kMostPlacedPieces`.
    const Orders& ordersOf(std::span<const PlacedPiece> pieces);

private:
    using PieceSet = std::uint64_t;
    static constexpr int kNoStage = -1;

    /// The board as it is now.
    struct Stack {
        std::array<blocks::RowBits, blocks::kMaxBoardHeight> rows;
        int height = 0;
        blocks::RowBits row(int y) const { return y < height ? rows[y] : 0; }
    };

    struct Rest {
        int form = 0;
        Point corner;
    };

    int visit(PieceSet built, Handful handful);
    void toggle(const PlacedPiece& placed);
    bool isCleared(int y) const { return clearsRows_ && rows_[y] == board_.fullRow(); }
    Stack stackNow() const;
    std::optional<Rest> restOf(const PlacedPiece& placed, const Stack& stack) const;
    bool reaches(blocks::PieceId piece, Rest rest, const Stack& stack);

    const PlacementFinder& finder_;
    const blocks::Board& board_;
    const Queues& queues_;
    const Progress& progress_;
    Drop drop_;
    bool clearsRows_;
    int stackHeight_;

    std::span<const PlacedPiece> pieces_;
    std::vector<blocks::RowBits> rows_;  ///< As numbered at the start.
    std::unordered_map<PieceSet, int> stageOf_;
    std::vector<blocks::Pose> poses_;
    Orders orders_;
};

}  // namespace minolab::search
