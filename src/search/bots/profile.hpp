// Who plays: a bot that places at once, or a model of a person at the buttons.
#pragma once

#include <span>

#include "base/rule_table.hpp"
#include "search/bots/rating.hpp"

namespace minolab::bots {

inline constexpr int kMaxLookAhead = 3;

inline constexpr int kMaxEffort = 1'000'000;

/// What a player plays for.
enum class Aim { Survive, Score, Goal };

/// What drives and limits a player. `skillTable` explains each.
struct Skill {
    double reactionMs = 0;
    double tapsASecond = 1;
    double errorRate = 0;
    int lookAhead = 0;
    int buildHeight = 0;
    Aim aim = Aim::Survive;
    int effort = 0;

    bool operator==(const Skill&) const = default;
};

struct Profile {
    std::string_view name;
    std::string_view label;
    std::string_view description;
    bool placesAtOnce = false;  ///< If so, only the aim and the effort of `skill` play a part.
    Weights weights;            ///< For straight drops.
    Skill skill;
    /// For planning, in the order of `Term`. If there are none, the shipped weights serve.
    std::vector<int> trainedWeights;
    /// Starts an outside bot, which then chooses the moves. Never read from a file.
    std::string command;

    /// Whether it plans tucks, spins and points. If not, it drops straight, to survive.
    bool plans() const { return skill.aim != Aim::Survive || skill.effort > 0; }
    bool pressesButtons() const { return !placesAtOnce || plans(); }
    bool operator==(const Profile&) const = default;
};

/// novice, casual, expert, dellacherie, bcts and champion.
std::span<const Profile> profiles();
/// Throws `InputError` for an unknown name.
const Profile& findProfile(std::string_view name, const Place& place = {});
/// A bot that speaks the Tetris Bot Protocol, at the champion's buttons.
Profile outsideBot(std::string command);

/// The editable part of a profile, under keys such as "player.reaction_ms".
const RuleTable<Profile>& skillTable();

}  // namespace minolab::bots
