// The goals that are written as text, in the form that play needs, and a game's way toward them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "blocks/events.hpp"
#include "blocks/spec.hpp"

namespace minolab::blocks {

inline constexpr std::size_t kMaxClearGoals = 16;
inline constexpr int kMaxClearCount = 9999;

/// One entry of `goal.clears`, such as "2 T-spin doubles".
struct ClearGoal {
    int count = 1;
    PieceId piece = PieceId::None;  ///< None for any.
    Spin spin = Spin::None;         ///< None if it makes no difference.
    std::optional<int> lines;       ///< Any if absent, but only a spin may clear none.
    bool perfect = false;
    std::string name;  ///< Of one, as in "T-spin double".

    int fewestLines() const { return lines.value_or(spin == Spin::None || perfect ? 1 : 0); }
    /// For the frame in which a piece locked.
    bool isMetBy(const FrameEvents& lock) const;
};

/// One row of `goal.shape`. A cell in neither set may be anything.
struct ShapeGoalRow {
    RowBits filled = 0;
    RowBits empty = 0;
    std::array<PieceId, kMaxBoardWidth> colours{};  ///< None for any.
};

struct GoalPlan {
    std::vector<ClearGoal> clears;
    std::vector<ShapeGoalRow> shape;  ///< From the floor.
    bool hasGoals = false;            ///< Of any kind.
};

/// What cannot be read is left out, and added to `faults`.
GoalPlan planGoals(const Spec& spec, Diagnostics& faults);

/// The board's stack, as `goal.shape` spells it.
std::string shapeText(const Board& board, bool withColours);

struct GoalProgress {
    std::array<std::uint16_t, kMaxClearGoals> clears{};  ///< For each of `GoalPlan::clears`.
    int bestCombo = 0;
    int bestBackToBack = 0;
    bool shapeBuilt = false;

    bool operator==(const GoalProgress&) const = default;
};

}  // namespace minolab::blocks
