#include "lab/people/habits.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace minolab::lab {
namespace {

int holesIn(const blocks::Board& board) {
    int holes = 0;
    blocks::RowBits covered = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        holes += std::popcount(covered & ~board.row(y));
        covered |= board.row(y);
    }
    return holes;
}

/// Of those from one share of the way through the sorted values to another. A pause for thought,
/// or for the door, says nothing about a person's hands.
double trimmedMean(std::span<double> values, double from, double to) {
    if (values.empty()) {
        return 0;
    }
    std::ranges::sort(values);
    const auto size = static_cast<double>(values.size());
    const auto first = static_cast<std::ptrdiff_t>(from * size);
    const auto last = std::max(static_cast<std::ptrdiff_t>(to * size), first + 1);
    return std::accumulate(values.begin() + first, values.begin() + last, 0.0) /
           static_cast<double>(last - first);
}

class HabitCounter {
public:
    explicit HabitCounter(int turnsAGame) : turnsAGame_(turnsAGame) {}

    void operator()(const Recording<blocks::Game>& game) {
        const double frameRate = blocks::Game::frameRate(*game.rules);
        Playhead<blocks::Game> playhead = beginningOf(game);
        const blocks::State& state = playhead.state;
        int holes = holesIn(state.board);
        Frame since = 0;
        bool hasPressed = false;
        while (!playhead.atEnd(game) && state.piecesLocked < turnsAGame_) {
            const blocks::Buttons held = state.buttons;
            const bool hadPiece = state.piece.has_value();
            playhead.advance(game);
            if (hadPiece && state.buttons.without(held).any()) {
                (hasPressed ? pressGaps_ : firstPresses_)
                    .push_back((state.frame - since) / frameRate);
                since = state.frame;
                hasPressed = true;
            }
            if (state.events.has(blocks::Event::Lock)) {
                const int before = std::exchange(holes, holesIn(state.board));
                countLock(state.events, holes > before);
            }
            holds_ += state.events.has(blocks::Event::Hold) ? 1 : 0;
            if (!hadPiece || state.events.has(blocks::Event::Lock)) {
                since = state.frame;
                hasPressed = false;
            }
        }
    }

    void operator()(const Recording<fruit::Game>& game) {
        Playhead<fruit::Game> playhead = beginningOf(game);
        Frame since = 0;
        while (!playhead.atEnd(game) && playhead.state.clears < turnsAGame_) {
            playhead.advance(game);
            const fruit::Drag& drag = playhead.state.lastDrag;
            if (drag.frame > since) {
                dragGaps_.push_back((drag.frame - std::exchange(since, drag.frame)) /
                                    double{fruit::kFrameRate});
                ++turns_;
                blunders_ += drag.cleared ? 0 : 1;
                fruit_ += drag.cleared ? drag.fruit.count : 0;
            }
        }
    }

    Habits habits() {
        const auto per = [](int count, int total) {
            return count / static_cast<double>(std::max(total, 1));
        };
        Habits habits;
        habits[Habit::FirstPress] = trimmedMean(firstPresses_, 0.1, 0.9);
        habits[Habit::PressGap] = trimmedMean(pressGaps_, 0.1, 0.9);
        habits[Habit::Blunders] = per(blunders_, turns_);
        habits[Habit::Holds] = per(holds_, turns_);
        habits[Habit::BigClears] = per(bigLines_, lines_);
        habits[Habit::Spins] = per(spins_, turns_);
        habits[Habit::DragGap] = trimmedMean(dragGaps_, 0, 0.9);
        habits[Habit::QuickestDrags] = trimmedMean(dragGaps_, 0, 0.1);
        habits[Habit::GroupSize] = per(fruit_, turns_ - blunders_);
        return habits;
    }

private:
    void countLock(const blocks::FrameEvents& events, bool coveredHole) {
        ++turns_;
        blunders_ += coveredHole ? 1 : 0;
        spins_ += events.has(blocks::Event::Spin) ? 1 : 0;
        lines_ += events.lines;
        bigLines_ += events.lines >= 4 ? events.lines : 0;
    }

    int turnsAGame_;
    std::vector<double> firstPresses_;
    std::vector<double> pressGaps_;
    std::vector<double> dragGaps_;
    int turns_ = 0;
    int blunders_ = 0;
    int holds_ = 0;
    int spins_ = 0;
    int lines_ = 0;
    int bigLines_ = 0;
    int fruit_ = 0;
};

}  // namespace

Habits habitsOf(std::span<const playtest::AnyRecording> games, int turns) {
    HabitCounter counter(turns);
    for (const playtest::AnyRecording& game : games) {
        std::visit(counter, game);
    }
    return counter.habits();
}

}  // namespace minolab::lab
