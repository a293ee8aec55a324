// A model of a person at Fruit Box, who finds moves by scanning the board.
#pragma once

#include <span>

#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::fruit {

/// `skillTable` explains each.
struct Skill {
    double fruitASecond = 1;
    double sight = 100;
    double dragMs = 0;
    double errorRate = 0;
    int groupsWeighed = 1;

    bool operator==(const Skill&) const = default;
};

struct Profile {
    std::string_view name;
    std::string_view label;
    std::string_view description;
    Skill skill;

    bool operator==(const Profile&) const = default;
};

/// novice, casual and expert.
std::span<const Profile> profiles();
/// Throws `InputError` for an unknown name.
const Profile& findProfile(std::string_view name, const Place& place = {});
/// The editable part of a profile, under keys such as "player.sight".
const RuleTable<Profile>& skillTable();

/// Looks at one fruit after another in reading order, round and round. At each it may notice a
/// group that starts there, and having noticed enough of them it drags the best.
class Player {
public:
    /// Refers to the rules.
    Player(const Rules& rules, const Profile& profile) : rules_(rules), skill_(profile.skill) {}

    /// Before each game.
    void sitDown(const State& state, Seed seed);
    /// The input of the frame after `state`. Call it once a frame.
    Input act(const State& state);

private:
    void glance();
    bool notices(Rect group);
    void startDrag();
    Rect slipped(Rect group);

    const Rules& rules_;
    Skill skill_;
    Random random_;
    Grid grid_;                ///< As last seen.
    std::vector<Rect> moves_;  ///< Those of `grid_`.
    std::vector<Rect> noticed_;
    int gaze_ = 0;         ///< A cell, counted in reading order.
    int glancesLeft_ = 0;  ///< Before the player settles for the groups noticed.
    double busyFrames_ = 0;
    std::optional<Rect> drag_;  ///< Under way.
};

}  // namespace minolab::fruit
