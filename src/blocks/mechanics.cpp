#include "blocks/mechanics.hpp"

#include "blocks/sections/sections.hpp"

namespace minolab::blocks {

std::string_view describe(Mechanic mechanic) {
    switch (mechanic) {
        case Mechanic::Cascade: return "cascade gravity";
        case Mechanic::TimedGarbage: return "rising garbage";
        case Mechanic::RefillingGarbage: return "garbage that refills";
        case Mechanic::TimedRandomizer: return "a randomizer that depends on timing";
        case Mechanic::ConditionalKicks: return "conditional wall kicks";
        case Mechanic::SpawnLift: return "lifting a blocked piece";
        case Mechanic::RulesByLevel: return "rules that vary by level";
        case Mechanic::Fading: return "fading cells";
        case Mechanic::Script: return "a script";
    }
    return "";
}

std::vector<Mechanic> specialMechanics(const Settings& settings,
                                       std::initializer_list<Mechanic> models) {
    std::vector<Mechanic> used;
    const auto note = [&](Mechanic mechanic, bool isUsed) {
        if (isUsed && std::ranges::count(models, mechanic) == 0) {
            used.push_back(mechanic);
        }
    };
    note(Mechanic::Cascade,
         settings.board.clearLines && settings.board.clearGravity != ClearGravity::Naive);
    note(Mechanic::TimedGarbage, hasTimedGarbage(settings));
    note(Mechanic::RefillingGarbage, refillsGarbage(settings));
    note(Mechanic::TimedRandomizer, settings.deal.method == DealMethod::ShiftRegister);
    note(Mechanic::ConditionalKicks,
         settings.turn.kicksOff != KicksOff::Anything || settings.turn.floorKicks > 0);
    note(Mechanic::SpawnLift, settings.spawn.lift > 0);
    note(Mechanic::RulesByLevel, !settings.byLevel.empty());
    note(Mechanic::Fading, hasFading(settings));
    note(Mechanic::Script, !settings.script.lua.empty());
    return used;
}

}  // namespace minolab::blocks
