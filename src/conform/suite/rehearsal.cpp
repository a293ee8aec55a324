#include "conform/suite/rehearsal.hpp"

namespace minolab::conform {

using blocks::Button;

Rehearsal::Rehearsal(Engine& engine, Case played)
    : rules_(engine.rules()), case_(std::move(played)), state_(engine.begin(case_)) {
    sweep();
    for (const blocks::Input input : std::exchange(case_.inputs, {})) {
        hold(input.buttons());
    }
}

bool Rehearsal::isResting() const {
    return hasPiece() && landingPose(rules_, state_) == state_.piece->pose;
}

void Rehearsal::hold(blocks::Buttons buttons, int frames) {
    for (; frames > 0 && !state_.isOver(); --frames) {
        const std::optional<blocks::ActivePiece> before = state_.piece;
        case_.inputs.emplace_back(buttons);
        tick(rules_, state_, buttons);
        sweep();
        if (before && state_.piece && !state_.events.has(blocks::Event::Spawn) &&
            before->pose.orientation == state_.piece->pose.orientation) {
            for (Point at = state_.piece->pose.origin; at.y < before->pose.origin.y; ++at.y) {
                before->shape().forEachCell(
                    at, [&](Point cell) { swept_.set(cell, blocks::Cell::grey()); });
            }
        }
    }
}

void Rehearsal::sweep() {
    if (state_.piece) {
        state_.piece->shape().forEachCell(
            state_.piece->pose.origin, [&](Point cell) { swept_.set(cell, blocks::Cell::grey()); });
    }
}

void Rehearsal::tap(Button button) {
    if (state_.buttons.has(button) || (state_.frame == 0 && rules_.settings().spawn.idleFrame)) {
        hold({});
    }
    hold({button});
}

void Rehearsal::rotateTo(blocks::Orientation orientation) {
    for (int taps = 0; taps < 3 && hasPiece() && state_.piece->pose.orientation != orientation;
         ++taps) {
        std::optional<blocks::Turn> chosen;
        for (const blocks::Turn turn : blocks::kTurns) {
            if (rules_.allows(turn) &&
                (!chosen || turned(state_.piece->pose.orientation, turn) == orientation)) {
                chosen = turn;
            }
        }
        if (chosen) {
            tap(buttonFor(*chosen));
        }
    }
}

void Rehearsal::shiftBy(int columns) {
    for (int taps = 0; taps < std::abs(columns); ++taps) {
        tap(columns < 0 ? Button::Left : Button::Right);
    }
}

template <class Done>
void Rehearsal::holdUntil(blocks::Buttons buttons, Done done) {
    constexpr int kPatience = 1500;
    for (int frames = 0; frames < kPatience && !state_.isOver() && !done(); ++frames) {
        hold(buttons);
    }
}

void Rehearsal::lowerTo(int row) {
    const int locked = state_.piecesLocked;
    if (state_.buttons.has(Button::Soft)) {
        hold({});
    }
    holdUntil({Button::Soft}, [&] {
        return state_.piecesLocked > locked || !state_.piece || isResting() ||
               state_.piece->pose.origin.y + state_.piece->shape().bottom <= row;
    });
}

void Rehearsal::awaitLock(blocks::Buttons buttons) {
    const int locked = state_.piecesLocked;
    const bool floats = !buttons.any() && rules_.rateAt(state_.level).step == 0;
    holdUntil(floats ? blocks::Buttons{Button::Soft} : buttons,
              [&] { return state_.piecesLocked > locked || (floats && isResting()); });
}

void Rehearsal::awaitRest() {
    holdUntil(
        {}, [&] { return !state_.piece || isResting() || rules_.rateAt(state_.level).step == 0; });
}

void Rehearsal::awaitPiece(blocks::Buttons buttons) {
    holdUntil(buttons, [&] { return state_.piece.has_value(); });
}

void Rehearsal::lock() {
    const int locked = state_.piecesLocked;
    if (rules_.settings().drop.hard != blocks::HardDrop::Off) {
        tap(Button::Hard);
    }
    if (state_.piecesLocked == locked) {
        lowerTo(0);
    }
    if (state_.piecesLocked == locked) {
        awaitLock(rules_.settings().drop.softLocks == blocks::SoftDropLock::Held
                      ? blocks::Buttons{Button::Soft}
                      : blocks::Buttons{});
    }
}

}  // namespace minolab::conform
