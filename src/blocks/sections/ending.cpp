// How a game is lost or won.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

constexpr Range kDuration{0, 36'000, Unit::Seconds};

bool canLose(const Settings& s) {
    return s.gameOver.enabled;
}

bool listsClears(const Settings& s) {
    return !s.goal.clears.empty();
}

}  // namespace

void addGameOverRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::gameOver, "game_over", "Game over");
    rules.add(&GameOverRules::enabled,
              {"enabled", "The game can be lost",
               "Off, no rule of this group applies, and pieces lock over whatever is there."});
    rules
        .add(&GameOverRules::blockedSpawn, {"blocked_spawn",
                                            "Block out",
                                            "A new piece overlaps the stack.",
                                            {"block out", "top out"}})
        .when(canLose);
    rules
        .choice(&GameOverRules::lockOut,
                {"lock_out",
                 "Lock out",
                 "A piece locks above the visible field. Judged before rows clear.",
                 {"lock out"}},
                {{"never", "Is allowed"},
                 {"whole", "Whole piece loses"},
                 {"partial", "Any cell loses"}})
        .when(canLose);
    rules
        .add(&GameOverRules::topRow,
             {"top_row", "Top row reached",
              "After a lock and its clears, the stack reaches the top visible row."})
        .when(canLose);
    rules
        .add(&GameOverRules::cannotFall,
             {"cannot_fall", "New piece cannot fall",
              "After a lock, the new piece could not move down one row."})
        .when(canLose);
    rules
        .add(&GameOverRules::overlappingLock, {"overlapping_lock", "Lock over the stack",
                                               "A piece locks while it overlaps the stack."})
        .when(canLose);
    rules
        .add(&GameOverRules::pushedOut,
             {"pushed_out", "Stack pushed out", "Garbage pushes a cell past the last row."})
        .when([](const Settings& s) { return canLose(s) && hasGarbage(s); });
}

void addGoalRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::goal, "goal", "Goals");
    rules.add(&GoalRules::lines,
              {"lines", "Clear lines", "The game is won when all its goals are met. 0 is no goal."},
              {0, 10'000, Unit::Lines});
    rules.add(&GoalRules::score, {"score", "Reach a score", "0 is no goal."},
              {0, 1'000'000'000, Unit::Points});
    rules.add(&GoalRules::perfectClear,
              {"perfect_clear", "Perfect clear", "Leave the board empty after a clear."});
    rules.add(&GoalRules::markedCells,
              {"marked_cells", "Clear the marked cells", "Leave no marked cell on the board."});
    rules.choice(&GoalRules::spin, {"spin", "Make a spin", "Needs a rule for spins."},
                 {{"none", "No"}, {"any", "Mini or full"}, {"full", "Full only"}});
    rules
        .add(&GoalRules::spinLines,
             {"spin_lines", "That clears at least", "Lines that the spin must clear."},
             {0, 6, Unit::Lines})
        .when([](const Settings& s) { return s.goal.spin != SpinGoal::None; });
    rules.add(&GoalRules::surviveSeconds,
              {"survive_seconds", "Survive for", "In game time. 0 is no goal."}, kDuration);
    rules.add(&GoalRules::clears,
              {"clears",
               "Make these clears",
               "Kinds of clear, each with a count, as in: 2 T-spin doubles, quad, perfect clear.",
               {"TSD", "TST", "T-spin", "tetris"}});
    rules
        .add(&GoalRules::inOrder,
             {"in_order", "In that order", "A clear counts only once those before it are made."})
        .when(listsClears);
    rules.add(
        &GoalRules::combo,
        {"combo", "Reach a combo", "The second clear in a row is combo 1. 0 is no goal.", {"REN"}},
        {0, 999, Unit::Times});
    rules.add(&GoalRules::backToBack,
              {"back_to_back",
               "Reach a back-to-back",
               "The second difficult clear in a chain is back-to-back 1. 0 is no goal.",
               {"B2B"}},
              {0, 999, Unit::Times});
    rules.add(
        &GoalRules::attack,
        {"attack", "Send an attack", "In the whole game; needs attack.enabled. 0 is no goal."},
        {0, 10'000, Unit::Lines});
    rules.add(
        &GoalRules::shape,
        {"shape", "Build a shape",
         "The bottom rows to build, top first, parted by spaces: X is filled, a piece's symbol "
         "is filled by that piece, . is empty and * is either."});
}

void addLimitRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::limit, "limit", "Limits");
    rules.add(&LimitRules::pieces,
              {"pieces", "Piece limit",
               "The game ends when this many pieces have locked. 0 is no limit."},
              {0, 10'000, Unit::Pieces});
    rules.add(&LimitRules::seconds, {"seconds", "Time limit", "In game time. 0 is no limit."},
              kDuration);
    rules.add(&LimitRules::queueOnly, {"queue_only", "Only the queue",
                                       "Nothing is dealt after the starting queue. The held piece "
                                       "comes last, and then the game ends."});
    rules.add(&LimitRules::mustClear,
              {"must_clear", "Every piece must clear", "A piece that clears no line loses."});
    rules
        .add(&LimitRules::onlyListedClears, {"only_listed_clears", "No other clears",
                                             "A clear loses unless it counts toward goal.clears."})
        .when(listsClears);
    rules.add(&LimitRules::stackHeight,
              {"stack_height", "Height limit",
               "A stack higher than this, once rows have cleared, loses. 0 is no limit."},
              {0, 64, Unit::Rows});
}

}  // namespace minolab::blocks
