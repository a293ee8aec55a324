// Counts the ways to play a queue: a check of the generator, and a measure of its speed.
#pragma once

#include "base/progress.hpp"
#include "blocks/pattern.hpp"
#include "search/placements/lanes.hpp"

namespace minolab::search {

/// Each piece is a level of recursion, and no deeper count would end or fit in 64 bits.
inline constexpr int kDeepestPerft = 64;

/// The paths to the placements of the queue's last piece, with no hold and no game over; 1 for an
/// empty queue. Full rows clear if the rules clear them. No position is cached. The count is too
/// low if it is cancelled. Throws `InputError` for a queue over `kDeepestPerft`, and for a
/// mechanic that it does not model, such as a cascade.
std::uint64_t perft(const blocks::Rules& rules, const blocks::Board& board,
                    const blocks::Queue& queue, Progress& progress);

/// The same by one of `laneKernels()` for low boards, or with none, one board at a time.
std::uint64_t perft(const blocks::Rules& rules, const blocks::Board& board,
                    const blocks::Queue& queue, Progress& progress,
                    std::optional<LaneKernel> kernel);

}  // namespace minolab::search
