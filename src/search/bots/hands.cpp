#include "search/bots/hands.hpp"

#include "blocks/tick.hpp"

namespace minolab::bots {
namespace {

using blocks::Button;
using blocks::Buttons;
using blocks::Event;
using blocks::Turn;

/// Enough to cross the widest board and turn; more means that kicks keep undoing the shifts.
constexpr int kMaxTaps = blocks::kMaxBoardWidth + 8;
/// With no gravity and no soft drop, a blocked turn would be waited for without end.
constexpr int kMaxRehearsalFrames = 4000;

/// The first of the fewest turns that give the piece the target's cells.
std::optional<Turn> turnToward(const blocks::Rules& rules, const blocks::ActivePiece& piece,
                               const blocks::Shape& target) {
    std::array<blocks::Orientation, 3> reached{};
    reached.fill(piece.pose.orientation);
    for (int turns = 1; turns < 4; ++turns) {
        for (const Turn turn : blocks::kTurns) {
            blocks::Orientation& orientation = reached[indexOf(turn)];
            orientation = turned(orientation, turn);
            if (rules.allows(turn) && piece.body.shape(orientation).sameCellsAs(target)) {
                return turn;
            }
        }
    }
    return std::nullopt;
}

bool canFall(const blocks::Rules& rules, const blocks::State& state) {
    return fits(state.board, rules.settings().board.ceiling, state.piece->shape(),
                state.piece->pose.origin + blocks::kDown);
}

}  // namespace

Hands::Hands(const Skill& skill, const blocks::Shape& target, int column, Approach approach,
             double wobble, Random random)
    : target_(target),
      column_(column),
      approach_(approach),
      tapsASecond_(skill.tapsASecond),
      wobble_(wobble),
      random_(random) {}

bool Hands::isAbove(const blocks::Body& body, blocks::Pose pose) const {
    const blocks::Shape& shape = body.shape(pose.orientation);
    return pose.origin.x + shape.left == column_ && shape.sameCellsAs(target_);
}

void Hands::pause(const blocks::Rules& rules) {
    const double frames = rules.settings().timing.frameRate / tapsASecond_;
    wait_ += frames * (1 + wobble_ * (2 * random_.unit() - 1));
}

Buttons Hands::press(const blocks::Rules& rules, const blocks::State& state) {
    // Part of a frame carries over, so that the rate is true between whole numbers of frames.
    wait_ = wait_ > 0 ? wait_ - 1 : 0;
    noticeFailures(state);
    if (stuck_ || isAbove(state.piece->body, state.piece->pose)) {
        return drop(rules, state);
    }
    return steer(rules, state);
}

void Hands::noticeFailures(const blocks::State& state) {
    if (taps_ == 0) {
        return;  // The last frame's events are someone else's.
    }
    if (state.events.has(Event::FailedTurn)) {
        failedTurnAt_ = state.piece->pose;
    }
    // Instant auto-repeat always ends in a blocked move, at the very wall that was wanted.
    const bool shifted = state.buttons.has(Button::Left) || state.buttons.has(Button::Right);
    if (taps_ > kMaxTaps || (shifted && state.events.has(Event::BlockedMove))) {
        stuck_ = true;
    }
}

bool Hands::tap(const blocks::Rules& rules, const blocks::State& state, Button button) {
    if (wait_ > 0 || state.buttons.has(button)) {
        return false;
    }
    ++taps_;
    pause(rules);
    return true;
}

bool Hands::repeatIsQuicker(const blocks::Rules& rules, int left, int distance) const {
    const blocks::Settings& settings = rules.settings();
    const int goal = left + distance;
    const bool toWall = goal == 0 || goal + target_.width == settings.board.width;
    const int cells = std::abs(distance);
    const double byRepeat = settings.repeat.delay + (cells - 2) * settings.repeat.interval;
    const double byTaps = (cells - 1) * settings.timing.frameRate / tapsASecond_;
    return cells > 1 && byRepeat < byTaps && (settings.repeat.interval > 0 || toWall);
}

Buttons Hands::steer(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::ActivePiece& piece = *state.piece;
    const bool isTurned = piece.shape().sameCellsAs(target_);
    // Until it is turned, the piece is aimed so that a turn in place would finish the job.
    const int left = piece.pose.origin.x + (isTurned ? piece.shape().left : target_.left);
    const int distance = column_ - left;
    const int direction = (distance > 0 ? 1 : 0) - (distance < 0 ? 1 : 0);
    const Button shift = direction < 0 ? Button::Left : Button::Right;
    const bool atWall = !isTurned && direction != 0 &&
                        !fits(state.board, rules.settings().board.ceiling, piece.shape(),
                              piece.pose.origin + Point{direction, 0});
    const bool shiftsNow =
        isTurned || (approach_ == Approach::ShiftFirst && direction != 0 && !atWall);
    dropping_ = false;
    if (shiftsNow) {
        if (heldDirection_ == direction) {
            return {shift};
        }
        if (!tap(rules, state, shift)) {
            return {};
        }
        const bool mayOvershoot = !isTurned && rules.settings().repeat.interval == 0;
        heldDirection_ = !mayOvershoot && repeatIsQuicker(rules, left, distance) ? direction : 0;
        return {shift};
    }

    heldDirection_ = 0;
    const std::optional<Turn> turn = turnToward(rules, piece, target_);
    if (!turn || failedTurnAt_ == piece.pose) {
        // Under a solid ceiling the turn works a row further down.
        stuck_ = !turn || !canFall(rules, state);
        return stuck_ ? Buttons{} : Buttons{Button::Soft};
    }
    return tap(rules, state, buttonFor(*turn)) ? Buttons{buttonFor(*turn)} : Buttons{};
}

Buttons Hands::drop(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::DropRules& drop = rules.settings().drop;
    heldDirection_ = 0;
    const bool falls = canFall(rules, state);
    if (drop.hard == blocks::HardDrop::Lock || (drop.hard == blocks::HardDrop::Sonic && falls)) {
        return tap(rules, state, Button::Hard) ? Buttons{Button::Hard} : Buttons{};
    }
    // On the ground, a soft drop that does not lock may put the lock off for ever.
    const bool pressAgain =
        drop.softLocks == blocks::SoftDropLock::Pressed && state.soft.frames > drop.softFirstStep;
    if (drop.soft == blocks::SoftDrop::Off ||
        (!falls && (drop.softLocks == blocks::SoftDropLock::Never || pressAgain))) {
        dropping_ = false;
        return {};
    }
    dropping_ = dropping_ || tap(rules, state, Button::Soft);
    return dropping_ ? Buttons{Button::Soft} : Buttons{};
}

bool rehearse(const blocks::Rules& rules, blocks::State state, Hands hands) {
    const blocks::Body body = state.piece->body;
    for (int frame = 0; frame < kMaxRehearsalFrames; ++frame) {
        if (hands.isAbove(body, state.piece->pose)) {
            return true;
        }
        const Buttons buttons = hands.press(rules, state);
        if (hands.isStuck()) {
            return false;
        }
        tick(rules, state, buttons);
        if (state.events.has(Event::Lock)) {
            return hands.isAbove(body, state.events.lockedAt);
        }
        if (state.isOver()) {
            return false;
        }
    }
    return false;
}

}  // namespace minolab::bots
