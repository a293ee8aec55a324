#include "blocks/sections/sections.hpp"

namespace minolab::blocks {

void addScriptRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::script, "script", "Script");
    rules.add(&ScriptRules::lua,
              {"lua",
               "Lua script",
               "Hooks on the game's events. Each parameter that it declares is one more key here.",
               {"hook"}});
}

}  // namespace minolab::blocks
