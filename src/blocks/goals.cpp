#include "blocks/goals.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/text.hpp"

namespace minolab::blocks {
namespace {

/// Returns whether the lock counted toward any entry.
bool countListedClear(const Rules& rules, State& state) {
    bool counts = false;
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        if (clearsLeft(rules, state, place) == 0) {
            continue;
        }
        if (rules.goalPlan.clears[place].isMetBy(state.events)) {
            ++state.goals.clears[place];
            counts = true;
        }
        if (rules.settings().goal.inOrder) {
            break;
        }
    }
    return counts;
}

bool allClearsMade(const Rules& rules, const State& state) {
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        if (clearsLeft(rules, state, place) > 0) {
            return false;
        }
    }
    return true;
}

std::string describeClears(const GoalRules& goal) {
    std::vector<std::string> entries;
    for (const std::string_view entry : split(goal.clears, ',')) {
        entries.emplace_back(trim(entry));
    }
    std::erase(entries, "");
    return join(entries, goal.inOrder ? ", then " : ", ");
}

void addFeatObjectives(const Rules& rules, const State& state, std::vector<Objective>& list) {
    const GoalRules& goal = rules.settings().goal;
    const auto add = [&](std::string_view name, int done, int needed) {
        if (needed > 0) {
            list.push_back({fmt::format("{}: {} of {}", name, done, needed), done, needed});
        }
    };
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        const ClearGoal& clear = rules.goalPlan.clears[place];
        add(goal.inOrder && place > 0 ? "Then " + clear.name : capitalised(clear.name),
            state.goals.clears[place], clear.count);
    }
    add("Combo", state.goals.bestCombo, goal.combo);
    add("Back-to-back", state.goals.bestBackToBack, goal.backToBack);
    add("Attack", state.attack, goal.attack);
    if (!rules.goalPlan.shape.empty()) {
        const ShapeFaults faults = compareWithShape(rules, state.board);
        const int off = state.goals.shapeBuilt ? 0 : faults.missing + faults.wrong;
        list.push_back(
            {fmt::format("Shape: {} off", counted(off, "cell")), state.goals.shapeBuilt ? 1 : 0});
    }
}

}  // namespace

int clearsLeft(const Rules& rules, const State& state, std::size_t place) {
    return std::max(rules.goalPlan.clears[place].count - state.goals.clears[place], 0);
}

ShapeFaults compareWithShape(const Rules& rules, const Board& board) {
    ShapeFaults faults;
    for (int y = 0; y < std::ssize(rules.goalPlan.shape); ++y) {
        const ShapeGoalRow& wanted = rules.goalPlan.shape[y];
        faults.missing += std::popcount(wanted.filled & ~board.row(y));
        faults.wrong += std::popcount(wanted.empty & board.row(y));
        for (RowBits left = wanted.filled & board.row(y); left != 0; left &= left - 1) {
            const int x = std::countr_zero(left);
            const PieceId colour = wanted.colours[x];
            faults.wrong += colour != PieceId::None && colour != board.at({x, y}).piece() ? 1 : 0;
        }
    }
    return faults;
}

Ending countTowardGoals(const Rules& rules, State& state) {
    GoalProgress& progress = state.goals;
    progress.bestCombo = std::max(progress.bestCombo, state.combo - 1);
    progress.bestBackToBack = std::max(progress.bestBackToBack, state.backToBack);
    if (!rules.goalPlan.shape.empty() && !progress.shapeBuilt) {
        const ShapeFaults faults = compareWithShape(rules, state.board);
        progress.shapeBuilt = faults.missing + faults.wrong == 0;
    }
    const bool isUnlisted = !rules.goalPlan.clears.empty() && !countListedClear(rules, state);
    const bool cleared = state.events.lines > 0;
    const LimitRules& limit = rules.settings().limit;
    if (limit.mustClear && !cleared) {
        return Ending::NoClear;
    }
    if (limit.onlyListedClears && cleared && isUnlisted) {
        return Ending::WrongClear;
    }
    const bool isTooHigh = limit.stackHeight > 0 && state.board.stackHeight() > limit.stackHeight;
    return isTooHigh ? Ending::TooHigh : Ending::None;
}

bool hasGoals(const Settings& settings) {
    const GoalRules& goal = settings.goal;
    return goal.lines > 0 || goal.score > 0 || goal.perfectClear || goal.markedCells ||
           goal.spin != SpinGoal::None || goal.surviveSeconds > 0 || goal.combo > 0 ||
           goal.backToBack > 0 || goal.attack > 0 ||
           (goal.clears.find_first_not_of(", \t\r\n") != std::string::npos) ||
           (goal.shape.find_first_not_of("/ \t\r\n") != std::string::npos);
}

