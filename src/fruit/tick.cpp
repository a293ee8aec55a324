#include "fruit/tick.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/moves.hpp"

namespace minolab::fruit {
namespace {

constexpr std::uint64_t kBoardStream = 0;
constexpr std::uint64_t kRefillStream = 1;
/// Only extreme weights on a tiny board can use these up; the last board is then played as it is.
constexpr int kMostRedeals = 10'000;

void countMoves(const Rules& rules, State& state) {
    state.legalMoves = static_cast<int>(legalMoves(state.grid, rules.target()).size());
}

/// Returns the height of the column's fruit.
int settleColumn(Grid& grid, int x) {
    int height = 0;
    for (int y = 0; y < grid.size().height; ++y) {
        const Digit digit = grid.at({x, y});
        if (digit != kGap) {
            grid.set({x, y}, kGap);
            grid.set({x, height++}, digit);
        }
    }
    return height;
}

void judgeDrag(const Rules& rules, State& state, Rect dragged) {
    const std::optional<Rect> area = state.grid.clip(dragged);
    Drag& drag = state.lastDrag;
    drag = {state.frame, area.value_or(dragged), area ? state.grid.tally(*area) : Tally{}};
    state.drags += drag.fruit.count > 0 ? 1 : 0;
    if (drag.fruit.sum != rules.target()) {
        state.events |= maskOf(Event::Miss);
        return;
    }
    drag.cleared = true;
    drag.points = rules.points(drag.fruit.count);
    state.score += drag.points;
    state.fruitCleared += drag.fruit.count;
    ++state.clears;
    clearArea(rules, state.grid, state.random, drag.area);
    countMoves(rules, state);
    state.events |= maskOf(Event::Clear);
    if (state.legalMoves == 0) {
        state.events |= maskOf(Event::Stuck);
    }
}

Ending endingOf(const Rules& rules, const State& state) {
    if (rules.meetsGoal(state.score)) {
        return Ending::GoalMet;
    }
    if ((state.events & maskOf(Event::Clear)) != 0 && state.grid.tally().count == 0) {
        return Ending::Emptied;
    }
    if (state.legalMoves == 0 && rules.settings().time.endWhenStuck) {
        return Ending::Stuck;
    }
    if (dragsLeft(rules, state) == 0) {
        return Ending::OutOfDrags;
    }
    return framesLeft(rules, state) == 0 ? Ending::TimeUp : Ending::None;
}

}  // namespace

Grid dealBoard(const Rules& rules, Seed seed) {
    Random random(deriveSeed(seed, kBoardStream));
    Grid grid(rules.spec.boardSize());
    for (int deal = 0; deal < kMostRedeals; ++deal) {
        forEachCell(grid.bounds(), [&](Point cell) { grid.set(cell, rules.deal(random)); });
        if (!rules.settings().digits.evenTotal || grid.tally().sum % rules.target() == 0) {
            break;
        }
    }
    return grid;
}

State begin(const Rules& rules, const Start& start, Seed seed) {
    State state;
    state.grid =
        start.board ? start.board->resized(rules.spec.boardSize()) : dealBoard(rules, seed);
    state.random = Random(deriveSeed(seed, kRefillStream));
    countMoves(rules, state);
    return state;
}

void tick(const Rules& rules, State& state, Input input) {
    state.events = 0;
    if (state.isOver()) {
        return;
    }
    ++state.frame;
    if (const std::optional<Rect> area = input.area()) {
        judgeDrag(rules, state, *area);
    }
    state.ending = endingOf(rules, state);
    if (state.isOver()) {
        state.won = state.ending == Ending::GoalMet ||
                    (state.ending == Ending::Emptied && state.score >= rules.settings().goal.score);
        state.events |= maskOf(Event::GameOver);
    }
}

void clearArea(const Rules& rules, Grid& grid, Random& random, Rect area) {
    const GapRules& gaps = rules.settings().gaps;
    const bool refillInPlace = gaps.afterClear == AfterClear::Refill;
    std::array<int, kMaxSide> cleared{};
    forEachCell(area, [&](Point cell) {
        if (grid.at(cell) != kGap) {
            ++cleared[cell.x];
            grid.set(cell, refillInPlace ? rules.deal(random) : kGap);
        }
    });
    for (int x = 0; gaps.fall() && x < grid.size().width; ++x) {
        const int height = settleColumn(grid, x);
        for (int added = 0; gaps.refill() && added < cleared[x]; ++added) {
            grid.set({x, height + added}, rules.deal(random));
        }
    }
}

void settle(Grid& grid) {
    for (int x = 0; x < grid.size().width; ++x) {
        settleColumn(grid, x);
    }
}

void adopt(const Rules& rules, State& state) {
    countMoves(rules, state);
}

void apply(const Rules& rules, State& state, const Change& change) {
    if (state.grid.size().contains(change.cell) && change.digit <= kMaxDigit) {
        state.grid.set(change.cell, change.digit);
        countMoves(rules, state);
    }
}

std::optional<Frame> framesLeft(const Rules& rules, const State& state) {
    if (rules.lastFrame == 0) {
        return std::nullopt;
    }
    return std::max(rules.lastFrame - state.frame, 0);
}

std::optional<int> dragsLeft(const Rules& rules, const State& state) {
    const int limit = rules.settings().limit.drags;
    return limit > 0 ? std::optional(std::max(limit - state.drags, 0)) : std::nullopt;
}

std::string describeGoals(const Settings& settings) {
    const GoalRules& goal = settings.goal;
    std::string text = goal.clearBoard ? "Clear the board" : "";
    if (goal.score > 0) {
        text += (text.empty() ? "Score " : " and score ") + counted(goal.score, "point");
    }
    std::vector<std::string> limits;
    if (settings.limit.drags > 0) {
        limits.push_back(counted(settings.limit.drags, "drag"));
    }
    if (settings.time.seconds > 0) {
        limits.push_back(fmt::format("{} s", settings.time.seconds));
    }
    return (text.empty() ? "Score all you can" : text) + (limits.empty() ? "" : ", within ") +
           join(limits, " and ");
}

}  // namespace minolab::fruit
