// Who plays: a bot that places at once, or a model of a person at the buttons.
#pragma once

#include <span>

#include "base/rule_table.hpp"
#include "search/bots/rating.hpp"

namespace minolab::bots {

inline constexpr int kMaxLookAhead = 3;

/// What limits a player who presses buttons. `skillTable` explains each.
struct Skill {
    double reactionMs = 0;
    double tapsASecond = 1;
    double errorRate = 0;
    int lookAhead = 0;
    int buildHeight = 0;

    bool operator==(const Skill&) const = default;
};

struct Profile {
    std::string_view name;
    std::string_view label;
    std::string_view description;
    bool placesAtOnce = false;  ///< If so, `skill` plays no part.
    Weights weights;
    Skill skill;

    bool operator==(const Profile&) const = default;
};

/// novice, casual, expert, dellacherie and bcts.
std::span<const Profile> profiles();
/// Throws `InputError` for an unknown name.
const Profile& findProfile(std::string_view name, const Place& place = {});

/// The editable part of a profile, under keys such as "player.reaction_ms".
const RuleTable<Profile>& skillTable();

}  // namespace minolab::bots
