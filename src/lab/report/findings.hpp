// What a study found, in words. Each finding names a game that shows it, where one can.
#pragma once

#include "lab/report/report.hpp"

namespace minolab::lab {

/// The weightiest first.
std::vector<Finding> findingsOf(const playtest::Study& study);

/// Of one arm alone. `who` begins a sentence in the past tense: "Casual", "People".
std::vector<Finding> findingsOfArm(const playtest::Study& study, std::size_t arm,
                                   const std::string& who);

/// The game in the middle by that figure, of those that have it.
std::optional<OpenGame> typicalGame(const playtest::Study& study, const ListGames& among);

/// If the rule is about something that the player did in no game of the study, words such as
/// "never spun".
std::optional<std::string> unusedBy(const playtest::Study& study, std::string_view rule);

}  // namespace minolab::lab
