// Every rule of Fruit Box. settings.cpp explains each one.
// The defaults are part of the file format, and never change.
#pragma once

#include "base/rule_table.hpp"

namespace minolab::fruit {

inline constexpr int kMaxTarget = 99;
inline constexpr int kMaxGoal = 1'000'000'000;

enum class Look { Apple, Tomato, Orange };
enum class Selection { Whole, Centre };
struct BoardRules {
    int width = 17;
    int height = 10;
    Look fruit = Look::Apple;
    bool signalTarget = true;
    Selection select = Selection::Whole;
    bool operator==(const BoardRules&) const = default;
};

struct DigitRules {
    int target = 10;
    int lowest = 1;
    int highest = 9;
    List weights = {1, 1, 1, 1, 1, 1, 1, 1, 1};
    bool evenTotal = false;
    bool operator==(const DigitRules&) const = default;
};

struct TimeRules {
    double seconds = 120;
    bool endWhenStuck = false;
    bool operator==(const TimeRules&) const = default;
};

struct ScoreRules {
    int perFruit = 1;
    List bonus = {0};
    bool operator==(const ScoreRules&) const = default;
};

enum class AfterClear { Stay, Fall, Refill, FallAndRefill };
struct GapRules {
    AfterClear afterClear = AfterClear::Stay;

    bool fall() const {
        return afterClear == AfterClear::Fall || afterClear == AfterClear::FallAndRefill;
    }
    bool refill() const {
        return afterClear == AfterClear::Refill || afterClear == AfterClear::FallAndRefill;
    }
    bool operator==(const GapRules&) const = default;
};

struct GoalRules {
    int score = 0;
    bool clearBoard = false;
    bool operator==(const GoalRules&) const = default;
};

struct LimitRules {
    int drags = 0;
    bool operator==(const LimitRules&) const = default;
};

struct Settings {
    BoardRules board;
    DigitRules digits;
    TimeRules time;
    ScoreRules score;
    GapRules gaps;
    GoalRules goal;
    LimitRules limit;
    bool operator==(const Settings&) const = default;
};

const RuleTable<Settings>& ruleTable();

}  // namespace minolab::fruit
