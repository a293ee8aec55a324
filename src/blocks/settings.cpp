#include "blocks/settings.hpp"

#include "blocks/sections/sections.hpp"

namespace minolab::blocks {

const RuleTable<Settings>& ruleTable() {
    static const RuleTable<Settings> table = [] {
        RuleTable<Settings> rules;
        for (const auto add :
             {addGravityRules, addBoardRules, addDropRules, addLockRules, addTimingRules,
              addRepeatRules, addTurnRules, addSpawnRules, addDealRules, addScoreRules,
              addAttackRules, addLevelRules, addGarbageRules, addGameOverRules, addGoalRules,
              addLimitRules, addScriptRules}) {
            add(rules);
        }
        return rules;
    }();
    return table;
}

}  // namespace minolab::blocks
