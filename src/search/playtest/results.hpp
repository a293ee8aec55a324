// The games of one trial with a note of what was played: what is exported, and merged.
#pragma once

#include "search/playtest/metric.hpp"

namespace minolab::playtest {

/// A player's trait under its short name, such as "reaction_ms".
using Trait = std::pair<std::string, RuleValue>;

/// In place of a player's name.
inline constexpr std::string_view kPeopleName = "people";

struct Setup {
    std::string preset;
    bots::Profile player;
    Cap cap;
    std::string droughtPiece;  ///< Its name.
    std::string fingerprint;   ///< Parts with the same one can be merged.
    /// For Fruit Box, `player` has only its names, and these are its traits.
    std::optional<std::vector<Trait>> fruitTraits;
    bool hasGoal = false;
    bool hasOneDeal = false;
    bool paysForSpins = false;
    std::string spinWord = "spin";

    bool isFruit() const { return fruitTraits.has_value(); }
    bool operator==(const Setup&) const = default;
};

Setup setupOf(const Trial& trial, std::string preset);
std::vector<Trait> traitsOf(const Setup& setup);
/// A drought is named with its piece.
std::string labelOf(Metric metric, const Setup& setup);
/// The same for an ending, in the game's own words.
std::string_view labelOf(blocks::Ending ending, const Setup& setup);
std::string_view keyOf(blocks::Ending ending, const Setup& setup);
/// Those that mean something for this game and player, the win rate first where there is a goal.
std::vector<Metric> metricsOf(const Setup& setup);
/// The one that best says how hard the game is.
Metric mainMetricOf(const Setup& setup);

struct Results {
    Setup setup;
    Rows rows;  ///< In order of seed.

    bool operator==(const Results&) const = default;
};

struct Part {
    std::string source;  ///< For messages.
    Results results;
};

/// Just what one run over all the parts' seeds gives. `parts` is not empty. Throws `InputError` if
/// their set-ups differ or a seed comes twice.
Results merge(std::span<const Part> parts);

/// The stretches of seeds, such as "101 to 200", that are missing between the first and the last.
std::vector<std::string> missingSeeds(const Rows& rows);

}  // namespace minolab::playtest
