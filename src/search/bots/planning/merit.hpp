// What an aim counts: one number for a state, which rises as the player gets what it wants.
#pragma once

#include "blocks/state.hpp"
#include "search/bots/profile.hpp"

namespace minolab::bots {

class Merit {
public:
    Merit() = default;
    /// Goals that `now` has met count no more. With no goals, the aim of the goal is the score.
    Merit(const blocks::Rules& rules, Aim aim, const blocks::State& now);

    Aim aim() const { return aim_; }
    /// Only differences mean anything.
    double of(const blocks::State& state) const;
    /// The rows with a cell that the goal wants cleared, but for a constant.
    int markedRows(const blocks::State& state) const;

    bool operator==(const Merit&) const = default;

private:
    const blocks::Rules* rules_ = nullptr;
    Aim aim_ = Aim::Survive;
    std::uint32_t openGoals_ = 0;  ///< By their places among the objectives.
};

}  // namespace minolab::bots
