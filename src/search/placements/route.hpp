// The moves that bring a piece to a placement, with time ignored.
#pragma once

#include "blocks/moves.hpp"

namespace minolab::search {

enum class Move : std::uint8_t { Clockwise, Half, Anticlockwise, Left, Right, Down };

inline constexpr std::array kMoves = {Move::Clockwise, Move::Anticlockwise, Move::Half,
                                      Move::Left,      Move::Right,         Move::Down};

/// Down is soft drop.
blocks::Button buttonFor(Move move);

using Route = std::vector<Move>;

using blocks::Arrival;

/// Whether the two poses fill the same cells, whatever their orientations.
bool coverSameCells(const blocks::Body& body, blocks::Pose a, blocks::Pose b);

/// Chains the engine's moves for one piece on one board. It refers to the rules and the board.
class Mover {
public:
    Mover(const blocks::Rules& rules, const blocks::Board& board, blocks::PieceId piece);

    bool fits(blocks::Pose pose) const;
    /// Nothing if the move is blocked or not allowed.
    std::optional<Arrival> apply(blocks::Pose pose, Move move) const;
    bool coverSameCells(blocks::Pose a, blocks::Pose b) const;

    /// The shortest route to the cells of `to`, in any orientation that covers them. Of equally
    /// short routes it gives the one that turns first and drops last. Nothing if there is none.
    std::optional<Route> route(blocks::Pose from, blocks::Pose to) const;
    /// The shortest route that ends in exactly this pose, by this kind of move.
    std::optional<Route> route(blocks::Pose from, Arrival to) const;
    /// Every resting pose, once for each kind of last move that reaches it.
    std::vector<Arrival> restingArrivals(blocks::Pose from) const;
    /// What a lock there counts as.
    blocks::Spin spinAt(Arrival arrival) const { return moves_.spinAt(arrival); }

private:
    struct Visit;

    std::optional<Arrival> turn(blocks::Pose pose, blocks::Turn turn) const;
    template <class IsGoal>
    std::optional<Route> search(blocks::Pose from, IsGoal isGoal) const;

    blocks::PieceMoves moves_;
};

}  // namespace minolab::search
