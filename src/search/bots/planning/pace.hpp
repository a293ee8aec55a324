// How a player's hands compare with gravity.
#pragma once

#include "search/bots/profile.hpp"
#include "search/placements/landings.hpp"

namespace minolab::bots {

/// From one tap to the next. A button must be up for a frame before it can be pressed again.
double tapFrames(const blocks::Rules& rules, const Skill& skill);
/// The timings in force, with the level and the script taken into account.
struct Timings {
    double rowsAFrame = 0;
    int das = 0;
    int arr = 0;
    int entryDelay = 0;
    int lockDelay = 0;  ///< 0 if a piece locks when the drop timer fires.

    static Timings of(const blocks::Rules& rules, const blocks::State& state);
};

/// For the active piece, if its first stroke comes after so many frames.
search::Tempo paceNow(const blocks::Rules& rules, const blocks::State& state, const Skill& skill,
                      double idleFrames);
/// For a piece that is yet to appear.
search::Tempo paceToCome(const blocks::Rules& rules, const blocks::State& state,
                         const Skill& skill);

}  // namespace minolab::bots
