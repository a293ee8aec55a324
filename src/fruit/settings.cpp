// The one table of rules. A new rule is a member in settings.hpp and an entry here.
#include "fruit/settings.hpp"

#include "fruit/grid.hpp"

namespace minolab::fruit {
namespace {

using Table = RuleTable<Settings>;

constexpr Range kPoints{0, 1'000'000, Unit::Points};

void addBoardRules(Table& table) {
    SectionBuilder rules(table, &Settings::board, "board", "Board");
    rules.add(&BoardRules::width, {"width", "Width", "Changing it starts a new game."},
              {1, kMaxSide, Unit::Cells});
    rules.add(&BoardRules::height, {"height", "Height", "Changing it starts a new game."},
              {1, kMaxSide, Unit::Rows});
    rules.choice(&BoardRules::fruit, {"fruit", "Fruit", "How the fruit look; play is the same."},
                 {{"apple", "Apples"}, {"tomato", "Tomatoes"}, {"orange", "Oranges"}});
    rules.add(&BoardRules::signalTarget,
              {"signal_target", "Outline signals a match",
               "The outline of a drag changes colour while its sum is the target."});
    rules.choice(
        &BoardRules::select,
        {"select", "A drag takes",
         "How much of a fruit the outline must hold. A recording keeps the cells taken, so "
         "it plays the same under either."},
        {{"whole", "Whole fruit"}, {"centre", "Fruit by their centre"}});
}

void addDigitRules(Table& table) {
    SectionBuilder rules(table, &Settings::digits, "digits", "Digits");
    rules.add(
        &DigitRules::target,
        {"target", "Target sum", "A rectangle clears when its digits add up to exactly this."},
        {1, kMaxTarget});
    rules.add(&DigitRules::lowest,
              {"lowest", "Lowest digit",
               "The lowest digit dealt. Changing it starts a new game. Any digit can be painted."},
              {1, kMaxDigit});
    rules.add(&DigitRules::highest,
              {"highest", "Highest digit",
               "The highest digit dealt. Changing it starts a new game. Any digit can be painted."},
              {1, kMaxDigit});
    rules.add(&DigitRules::weights,
              {"weights", "Weights",
               "How often each digit is dealt, from digit 1; the last entry also holds for the "
               "digits after it. Changing them starts a new game."},
              {0, 100}, {"digit", 1});
    rules.add(&DigitRules::evenTotal,
              {"even_total", "Total is a multiple",
               "A random board is dealt again until its total is a multiple of the target, as it "
               "must be for every fruit to clear."});
}

void addTimeRules(Table& table) {
    SectionBuilder rules(table, &Settings::time, "time", "Time");
    rules.add(&TimeRules::seconds, {"seconds", "Time limit", "In game time. 0 is no limit."},
              {0, 3600, Unit::Seconds});
    rules.add(&TimeRules::endWhenStuck,
              {"end_when_stuck", "End with no move left",
               "Ends the game as soon as no rectangle adds up to the target."});
}

void addScoreRules(Table& table) {
    SectionBuilder rules(table, &Settings::score, "score", "Score");
    rules.add(&ScoreRules::perFruit, {"per_fruit", "Each fruit", "Paid for each fruit cleared."},
              kPoints);
    rules.add(&ScoreRules::bonus,
              {"bonus", "Bonus by count",
               "Added for clearing 1, 2, 3... fruit with one drag. The last entry also holds for "
               "larger counts."},
              kPoints, {"count", 1});
}

void addGapRules(Table& table) {
    SectionBuilder rules(table, &Settings::gaps, "gaps", "Gaps");
    rules.choice(&GapRules::afterClear,
                 {"after_clear", "After a clear",
                  "Falling closes every gap on the board. Refilling deals one new fruit for each "
                  "one cleared: in its place, or on top of its column after a fall."},
                 {{"stay", "Gaps stay"},
                  {"fall", "Fruit fall"},
                  {"refill", "New fruit refill"},
                  {"fall-and-refill", "Fall, then refill"}});
}

void addGoalRules(Table& table) {
    SectionBuilder rules(table, &Settings::goal, "goal", "Goal");
    rules.add(&GoalRules::score,
              {"score", "Reach a score",
               "Reaching it wins and ends the game. At 0, only clearing every fruit wins."},
              {0, kMaxGoal, Unit::Points});
    rules.add(&GoalRules::clearBoard,
              {"clear_board", "Clear the board",
               "Only clearing every fruit wins. A score to reach must then be reached as well."});
}

void addLimitRules(Table& table) {
    SectionBuilder rules(table, &Settings::limit, "limit", "Limits");
    rules.add(&LimitRules::drags,
              {"drags", "Drags",
               "The game ends after this many. A miss counts, unless it holds no fruit. 0 is no "
               "limit."},
              {0, 10'000});
}

}  // namespace

const RuleTable<Settings>& ruleTable() {
    static const Table table = [] {
        Table rules;
        for (const auto add : {addBoardRules, addDigitRules, addTimeRules, addScoreRules,
                               addGapRules, addGoalRules, addLimitRules}) {
            add(rules);
        }
        return rules;
    }();
    return table;
}

}  // namespace minolab::fruit
