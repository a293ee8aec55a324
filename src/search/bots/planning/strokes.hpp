// The taps that bring a piece to a chosen lock, found with the engine's own moves.
#pragma once

#include "search/placements/landings.hpp"

namespace minolab::bots {

/// One tap: a shift, a rotation or both.
struct Stroke {
    int direction = 0;
    std::optional<blocks::Turn> turn;
    /// If the piece must come down first: the row of its origin, and whether it rests there.
    std::optional<int> row;
    bool onStack = false;
};

/// The fewest strokes after which the active piece drops into the cells of `target`, as a lock that
/// counts as `spin`. Ways that need no soft drop come first, then those that soft drop all the way.
std::optional<std::vector<Stroke>> findStrokes(const blocks::Rules& rules,
                                               const blocks::State& state,
                                               const search::Tempo& pace, blocks::Pose target,
                                               std::optional<blocks::Spin> spin);

}  // namespace minolab::bots
