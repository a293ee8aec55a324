#include "blocks/goals.hpp"

#include <fmt/format.h>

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
                {goal.surviveSeconds > 0, fmt::format("survive {} s", goal.surviveSeconds)}});
    const std::string limits = listed({{limit.pieces > 0, counted(limit.pieces, "piece")},
                                       {limit.seconds > 0, fmt::format("{} s", limit.seconds)},
                                       {limit.queueOnly, "the given queue"}});
    std::string text = goals.empty() ? "play" : goals;
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    if (limits.empty()) {
        return goals.empty() ? "" : text;
    }
    return text + ", within " + limits;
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
