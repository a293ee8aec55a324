// Makes a start from which the goals can likely be met, by playing a game backward: full rows are
// put back, and a piece that could have completed them is taken out.
#pragma once

#include "base/random.hpp"
#include "search/placements/placements.hpp"

namespace minolab::search {

class Carver {
public:
    /// `rules` outlive it. Any number of threads may share it.
    explicit Carver(const blocks::Rules& rules) : rules_(rules), finder_(rules) {}

    /// The locks that the goals name.
    int fewestPieces() const;
    /// Nothing if this attempt came to a dead end, as most do.
    std::optional<blocks::Start> carve(int pieces, Random& random) const;

private:
    /// What one piece is to do.
    struct Lock {
        int lines = 0;
        blocks::Spin spin = blocks::Spin::None;
        blocks::PieceId piece = blocks::PieceId::None;  ///< None for any.
    };

    std::vector<Lock> namedLocks(Random& random) const;
    std::vector<Lock> planLocks(int pieces, Random& random) const;
    blocks::Board finalBoard(Random& random) const;
    blocks::PieceId takeOut(blocks::Board& board, const Lock& lock, Random& random) const;
    bool canLock(const blocks::Board& board, blocks::PieceId piece, blocks::Pose pose,
                 blocks::Spin spin) const;

    const blocks::Rules& rules_;
    PlacementFinder finder_;
};

}  // namespace minolab::search