bool allGoalsMet(const Rules& rules, const State& state) {
    const GoalRules& goal = rules.settings().goal;
    return rules.goalPlan.hasGoals && state.lines >= goal.lines && state.score >= goal.score &&
           state.frame >= rules.surviveFrames && (!goal.perfectClear || state.perfectClears > 0) &&
           (goal.spin == SpinGoal::None || state.spinGoalMet) &&
           state.goals.bestCombo >= goal.combo && state.goals.bestBackToBack >= goal.backToBack &&
           state.attack >= goal.attack && allClearsMade(rules, state) &&
           (rules.goalPlan.shape.empty() || state.goals.shapeBuilt) &&
           (!goal.markedCells || state.board.markedCells() == 0);
}

std::string describeGoals(const Settings& settings) {
    const GoalRules& goal = settings.goal;
    const LimitRules& limit = settings.limit;
    const auto listed = [](std::initializer_list<std::pair<bool, std::string>> phrases) {
        std::vector<std::string> kept;
        for (const auto& [applies, phrase] : phrases) {
            if (applies) {
                kept.push_back(phrase);
            }
        }
        return join(kept, " and ");
    };
    const std::string spin =
        fmt::format("make a {}spin{}", goal.spin == SpinGoal::Full ? "full " : "",
                    goal.spinLines > 0 ? " that clears " + counted(goal.spinLines, "line") : "");
    const std::string goals =
        listed({{goal.lines > 0, "clear " + counted(goal.lines, "line")},
                {goal.score > 0, "score " + counted(goal.score, "point")},
                {goal.perfectClear, "empty the board"},
                {goal.markedCells, "clear the marked cells"},
                {goal.spin != SpinGoal::None, spin},
                {!describeClears(goal).empty(), "make " + describeClears(goal)},
                {goal.combo > 0, fmt::format("reach combo {}", goal.combo)},
                {goal.backToBack > 0, fmt::format("reach back-to-back {}", goal.backToBack)},
                {goal.attack > 0, "send " + counted(goal.attack, "line")},
                {!trim(goal.shape).empty(), "build the shape"},
                {goal.surviveSeconds > 0, fmt::format("survive {} s", goal.surviveSeconds)}});
    const std::string limits = listed({{limit.pieces > 0, counted(limit.pieces, "piece")},
                                       {limit.seconds > 0, fmt::format("{} s", limit.seconds)},
                                       {limit.queueOnly, "the given queue"}});
    std::string text = goals.empty() ? "play" : goals;
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    const std::string constraints = listed(
        {{limit.mustClear, "a clear by every piece"},
         {limit.onlyListedClears && !goal.clears.empty(), "no other clears"},
         {limit.stackHeight > 0, "a stack of at most " + counted(limit.stackHeight, "row")}});
    if (goals.empty() && limits.empty() && constraints.empty()) {
        return "";
    }
    return text + (limits.empty() ? "" : ", within " + limits) +
           (constraints.empty() ? "" : ", with " + constraints);
}

std::vector<Objective> objectives(const Rules& rules, const State& state) {
    const Settings& settings = rules.settings();
    const GoalRules& goal = settings.goal;
    const auto seconds = [&](Frame frames) {
        return static_cast<std::int64_t>(frames / settings.timing.frameRate);
    };
    std::vector<Objective> list;
    if (goal.lines > 0) {
        list.push_back(
            {fmt::format("Lines: {} of {}", state.lines, goal.lines), state.lines, goal.lines});
    }
    if (goal.score > 0) {
        list.push_back(
            {fmt::format("Score: {} of {}", state.score, goal.score), state.score, goal.score});
    }
    if (goal.perfectClear) {
        list.push_back({"Perfect clear", state.perfectClears});
    }
    if (goal.markedCells) {
        const int marked = state.board.markedCells();
        list.push_back({fmt::format("Marked cells: {} left", marked), marked == 0 ? 1 : 0});
    }
    if (goal.spin != SpinGoal::None) {
        const std::string lines = goal.spinLines > 0 ? ", " + counted(goal.spinLines, "line") : "";
        list.push_back({(goal.spin == SpinGoal::Full ? "Full spin" : "Spin") + lines,
                        state.spinGoalMet ? 1 : 0});
    }
    addFeatObjectives(rules, state, list);
    if (rules.surviveFrames > 0) {
        list.push_back(
            {fmt::format("Survive: {} of {} s", seconds(state.frame), goal.surviveSeconds),
             state.frame, rules.surviveFrames});
    }
    if (settings.limit.pieces > 0) {
        list.push_back({counted(settings.limit.pieces - state.piecesLocked, "piece") + " left",
                        state.piecesLocked, settings.limit.pieces, true});
    }
    if (rules.limitFrames > 0) {
        list.push_back({fmt::format("{} s left", seconds(rules.limitFrames - state.frame)),
                        state.frame, rules.limitFrames, true});
    }
    return list;
}

}  // namespace minolab::blocks
