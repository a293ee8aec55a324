#include "search/bots/planning/merit.hpp"

#include "blocks/goals.hpp"

namespace minolab::bots {

Merit::Merit(const blocks::Rules& rules, Aim aim, const blocks::State& now)
    : rules_(&rules), aim_(aim == Aim::Goal && !hasGoals(rules.settings()) ? Aim::Score : aim) {
    if (aim_ != Aim::Goal) {
        return;
    }
    const std::vector<blocks::Objective> goals = objectives(rules, now);
    for (std::size_t i = 0; i < goals.size(); ++i) {
        openGoals_ |= !goals[i].isLimit && goals[i].done < goals[i].needed ? 1U << i : 0;
    }
}

double Merit::of(const blocks::State& state) const {
    if (aim_ != Aim::Goal) {
        return aim_ == Aim::Score ? static_cast<double>(state.score) : 0;
    }
    double progress = 0;
    const std::vector<blocks::Objective> goals = objectives(*rules_, state);
    for (std::size_t i = 0; i < goals.size(); ++i) {
        if ((openGoals_ >> i & 1U) != 0) {
            progress += static_cast<double>(goals[i].done) / static_cast<double>(goals[i].needed);
        }
    }
    return progress;
}

int Merit::markedRows(const blocks::State& state) const {
    if (aim_ != Aim::Goal || !rules_->settings().goal.markedCells) {
        return 0;
    }
    // Marked garbage that has risen is so much less to come.
    int rows = rules_->settings().garbage.marked ? -state.garbage.risen : 0;
    for (int y = state.board.stackHeight() - 1; y >= 0; --y) {
        bool marked = false;
        for (int x = 0; x < state.board.width() && !marked; ++x) {
            marked = state.board.at({x, y}).isMarked();
        }
        rows += marked ? 1 : 0;
    }
    return rows;
}

}  // namespace minolab::bots
