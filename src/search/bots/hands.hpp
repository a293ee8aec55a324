// Takes a piece to a chosen place by pressing buttons, no faster than a person's skill allows.
#pragma once

#include "blocks/state.hpp"
#include "search/bots/profile.hpp"

namespace minolab::bots {

/// Real timing is off by up to this share, though plans assume it is not: tight plans can fail.
inline constexpr double kWobble = 0.3;
/// An oversight passes over up to this many of the best places.
inline constexpr int kMaxOverlooked = 4;

/// Under fast gravity or beside a wall, only one order may get there.
enum class Approach { TurnFirst, ShiftFirst };

/// Works from what it sees each frame, not from a script, so kicks and gravity need no foresight.
class Hands {
public:
    /// Each wait between taps is off by up to `wobble` of its length, as `random` decides.
    Hands(const Skill& skill, const blocks::Shape& target, int column, Approach approach,
          double wobble = 0, Random random = {});

    /// The buttons for the next frame. There must be a piece.
    blocks::Buttons press(const blocks::Rules& rules, const blocks::State& state);

    /// Whether a piece at `pose` has the target's cells, in its columns.
    bool isAbove(const blocks::Body& body, blocks::Pose pose) const;
    /// The place cannot be reached; from here on the piece is just dropped.
    bool isStuck() const { return stuck_; }
    /// Holds off the next press for the time of one tap.
    void pause(const blocks::Rules& rules);

private:
    void noticeFailures(const blocks::State& state);
    blocks::Buttons steer(const blocks::Rules& rules, const blocks::State& state);
    blocks::Buttons drop(const blocks::Rules& rules, const blocks::State& state);
    bool tap(const blocks::Rules& rules, const blocks::State& state, blocks::Button button);
    bool repeatIsQuicker(const blocks::Rules& rules, int left, int distance) const;

    blocks::Shape target_;
    int column_;
    Approach approach_;
    double tapsASecond_;
    double wobble_;
    Random random_;

    double wait_ = 0;  ///< Frames until the next tap.
    int taps_ = 0;
    int heldDirection_ = 0;
    std::optional<blocks::Pose> failedTurnAt_;
    bool dropping_ = false;
    bool stuck_ = false;
};

/// Plays the hands on a copy of the game, to see whether they get there in time.
bool rehearse(const blocks::Rules& rules, blocks::State state, Hands hands);

}  // namespace minolab::bots
