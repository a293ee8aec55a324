#pragma once

#include "conform/case.hpp"

namespace minolab::conform {

/// Plays a case as it is being written, so that its inputs can follow what happens.
class Rehearsal {
public:
    /// It goes on from the inputs that the case has.
    Rehearsal(Engine& engine, Case played);

    const blocks::Rules& rules() const { return rules_; }
    const blocks::State& state() const { return state_; }
    Case& written() { return case_; }
    /// Every cell that a piece has covered or passed through.
    const blocks::Board& swept() const { return swept_; }
    bool hasPiece() const { return state_.piece && !state_.isOver(); }
    bool isResting() const;

    void hold(blocks::Buttons buttons, int frames = 1);
    /// A press, after a frame of release if one is needed for it to act.
    void tap(blocks::Button button);
    void rotateTo(blocks::Orientation orientation);
    /// Negative is to the left.
    void shiftBy(int columns);
    /// By soft drop if there is one, until the piece rests or its lowest cell is in that row.
    void lowerTo(int row);
    /// Holds the buttons until the piece locks. It gives up on a piece that never would.
    void awaitLock(blocks::Buttons buttons = {});
    void awaitRest();
    void awaitPiece(blocks::Buttons buttons = {});
    /// In the quickest way that the rules have.
    void lock();

private:
    template <class Done>
    void holdUntil(blocks::Buttons buttons, Done done);
    void sweep();

    const blocks::Rules& rules_;
    Case case_;
    blocks::State state_;
    blocks::Board swept_{rules_.spec.boardSize()};
};

}  // namespace minolab::conform
