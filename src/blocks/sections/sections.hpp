// The sections of the one table of rules. A new rule is a member in settings.hpp and an entry in
// one of these.
#pragma once

#include "blocks/settings.hpp"

namespace minolab::blocks {

inline constexpr Range kDelayRange{0, 600, Unit::Frames};
inline constexpr Range kIntervalRange{1, 600, Unit::Frames};

/// Whether a rule's number passes `test` at some level.
template <class Test>
bool atSomeLevel(const Settings& settings, std::string_view key, int number, Test test) {
    const auto curve = settings.byLevel.find(key);
    return curve == settings.byLevel.end() ? test(number)
                                           : std::ranges::any_of(curve->second, test, &Step::value);
}

inline bool isEverAboveZero(const Settings& settings, std::string_view key, int number) {
    return atSomeLevel(settings, key, number, [](double value) { return value > 0; });
}

inline bool hasTimedGarbage(const Settings& s) {
    return isEverAboveZero(s, "garbage.interval", s.garbage.interval);
}

inline bool refillsGarbage(const Settings& s) {
    return isEverAboveZero(s, "garbage.refill_height", s.garbage.refillHeight);
}

inline bool hasGarbage(const Settings& s) {
    return hasTimedGarbage(s) || refillsGarbage(s);
}

inline bool hasFading(const Settings& s) {
    return isEverAboveZero(s, "board.fade_after", s.board.fadeAfter);
}

// field.cpp
void addBoardRules(RuleTable<Settings>& table);
void addSpawnRules(RuleTable<Settings>& table);
void addGarbageRules(RuleTable<Settings>& table);

// falling.cpp
void addGravityRules(RuleTable<Settings>& table);
void addDropRules(RuleTable<Settings>& table);
void addLockRules(RuleTable<Settings>& table);

// handling.cpp
void addTimingRules(RuleTable<Settings>& table);
void addRepeatRules(RuleTable<Settings>& table);
void addTurnRules(RuleTable<Settings>& table);

// dealing.cpp
void addDealRules(RuleTable<Settings>& table);

// scoring.cpp
void addScoreRules(RuleTable<Settings>& table);
void addAttackRules(RuleTable<Settings>& table);
void addLevelRules(RuleTable<Settings>& table);

// scripting.cpp
void addScriptRules(RuleTable<Settings>& table);

// ending.cpp
void addGameOverRules(RuleTable<Settings>& table);
void addGoalRules(RuleTable<Settings>& table);
void addLimitRules(RuleTable<Settings>& table);

}  // namespace minolab::blocks
