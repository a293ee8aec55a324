// The rules of Fruit Box as people edit them, and as the game runs them.
#pragma once

#include "base/diagnostic.hpp"
#include "base/observation.hpp"
#include "base/random.hpp"
#include "fruit/grid.hpp"
#include "fruit/settings.hpp"

namespace minolab::fruit {

inline constexpr int kFrameRate = 60;

/// May be invalid for a while; `compile` says why.
struct Spec {
    Settings settings;

    Size boardSize() const { return {settings.board.width, settings.board.height}; }
    bool operator==(const Spec&) const = default;
};

/// What a game begins with.
struct Start {
    std::optional<Grid> board;  ///< Without one, the seed deals a board.

    bool operator==(const Start&) const = default;
};

struct Rules {
    Spec spec;
    std::vector<Digit> deck;  ///< Each digit that is dealt, as many times as its weight.
    Frame lastFrame = 0;      ///< The frame on which time runs out; 0 for no limit.

    const Settings& settings() const { return spec.settings; }
    int target() const { return spec.settings.digits.target; }
    Digit deal(Random& random) const {
        return deck[static_cast<std::size_t>(random.below(static_cast<int>(deck.size())))];
    }
    /// For clearing `count` fruit, at least one, with one drag.
    Score bonus(int count) const;
    Score points(int count) const {
        return Score{count} * spec.settings.score.perFruit + bonus(count);
    }
    /// Whether this score wins, whatever is left on the board.
    bool meetsGoal(Score score) const {
        const GoalRules& goal = spec.settings.goal;
        return goal.score > 0 && score >= goal.score && !goal.clearBoard;
    }
};

Compiled<Rules> compile(const Spec& spec);
/// Faults of the start under these rules.
Diagnostics check(const Rules& rules, const Start& start);
/// Crops a painted board, or pads it with gaps, to the size that the rules give.
void fit(const Rules& rules, Start& start);

}  // namespace minolab::fruit
