// Where a piece can lock while gravity works against the hands, and which of those locks are spins.
// A tuned twin of `blocks::PieceMoves`, for players who weigh thousands of positions a piece.
#pragma once

#include "blocks/moves.hpp"
#include "search/placements/placements.hpp"

namespace minolab::search {

/// How far a piece falls between strokes. A stroke is a shift, a rotation or both at once.
/// As it is made, the hands have all the time in the world.
struct Tempo {
    static constexpr int kStrokes = 12;

    /// The rows fallen just before each stroke. The last entry serves for all later ones.
    std::array<std::uint8_t, kStrokes> falls{};
    /// Whether a piece that has landed waits for the next stroke.
    bool restsOnStack = true;

    int fallBefore(int stroke) const { return falls[std::min(stroke, kStrokes - 1)]; }
    /// In all, when that stroke is made.
    int fallenBy(int stroke) const;
};

/// A place to lock, by the bottom-left corner of the form's tight box.
struct Landing {
    std::uint8_t form = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    blocks::LastMove lastMove = blocks::LastMove::Other;
    blocks::Spin spin = blocks::Spin::None;
    bool sheltered = false;  ///< No straight drop ends here.
};

class LandingFinder {
public:
    explicit LandingFinder(const blocks::Rules& rules);

    /// Fills `found` with each set of cells that the piece can lock in, and again for each spin
    /// that it can make there. The plain lock is left out where only a spin can get in.
    void find(const Field& field, blocks::PieceId piece, blocks::Pose from, const Tempo& pace,
              std::vector<Landing>& found) const;

    const PiecePlan& plan(blocks::PieceId piece) const { return placements_.plan(piece); }
    blocks::Arrival arrivalOf(blocks::PieceId piece, Landing landing) const {
        return {{plan(piece).forms[landing.form].originOf({landing.x, landing.y}),
                 blocks::kOrientations[landing.form]},
                landing.lastMove};
    }

    /// A cell diagonal to the pivot, from a form's corner.
    struct SpinCorner {
        Point offset;
        bool inFront = false;
    };
    struct SpinPlan {
        blocks::SpinRule rule = blocks::SpinRule::Off;
        std::array<std::array<SpinCorner, 4>, kForms> corners;
    };

private:
    PlacementFinder placements_;
    std::array<std::uint8_t, blocks::kPieceIdCount> placeOfPiece_;
    std::vector<SpinPlan> spins_;
    blocks::MoveOrder order_;
};

}  // namespace minolab::search
