// A game of Fruit Box under way, and what the player does to it.
#pragma once

#include "base/observation.hpp"
#include "base/random.hpp"
#include "fruit/grid.hpp"

namespace minolab::fruit {

/// One frame's input: a rectangle of whole cells that was let go of, or nothing.
class Input {
public:
    constexpr Input() = default;
    /// What lies beyond the largest board is cut off.
    static constexpr Input drag(Rect area) {
        const auto edge = [](int at) {
            return static_cast<std::int16_t>(std::clamp(at, -1, kMaxSide));
        };
        Input input;
        input.edges_ = {edge(area.left), edge(area.bottom), edge(area.right), edge(area.top)};
        return input;
    }

    constexpr std::optional<Rect> area() const {
        if (*this == Input{}) {
            return std::nullopt;
        }
        return Rect::spanning({edges_[0], edges_[1]}, {edges_[2], edges_[3]});
    }
    constexpr bool operator==(const Input&) const = default;

private:
    static constexpr std::int16_t kNoEdge = -2;
    std::array<std::int16_t, 4> edges_{kNoEdge, kNoEdge, kNoEdge, kNoEdge};
};

/// A cell painted during play.
struct Change {
    Point cell;
    Digit digit = kGap;

    bool operator==(const Change&) const = default;
};

enum class Event { Clear, Miss, Stuck, GameOver };

constexpr EventMask maskOf(Event event) {
    return static_cast<EventMask>(1U << static_cast<unsigned>(event));
}

enum class Ending { None, TimeUp, Stuck, Emptied, GoalMet, OutOfDrags };

/// Such as "Time is up".
std::string_view describe(Ending ending);

/// The most recent drag, whether it cleared or missed.
struct Drag {
    Frame frame = 0;  ///< 0 before the first.
    Rect area;
    Tally fruit;
    bool cleared = false;
    Score points = 0;

    bool operator==(const Drag&) const = default;
};

struct State {
    Grid grid;
    Random random;  ///< Deals the refills.
    Frame frame = 0;
    Score score = 0;
    int clears = 0;
    int fruitCleared = 0;
    int legalMoves = 0;  ///< Counted whenever the grid or the target changes.
    Drag lastDrag;
    Ending ending = Ending::None;
    bool won = false;
    EventMask events = 0;
    int drags = 0;  ///< Clears, and misses that held any fruit.

    bool isOver() const { return ending != Ending::None; }
    bool operator==(const State&) const = default;
};

}  // namespace minolab::fruit
