// The one model of a move. The tick, the searches, the bots and the overlays all go through it.
#pragma once

#include <optional>

#include "blocks/collision.hpp"
#include "blocks/state.hpp"

namespace minolab::blocks {

/// A pose, and how the piece came to it, which decides whether a lock there is a spin.
struct Arrival {
    Pose pose;
    LastMove lastMove = LastMove::Other;

    bool operator==(const Arrival&) const = default;
};

struct RotationTry {
    std::optional<Arrival> arrival;  ///< Nothing if it fails.
    int testsTried = 0;              ///< The last of them is the one that fitted, if any did.
    bool stoppedByCentreColumn = false;
    bool stoppedByStack = false;  ///< The rules kick off walls only.
    std::uint32_t skipped = 0;    ///< Bit n: the rules passed over test n + 1.
};

/// The cells diagonal to a piece's pivot.
struct SpinCorners {
    int filled = 0;
    int openInFront = 0;
};

/// What one piece can do on one board. It refers to the rules, the board and the body.
class PieceMoves {
public:
    PieceMoves(const Rules& rules, const Board& board, PieceId piece, const Body& body)
        : rules_(rules), board_(board), piece_(piece), body_(body) {}
    PieceMoves(const Rules& rules, const Board& board, PieceId piece)
        : PieceMoves(rules, board, piece, rules.piece(piece).body) {}
    /// For the active piece. There must be one.
    PieceMoves(const Rules& rules, const State& state)
        : PieceMoves(rules, state.board, state.piece->id, state.piece->body) {}

    const Rules& rules() const { return rules_; }
    const Body& body() const { return body_; }

    bool fits(Pose pose) const {
        return blocks::fits(board_, rules_.settings().board.ceiling, body_.shape(pose.orientation),
                            pose.origin);
    }
    /// One step left, right or down. Nothing if it is blocked.
    std::optional<Arrival> shift(Pose from, Point step) const {
        const Pose to = from.moved(step);
        return fits(to) ? std::optional(Arrival{to}) : std::nullopt;
    }
    /// Tries each kick in order, whether or not the rules allow this kind of rotation.
    /// `floorKicks` is how many times the piece has kicked upward.
    RotationTry rotate(Pose from, Turn turn, int floorKicks = 0) const;
    /// Where a hard drop would end.
    Pose landing(Pose from) const;

    /// Whether the rules look for spins by this piece at all.
    bool canSpin() const;
    SpinCorners cornersAt(Pose pose) const;
    /// What a lock there counts as.
    Spin spinAt(Arrival arrival) const;

private:
    bool isBlocked(Point cell) const;
    bool hitsWall(Pose pose) const;
    bool hasCentreColumnRule() const;
    bool isBlockedOffCentre(Pose pose) const;
    bool centreColumnForbidsKicks(Pose from, Pose tried) const;

    const Rules& rules_;
    const Board& board_;
    PieceId piece_;
    const Body& body_;
};

/// A piece is immobile if it can take none of these steps.
inline constexpr std::array kWaysOut = {Point{-1, 0}, Point{1, 0}, Point{0, 1}};

/// All that is done with one piece, with time left out.
struct Placement {
    Arrival arrival;
    bool hold = false;  ///< Whether hold is pressed first.
    int softRows = 0;   ///< Rows fallen by soft drop, which some rules pay for.
    int hardRows = 0;   ///< The same for hard drop.

    bool operator==(const Placement&) const = default;
};

/// Swaps the active piece with the held one. Returns false if the rules refuse.
bool pressHold(const Rules& rules, State& state);

/// Locks the piece there, with the spin, clears, points, scripts and ending that buttons would
/// bring, and spawns the next at once. No time passes, and `state.events` tells what happened.
/// Whether a route leads there is the caller's to know. Returns false if there is no piece, the
/// hold is refused or the piece does not fit; a hold that was made stays made.
bool place(const Rules& rules, State& state, const Placement& placement);

}  // namespace minolab::blocks
