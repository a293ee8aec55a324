// Where a piece can come to rest, by any sequence of left, right, down and the turns that the
// rules allow. Time is ignored: see presses.hpp for that.
#pragma once

#include "search/placements/field.hpp"
#include "search/placements/plan.hpp"

namespace minolab::search {

/// Built once for a rule set, of which it keeps what it needs. Any number of threads may share it.
class PlacementFinder {
public:
    explicit PlacementFinder(const blocks::Rules& rules);

    /// Fills `found` with one reachable pose for each distinct set of cells; none if the piece does
    /// not fit at `from`. Nothing is allocated once `found` has grown, so keep it between calls.
    void find(const Field& field, blocks::PieceId piece, blocks::Pose from,
              std::vector<blocks::Pose>& found) const;
    /// From the spawn pose, before any first drop.
    void find(const Field& field, blocks::PieceId piece, std::vector<blocks::Pose>& found) const {
        find(field, piece, plan(piece).spawn, found);
    }

    /// For any piece of the rules.
    const PiecePlan& plan(blocks::PieceId piece) const {
        return plans_[placeOfPiece_[indexOf(piece)] - 1U];
    }
    const blocks::Shape& shape(blocks::PieceId piece, blocks::Orientation orientation) const {
        return plan(piece).forms[indexOf(orientation)].shape;
    }

private:
    std::vector<PiecePlan> plans_;
    std::array<std::uint8_t, blocks::kPieceIdCount> placeOfPiece_;
};

}  // namespace minolab::search
