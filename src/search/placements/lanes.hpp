// The generator for many low boards at once, one in each lane of a pair of vectors.
#pragma once

#include "search/placements/field.hpp"
#include "search/placements/plan.hpp"

namespace minolab::search {

inline constexpr int kLanes = 32;
inline constexpr int kLaneRows = 16;

/// Like `Column`, the floor row is the highest bit.
using ShortColumn = std::uint16_t;

constexpr ShortColumn shortened(Column column) {
    return static_cast<ShortColumn>(column >> (kColumnRows - kLaneRows));
}
constexpr Column lengthened(ShortColumn column) {
    return Column{column} << (kColumnRows - kLaneRows);
}

/// The same column of every board.
struct alignas(32) LaneColumn {
    std::array<ShortColumn, kLanes> lanes;
};

using LaneBoards = std::array<LaneColumn, blocks::kMaxBoardWidth>;
/// By form, and by the column of the shape's corner: the rows in which it comes to rest.
using LanePlacements = std::array<LaneBoards, kForms>;

enum class InstructionSet { Portable, Avx2 };

struct LaneKernel {
    InstructionSet instructions = InstructionSet::Portable;
    /// From the spawn pose. A board is no higher than `highestStackInLanes`, or else it is full,
    /// and has no placements.
    void (*list)(const PiecePlan& plan, const LaneBoards& boards, LanePlacements& found) = nullptr;
    /// Of all the boards together.
    int (*count)(const PiecePlan& plan, const LanePlacements& found) = nullptr;
};

/// Those that this build has and this processor can run, the fastest last. There may be none.
std::vector<LaneKernel> laneKernels();

/// Negative if the piece's spawn or kicks rule the lanes out altogether.
int highestStackInLanes(const PiecePlan& plan);

}  // namespace minolab::search
