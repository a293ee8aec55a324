// What the phases of one frame share. Private to the engine.
#pragma once

#include <fmt/format.h>

#include "blocks/moves.hpp"
#include "blocks/tick.hpp"

namespace minolab::blocks {

/// Words for the trace come from callables, so that an untraced frame never builds them.
struct FrameInPlay {
    const Rules& rules;
    State& state;
    Buttons held;
    Buttons pressed;
    Trace<Moment>* trace = nullptr;
    Buttons heldBefore;   ///< In the last frame.
    int eventsHeard = 0;  ///< By the script.

    const Settings& settings() const { return rules.settings(); }
    /// For the rules that may vary by level.
    const Settings& now() const { return rules.settingsAt(state.level); }
    int timing(Timing which) const { return timingOf(rules, state, which); }
    /// The first piece is in place before frame 1, which still counts as its first.
    bool isPieceNew() const { return state.frame == 1 || state.events.has(Event::Spawn); }
    bool isIdle() const { return settings().spawn.idleFrame && isPieceNew(); }
    bool hasPiece() const { return state.piece && !state.isOver(); }
    PieceMoves moves() const { return {rules, state}; }

    /// Unless the event names a piece, it is about the active one, or the last to lock.
    [[gnu::always_inline]] void raise(GameEvent event) const {
        if (event.piece == PieceId::None) {
            event.piece = state.piece ? state.piece->id : state.events.piece;
        }
        state.events.add(event);
    }
    void raise(Event kind, int count = 0) const { raise({.kind = kind, .count = count}); }

    /// Whether the active piece would fit at `pose`.
    template <class Words>
    bool test(Pose pose, Words words) const {
        const bool free = moves().fits(pose);
        if (trace != nullptr) [[unlikely]] {
            recordTest(pose, words());
        }
        return free;
    }

    template <class Words>
    void note(Words words, StepKind kind = StepKind::Note) const {
        if (trace != nullptr) [[unlikely]] {
            record(kind, words());
        }
    }

    void phase(std::string_view name) const {
        note([name] { return name; }, StepKind::Phase);
    }

    void end(Ending ending) const;
    /// Ends the game if `rule` is on and it can be lost at all. Returns whether it did.
    bool lose(bool rule, Ending ending) const {
        if (rule && settings().gameOver.enabled && !state.isOver()) {
            end(ending);
        }
        return state.isOver();
    }

    [[gnu::noinline]] void record(StepKind kind, std::string_view text) const;
    [[gnu::noinline]] void recordTest(Pose pose, std::string_view text) const;
};

// `tick` inlines all of these but the rare ones, which are marked.

// waiting.cpp
enum class DelayPart { Clear, Flash, Entry };
/// Starts the wait for the next piece, after a lock that made `clears` clears in a chain.
void startDelay(FrameInPlay& frame, int pivotRow, RowSet cleared, int clears);
[[gnu::noinline]] void waitForPiece(FrameInPlay& frame);

// shifting.cpp
void followSteering(FrameInPlay& frame);
void followDirection(FrameInPlay& frame);
void shiftPiece(FrameInPlay& frame);
void chargeAfterMoves(FrameInPlay& frame);
void chargeBetweenPieces(FrameInPlay& frame, DelayPart part);

// rotating.cpp
void turnPiece(FrameInPlay& frame);
[[gnu::noinline]] void tryTurn(FrameInPlay& frame, Turn turn);

// falling.cpp
enum class Fall { Gravity, SoftDrop, HardDrop };
void followSoftPress(FrameInPlay& frame);
void dropPiece(FrameInPlay& frame);
/// Gravity and the lock delay, between two cells of a slide.
[[gnu::noinline]] void fallInSlide(FrameInPlay& frame);
void countSoftRows(FrameInPlay& frame, int rows);

// lock_delay.cpp
enum class MoveKind { Shift, Rotation, Kick };
void movePiece(FrameInPlay& frame, Arrival arrival, MoveKind kind);
void resetLockForFall(FrameInPlay& frame, int rows, Fall cause);
/// Counts the frame if the piece rests in it, and returns whether it does.
bool countRestingFrame(FrameInPlay& frame);
void lockIfDue(FrameInPlay& frame);

// locking.cpp
[[gnu::noinline]] void lockPiece(FrameInPlay& frame, std::string_view cause);

// scoring.cpp
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool perfect = false;
    int level = 0;  ///< The one that the score uses.
    int softRows = 0;
};
void awardClear(FrameInPlay& frame, const Clear& clear);
/// `link` is 1 for the second clear of a cascade.
void awardChain(FrameInPlay& frame, const Clear& clear, int link);
void awardSoftDropAtLock(FrameInPlay& frame, int rows);
[[gnu::noinline]] void awardSoftDrop(FrameInPlay& frame, int rows);
[[gnu::noinline]] void awardHardDrop(FrameInPlay& frame, int rows);
/// They may be negative.
void awardScriptPoints(const FrameInPlay& frame, Score points, std::string_view reason);

// levelling.cpp
void levelUpForLock(FrameInPlay& frame, int lines);
void levelUpForSpawn(FrameInPlay& frame);

// spawning.cpp
[[gnu::noinline]] void spawnNext(FrameInPlay& frame);
void holdPiece(FrameInPlay& frame);

// garbage.cpp
void raiseGarbage(FrameInPlay& frame);
/// Returns how many rows rose.
int refillGarbage(FrameInPlay& frame);
/// Whatever the game's total allows, and with the gap in that column if one is given.
[[gnu::noinline]] void addGarbageRows(FrameInPlay& frame, int rows, std::optional<int> gap = {});

// script/hooks.cpp; all three need a script.
void runStartHook(FrameInPlay& frame);
[[gnu::noinline]] void runEventHooks(FrameInPlay& frame);
/// After the hooks of the events that are left.
[[gnu::noinline]] void runFrameHook(FrameInPlay& frame);

inline void letScriptHear(FrameInPlay& frame) {
    if (frame.rules.script) [[unlikely]] {
        runEventHooks(frame);
    }
}

}  // namespace minolab::blocks
