#include "search/placements/presses.hpp"

#include <map>
#include <queue>

#include "blocks/tick.hpp"
#include "search/placements/route.hpp"

namespace minolab::search {
namespace {

using blocks::Button;
using blocks::Buttons;

/// The longest that one step waits for the piece to fall or lock.
constexpr int kLongestWait = 4000;
constexpr std::size_t kMostStages = 60000;
constexpr std::array kTappedButtons = {Button::Left,          Button::Right, Button::Clockwise,
                                       Button::Anticlockwise, Button::Flip,  Button::Hard};

/// What changes while one piece is in play. A whole state is too large to keep for every stage.
struct Flight {
    Frame frame = 0;
    blocks::ActivePiece piece;
    Buttons buttons;
    blocks::AutoRepeat repeat;
    blocks::SoftPress soft;
    std::int64_t dropTimer = 0;
    int hangFrames = 0;
    int garbageTimer = 0;
    std::array<Frame, blocks::kButtons.size()> readyAt{};  ///< When each button may be pressed.
};

enum class Outcome { Flying, Locked, Lost };

/// Plays frames from any flight of one piece.
class Rehearsal {
public:
    Rehearsal(const blocks::Rules& rules, const blocks::State& start, Hands hands)
        : rules_(rules), start_(start), state_(start), hands_(hands) {}

    const blocks::State& state() const { return state_; }
    Outcome outcome() const { return outcome_; }
    const Presses& played() const { return played_; }

    Flight flight() const {
        return {state_.frame,      *state_.piece,        state_.buttons,
                state_.repeat,     state_.soft,          state_.dropTimer,
                state_.hangFrames, state_.garbage.timer, readyAt_};
    }

    void resume(const Flight& flight) {
        if (outcome_ != Outcome::Flying) {
            state_ = start_;
        }
        outcome_ = Outcome::Flying;
        state_.frame = flight.frame;
        state_.piece = flight.piece;
        state_.buttons = flight.buttons;
        state_.repeat = flight.repeat;
        state_.soft = flight.soft;
        state_.dropTimer = flight.dropTimer;
        state_.hangFrames = flight.hangFrames;
        state_.garbage.timer = flight.garbageTimer;
        state_.score = start_.score;
        readyAt_ = flight.readyAt;
        played_.clear();
    }

    /// Waits until the hands can press `buttons` anew, and does. `kept` stays down throughout.
    void tap(Buttons buttons, Buttons kept = {}) {
        Buttons all = kept;
        for (const Button button : kTappedButtons) {
            if (!buttons.has(button)) {
                continue;
            }
            all.set(button, true);
            while (isFlying() && (state_.buttons.has(button) ||
                                  state_.frame < readyAt_[static_cast<std::size_t>(button)])) {
                play(kept);
            }
        }
        play(all);
    }

    /// Holds `buttons` until the piece locks, or moves along `axis`.
    void holdUntilMoved(Buttons buttons, int Point::*axis, int mostFrames = kLongestWait) {
        if (!isFlying()) {
            return;
        }
        const int before = state_.piece->pose.origin.*axis;
        for (int frames = 0;
             frames < mostFrames && isFlying() && state_.piece->pose.origin.*axis == before;
             ++frames) {
            play(buttons);
        }
    }

    /// Drops the piece and locks it as soon as the rules let it.
    void finish() {
        if (rules_.settings().drop.hard != blocks::HardDrop::Off) {
            tap({Button::Hard});
        }
        if (isFlying() && state_.buttons.has(Button::Soft) && !state_.soft.active) {
            play({});
        }
        for (int frames = 0; frames < kLongestWait && isFlying(); ++frames) {
            play({Button::Soft});
        }
    }

    /// Plays one frame, unless the piece has gone.
    void play(Buttons buttons) {
        if (!isFlying()) {
            return;
        }
        const Buttons pressed = buttons.without(state_.buttons);
        for (const Button button : kTappedButtons) {
            if (pressed.has(button)) {
                readyAt_[static_cast<std::size_t>(button)] = state_.frame + hands_.tapFrames;
            }
        }
        played_.emplace_back(buttons);
        tick(rules_, state_, buttons);
        if (state_.events.has(blocks::Event::Lock)) {
            outcome_ = Outcome::Locked;
        } else if (state_.isOver() || state_.events.has(blocks::Event::Garbage)) {
            outcome_ = Outcome::Lost;
        }
    }

private:
    bool isFlying() const { return outcome_ == Outcome::Flying; }

