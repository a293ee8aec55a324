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

    const Settings& settings() const { return rules.settings(); }
    bool hasPiece() const { return state.piece && !state.isOver(); }
    PieceMoves moves() const { return {rules, state}; }

    /// Unless the event names a piece, it is about the active one, or the last to lock.
    void raise(GameEvent event) const {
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
    bool lose(bool rule, Ending ending) const;

    void record(StepKind kind, std::string_view text) const;
    void recordTest(Pose pose, std::string_view text) const;
};

// moving.cpp
void shiftPiece(FrameInPlay& frame);
void chargeBetweenPieces(FrameInPlay& frame);
void turnPiece(FrameInPlay& frame);
void tryTurn(FrameInPlay& frame, Turn turn);

// falling.cpp
void followSoftPress(FrameInPlay& frame);
void dropPiece(FrameInPlay& frame);
void countSoftRows(FrameInPlay& frame, int rows);

// locking.cpp
void lockPiece(FrameInPlay& frame, std::string_view cause);

// scoring.cpp
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool perfect = false;
    int level = 0;  ///< The one that the score uses.
    int softRows = 0;
};
void awardClear(FrameInPlay& frame, const Clear& clear);
void awardSoftDrop(FrameInPlay& frame, int rows);
void awardHardDrop(FrameInPlay& frame, int rows);

// levelling.cpp
void levelUpForLock(FrameInPlay& frame, int lines);
void levelUpForSpawn(FrameInPlay& frame);

// spawning.cpp
void spawnNext(FrameInPlay& frame);
void holdPiece(FrameInPlay& frame);

// garbage.cpp
void raiseGarbage(FrameInPlay& frame);

}  // namespace minolab::blocks
