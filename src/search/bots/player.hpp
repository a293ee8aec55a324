#pragma once

#include <memory>

#include "search/bots/hands.hpp"
#include "search/bots/judge.hpp"

namespace minolab::bots {

class Strategist;

/// Gives the input for each frame of a game. The same rules, profile, seed and states always give
/// the same inputs.
class Player {
public:
    /// `rules` must outlive it. After an edit of the rules, make a new one.
    Player(const blocks::Rules& rules, const Profile& profile);

    /// Starts on a new game. `seed` decides the player's errors.
    void sitDown(const blocks::State& state, Seed seed);
    /// Joins a game at any frame. In mid-game it has been watching, and needs no time to react.
    void takeOver(const blocks::State& state, Seed seed);
    /// What to pass to `tick` next. Call it once for each frame.
    blocks::Input act(const blocks::State& state) {
        if (strategist_) {
            return followPlan(state);
        }
        return profile_.placesAtOnce ? place(state) : press(state);
    }

private:
    Strategist& ownStrategist();
    blocks::Buttons followPlan(const blocks::State& state);
    blocks::Input place(const blocks::State& state);
    blocks::Buttons press(const blocks::State& state);
    void noticeNewPiece(const blocks::State& state);
    void plan(const blocks::State& state);
    double wobbled(double frames);

    const blocks::Rules* rules_;
    Profile profile_;
    Judge judge_;
    Random random_;

    double thinking_ = 0;  ///< Frames until the next decision.
    bool reconsidered_ = false;
    std::optional<Hands> hands_;
    /// Plays in place of the above if the profile plans. A copy shares it until either acts.
    std::shared_ptr<Strategist> strategist_;
};

}  // namespace minolab::bots
