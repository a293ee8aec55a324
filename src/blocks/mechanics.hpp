// The mechanics beyond plain falling blocks that a rule set uses. A search states which of them it
// models; under any other it plays through the engine, or answers "unknown".
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "blocks/settings.hpp"

namespace minolab::blocks {

enum class Mechanic {
    Cascade,           ///< Cells fall after a clear, and may clear again.
    TimedGarbage,      ///< Rows rise as time passes.
    RefillingGarbage,  ///< Rows rise after a lock.
    TimedRandomizer,   ///< The pieces past the next queue depend on the player's timing.
    ConditionalKicks,  ///< Whether a kick is tried depends on more than the kick table.
    SpawnLift,         ///< A blocked new piece moves up.
    RulesByLevel,      ///< Timings, garbage or previews differ from level to level.
    Fading,            ///< Cells are hidden from the player. Play itself is the same.
    Script,            ///< Hooks may change anything.
};

/// Such as "cascade gravity".
std::string_view describe(Mechanic mechanic);

/// Those that the rules use, less those that the caller `models`.
std::vector<Mechanic> specialMechanics(const Settings& settings,
                                       std::initializer_list<Mechanic> models = {});

}  // namespace minolab::blocks
