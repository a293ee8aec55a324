#pragma once

#include <memory>

#include "search/bots/player.hpp"

namespace minolab::bots {

/// A player for a game that someone watches, edits and rewinds: give it whatever the rules and the
/// state are now, and it carries on from there.
class Autopilot {
public:
    /// `seed` decides the player's errors.
    Autopilot(const Profile& profile, Seed seed) : profile_(profile), seed_(seed) {}

    const Profile& profile() const { return profile_; }
    /// What to pass to `tick` next. A bot that places at once shows each piece for a moment first.
    blocks::Input next(const std::shared_ptr<const blocks::Rules>& rules,
                       const blocks::State& state);

private:
    bool lingers(const blocks::State& state);

    Profile profile_;
    Seed seed_;
    std::shared_ptr<const blocks::Rules> rules_;
    std::optional<Player> player_;
    blocks::State expected_;  ///< Any other state means that someone else has had a hand in it.
    int framesShown_ = 0;
};

}  // namespace minolab::bots
