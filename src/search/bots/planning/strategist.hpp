// A player with an aim: it looks, reacts, chooses a move and makes it on the buttons.
#pragma once

#include <memory>

#include "search/bots/planning/fingers.hpp"
#include "search/bots/planning/planner.hpp"

namespace minolab::bots {

/// The game as a person knows it: the pieces past the previews, the next gap in the garbage and a
/// script's dice are made up. Every choice is made from this, so none can depend on them.
blocks::State asSeen(const blocks::Rules& rules, const blocks::State& state);

class OutsideBot;

class Strategist {
public:
    /// `rules` must outlive it.
    Strategist(const blocks::Rules& rules, const Profile& profile);

    /// Starts on a game, after so many frames. `random` decides the player's errors.
    void sitDown(Random random, double thinkingFrames);
    /// The buttons for the next frame. Call it once for each. Throws `InputError` if an outside
    /// bot fails.
    blocks::Buttons press(const blocks::State& state);

private:
    void notice(const blocks::State& state);
    std::vector<Intent> rank(const blocks::State& seen);
    Fingers decide(const blocks::State& state);
    std::optional<Fingers> fingersFor(const blocks::State& seen, const Intent& intent) const;

    const blocks::Rules* rules_;
    Skill skill_;
    Planner planner_;
    std::string command_;
    std::shared_ptr<OutsideBot> outsideBot_;  ///< Started for the first piece.
    Random random_;
    double thinking_ = 0;  ///< Frames until the next decision.
    std::optional<Fingers> fingers_;
};

}  // namespace minolab::bots
