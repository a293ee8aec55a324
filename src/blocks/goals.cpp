#include "blocks/goals.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace minolab::blocks {

bool hasGoals(const Settings& settings) {
    const GoalRules& goal = settings.goal;
    return goal.lines > 0 || goal.score > 0 || goal.perfectClear || goal.markedCells ||
           goal.spin != SpinGoal::None || goal.surviveSeconds > 0;
}

bool allGoalsMet(const Rules& rules, const State& state) {
    const GoalRules& goal = rules.settings().goal;
    return hasGoals(rules.settings()) && state.lines >= goal.lines && state.score >= goal.score &&
           state.frame >= rules.surviveFrames && (!goal.perfectClear || state.perfectClears > 0) &&
           (goal.spin == SpinGoal::None || state.spinGoalMet) &&
           (!goal.markedCells || state.board.markedCells() == 0);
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