    const blocks::Rules& rules_;
    const blocks::State& start_;
    blocks::State state_;
    Hands hands_;
    Outcome outcome_ = Outcome::Flying;
    std::array<Frame, blocks::kButtons.size()> readyAt_{};
    Presses played_;
};

/// Earliest first, over steps that each end when the piece has moved. A pose is tried again only
/// when the piece comes to it with more of its lock delay left.
class TimedSearch {
public:
    TimedSearch(const blocks::Rules& rules, const blocks::State& start, Hands hands)
        : rules_(rules), rehearsal_(rules, start, hands) {
        stages_.push_back({rehearsal_.flight()});
        waiting_.emplace(start.frame, 0);
    }

    /// Shows `accept` the events of each lock, and returns the way to the first that it accepts.
    template <class Accept>
    std::optional<Presses> run(Accept accept, const Progress& progress = Progress()) {
        const std::vector<Step> steps = listSteps();
        while (!waiting_.empty() && stages_.size() < kMostStages) {
            if (progress.cancelled()) {
                break;
            }
            const std::size_t at = waiting_.top().second;
            waiting_.pop();
            if (!improves(stages_[at].flight, true)) {
                continue;
            }
            for (const Step& step : steps) {
                rehearsal_.resume(stages_[at].flight);
                take(step);
                waitedInVain_ = waitedInVain_ || (step.kind == Kind::Wait && !step.buttons.any() &&
                                                  std::ssize(rehearsal_.played()) >= kLongestWait);
                if (rehearsal_.outcome() == Outcome::Locked && accept(rehearsal_.state().events)) {
                    return pressesThrough(at);
                }
                if (rehearsal_.outcome() == Outcome::Flying &&
                    improves(rehearsal_.flight(), false)) {
                    waiting_.emplace(rehearsal_.state().frame, stages_.size());
                    stages_.push_back({rehearsal_.flight(), at, rehearsal_.played()});
                }
            }
        }
        return std::nullopt;
    }

    /// After a run that found nothing: whether it left any way untried.
    bool gaveUp() const { return !waiting_.empty() || waitedInVain_; }

private:
    enum class Kind { Tap, KeepShifting, Wait, Finish };
    struct Step {
        Kind kind = Kind::Tap;
        Buttons buttons;
    };
    struct Stage {
        Flight flight;
        std::size_t previous = 0;
        Presses presses;
    };

    std::vector<Step> listSteps() const {
        std::vector<Step> steps = {
            {Kind::Finish},       {Kind::Tap, {Button::Left}},  {Kind::Tap, {Button::Right}},
            {Kind::KeepShifting}, {Kind::Wait, {Button::Soft}}, {Kind::Wait}};
        for (const blocks::Turn turn : blocks::kTurns) {
            if (rules_.allows(turn)) {
                const Button button = blocks::buttonFor(turn);
                steps.push_back({Kind::Tap, {button}});
                steps.push_back({Kind::Tap, {button, Button::Left}});
                steps.push_back({Kind::Tap, {button, Button::Right}});
                steps.push_back({Kind::KeepShifting, {button}});
            }
        }
        if (rules_.settings().drop.hard == blocks::HardDrop::Sonic) {
            steps.push_back({Kind::Tap, {Button::Hard}});
        }
        return steps;
    }

    void take(const Step& step) {
        const int direction = rehearsal_.state().repeat.direction;
        const Buttons shift{direction < 0 ? Button::Left : Button::Right};
        const blocks::RepeatRules& repeat = rules_.settings().repeat;
        switch (step.kind) {
            case Kind::Tap: rehearsal_.tap(step.buttons); break;
            case Kind::Wait: rehearsal_.holdUntilMoved(step.buttons, &Point::y); break;
            case Kind::Finish: rehearsal_.finish(); break;
            case Kind::KeepShifting:
                if (direction != 0 && step.buttons.any()) {
                    rehearsal_.tap(step.buttons, shift);
                } else if (direction != 0) {
                    rehearsal_.holdUntilMoved(shift, &Point::x, repeat.delay + repeat.interval + 1);
                }
                break;
        }
    }

