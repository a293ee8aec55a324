#include "search/bots/planning/fingers.hpp"

#include "blocks/tick.hpp"
#include "search/bots/planning/pace.hpp"
#include "search/placements/route.hpp"

namespace minolab::bots {
namespace {

using blocks::Button;
using blocks::Buttons;

/// With no gravity and no soft drop, a descent would be waited for without end.
constexpr int kLongestRehearsal = 4000;

Button shiftButton(int direction) {
    return direction < 0 ? Button::Left : Button::Right;
}

}  // namespace

void Fingers::pause(const blocks::Rules& rules) {
    wait_ += tapFrames(rules, skill_) * (random_ ? 1 + kWobble * (2 * random_->unit() - 1) : 1);
}

Buttons Fingers::press(const blocks::Rules& rules, const blocks::State& state) {
    // A tap comes on the nearest frame, and the rest carries over, so that the rate is true.
    wait_ = wait_ >= 0.5 ? wait_ - 1 : 0;
    if (keepsSliding(state)) {
        return {slide_->button};
    }
    if (wait_ >= 0.5) {
        return {};
    }
    if (hold_) {
        hold_ = state.buttons.has(Button::Hold);
        pause(rules);
        return hold_ ? Buttons{} : Buttons{Button::Hold};
    }
    const blocks::ActivePiece& piece = *state.piece;
    if (next_ == strokes_.size()) {
        if (!dropping_) {
            dropping_.emplace(skill_, piece.shape(), piece.pose.origin.x + piece.shape().left,
                              Approach::TurnFirst);
        }
        return dropping_->press(rules, state);
    }
    const std::optional<int> row = strokes_[next_].row;
    if (row && piece.pose.origin.y > *row &&
        blocks::PieceMoves(rules, state).fits(piece.pose.moved(blocks::kDown))) {
        return comeDown(rules, state);
    }
    return strike(rules, state);
}

bool Fingers::keepsSliding(const blocks::State& state) {
    if (!slide_) {
        return false;
    }
    const int column = state.piece->pose.origin.x;
    slide_->lastColumn = slide_->lastColumn.value_or(column + slide_->cells);
    if ((*slide_->lastColumn - column) * slide_->cells <= 0 || --slide_->framesLeft < 0) {
        slide_.reset();
    }
    return slide_.has_value();
}

Buttons Fingers::comeDown(const blocks::Rules& rules, const blocks::State& state) const {
    const blocks::DropRules& drop = rules.settings().drop;
    if (strokes_[next_].onStack && drop.hard == blocks::HardDrop::Sonic) {
        return state.buttons.has(Button::Hard) ? Buttons{} : Buttons{Button::Hard};
    }
    // A soft drop that locks what it lands may take only the rows before the last.
    const bool wouldLock = drop.soft != blocks::SoftDrop::Stepped &&
                           drop.softLocks == blocks::SoftDropLock::Held &&
                           state.piece->pose.origin.y <= *strokes_[next_].row + 1;
    return wouldLock ? Buttons{} : Buttons{Button::Soft};
}

Buttons Fingers::strike(const blocks::Rules& rules, const blocks::State& state) {
    const Stroke& stroke = strokes_[next_];
    Buttons buttons;
    buttons.set(shiftButton(stroke.direction), stroke.direction != 0);
    if (stroke.turn) {
        buttons.set(buttonFor(*stroke.turn), true);
    }
    if (buttons.without(state.buttons) != buttons) {
        return {};
    }
    ++next_;
    pause(rules);
    if (stroke.direction != 0) {
        slideIfQuicker(rules, state, stroke.direction);
    }
    return buttons;
}

/// Takes over the plain shifts that come next, if auto-repeat makes them sooner than taps would.
void Fingers::slideIfQuicker(const blocks::Rules& rules, const blocks::State& state,
                             int direction) {
    const std::span rest = std::span(strokes_).subspan(next_);
    const auto cells = static_cast<int>(
        std::ranges::find_if(rest,
                             [&](const Stroke& stroke) {
                                 return stroke.direction != direction || stroke.turn || stroke.row;
                             }) -
        rest.begin());
    const Timings timings = Timings::of(rules, state);
    const int frames = timings.das + (cells - 1) * timings.arr;
    // Instant auto-repeat stops only at a wall.
    const blocks::Pose beyond = state.piece->pose.moved({direction * (cells + 2), 0});
    const bool canStop = timings.arr > 0 || (!strokes_[next_ - 1].turn &&
                                             !blocks::PieceMoves(rules, state).fits(beyond));
    if (cells > 0 && canStop && frames < cells * tapFrames(rules, skill_)) {
        slide_ = {shiftButton(direction), std::nullopt, cells * direction,
                  frames + timings.arr + 2};
        next_ += cells;
    }
}

bool rehearse(const blocks::Rules& rules, blocks::State state, Fingers fingers, blocks::Pose target,
              std::optional<blocks::Spin> spin) {
    for (int frame = 0; frame < kLongestRehearsal && state.piece && !state.isOver(); ++frame) {
        const blocks::PieceId piece = state.piece->id;
        tick(rules, state, fingers.press(rules, state));
        if (state.events.has(blocks::Event::Lock)) {
            return search::coverSameCells(rules.piece(piece).body, state.events.lockedAt, target) &&
                   spin.value_or(state.events.spin) == state.events.spin;
        }
        if (state.events.has(blocks::Event::Garbage) || state.ending == blocks::Ending::TimeLimit ||
            state.ending == blocks::Ending::Won) {
            return true;
        }
    }
    return false;
}

}  // namespace minolab::bots