    /// Whether no flight like it has been tried with as much of the lock delay left.
    bool improves(const Flight& flight, bool remember) {
        const blocks::ActivePiece& piece = flight.piece;
        if (piece.pose.origin.y >= 2 * blocks::kMaxBoardHeight) {
            return false;
        }
        const bool spins = rules_.pieceSpec(piece.id).spins;
        const blocks::RepeatRules& repeat = rules_.settings().repeat;
        const bool charged = flight.repeat.charge >= repeat.delay - repeat.interval;
        const Likeness key{piece.pose, spins ? piece.lastMove : blocks::LastMove::Other,
                           flight.repeat.direction, charged && flight.repeat.direction != 0};
        const LockUse used{piece.lockResets, piece.lockTimer};
        const auto known = tried_.find(key);
        if (known != tried_.end() && known->second <= used) {
            return false;
        }
        if (remember) {
            tried_[key] = used;
        }
        return true;
    }

    Presses pressesThrough(std::size_t last) const {
        Presses presses = rehearsal_.played();
        for (std::size_t at = last; at > 0; at = stages_[at].previous) {
            presses.insert(presses.begin(), stages_[at].presses.begin(), stages_[at].presses.end());
        }
        return presses;
    }

    using Likeness = std::tuple<blocks::Pose, blocks::LastMove, int, bool>;
    using LockUse = std::pair<int, int>;
    using Entry = std::pair<Frame, std::size_t>;

    const blocks::Rules& rules_;
    Rehearsal rehearsal_;
    std::vector<Stage> stages_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting_;
    std::map<Likeness, LockUse> tried_;
    bool waitedInVain_ = false;
};

/// Taps the route's moves as fast as the hands allow. Rows that gravity gives count as its drops.
void followRoute(Rehearsal& rehearsal, const Mover& mover, Route route) {
    while (!route.empty() && route.back() == Move::Down) {
        route.pop_back();
    }
    blocks::Pose planned = rehearsal.state().piece->pose;
    for (const Move move : route) {
        planned = mover.apply(planned, move)->pose;
        if (move != Move::Down) {
            rehearsal.tap({buttonFor(move)});
        } else if (rehearsal.outcome() == Outcome::Flying &&
                   rehearsal.state().piece->pose.origin.y > planned.origin.y) {
            rehearsal.holdUntilMoved({Button::Soft}, &Point::y);
        }
    }
    rehearsal.finish();
}

}  // namespace

std::optional<Presses> findPresses(const blocks::Rules& rules, const blocks::State& state,
                                   const Target& target, Hands hands) {
    return findPresses(rules, state, target, hands, Progress()).presses;
}

PressesFound findPresses(const blocks::Rules& rules, const blocks::State& state,
                         const Target& target, Hands hands, const Progress& progress) {
    if (!state.piece || state.isOver() || !rules.has(state.piece->id)) {
        return {};
    }
    const Mover mover(rules, state.board, state.piece->id);
    const auto isTarget = [&](const blocks::FrameEvents& lock) {
        return mover.coverSameCells(lock.lockedAt, target.pose) &&
               target.spin.value_or(lock.spin) == lock.spin;
    };
    const std::optional<Route> route = mover.route(state.piece->pose, target.pose);
    if (!route) {
        return {};
    }
    Rehearsal direct(rules, state, hands);
    followRoute(direct, mover, *route);
    if (direct.outcome() == Outcome::Locked && isTarget(direct.state().events)) {
        return {direct.played()};
    }
    TimedSearch search(rules, state, hands);
    std::optional<Presses> presses = search.run(isTarget, progress);
    const bool gaveUp = !presses && search.gaveUp();
    return {std::move(presses), gaveUp};
}

std::vector<bool> reachableInTime(const blocks::Rules& rules, const blocks::State& state,
                                  std::span<const blocks::Pose> placements, Hands hands) {
    std::vector<bool> reached(placements.size());
    if (!state.piece || state.isOver() || !rules.has(state.piece->id)) {
        return reached;
    }
    const Mover mover(rules, state.board, state.piece->id);
    std::size_t left = placements.size();
    const auto mark = [&](const blocks::FrameEvents& lock) {
        for (std::size_t i = 0; i < placements.size(); ++i) {
            if (!reached[i] && mover.coverSameCells(lock.lockedAt, placements[i])) {
                reached[i] = true;
                --left;
            }
        }
        return left == 0;
    };
    for (const blocks::Pose placement : placements) {
        if (const std::optional<Route> route = mover.route(state.piece->pose, placement)) {
            Rehearsal direct(rules, state, hands);
            followRoute(direct, mover, *route);
            if (direct.outcome() == Outcome::Locked) {
                mark(direct.state().events);
            }
        }
    }
    if (left > 0) {
        TimedSearch(rules, state, hands).run(mark);
    }
    return reached;
}

}  // namespace minolab::search
