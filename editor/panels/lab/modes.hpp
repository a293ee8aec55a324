// The Lab's kinds of question, in words.
#pragma once

#include <array>

#include "model/lab/choices.hpp"

namespace minolab::editor {

struct LabModeName {
    LabMode mode;
    const char* label;
    const char* verb;
    const char* question;
    const char* purpose;
};

/// In the order of the enumerators.
inline constexpr std::array<LabModeName, kLabModeCount> kLabModes = {{
    {LabMode::Measure, "Measure", "Play", "How hard is it?",
     "The player plays these rules many times. You see how long the games last, how they end and "
     "where the points come from, and can open any of them. The figures then follow your edits."},
    {LabMode::Compare, "Compare", "Compare", "What did a change do?",
     "The player plays these rules and others on the same seeds, which shows even a small "
     "difference, and what it comes from."},
    {LabMode::Sweep, "Sweep", "Sweep", "How much does a rule matter?",
     "The player plays at several values of one rule, and a plot shows how much it matters. With "
     "a second rule, you get a heat map of the two."},
    {LabMode::Tune, "Tune", "Find the value", "Which value meets a target?",
     "Choose a rule and a target, such as a median game of three minutes or a win rate of 60%. "
     "The Lab finds the value that meets it."},
    {LabMode::Rank, "Rank rules", "Rank the rules", "Which rules matter most?",
     "Each rule is halved and doubled, or given each of its options, and the rules are ranked by "
     "their effect on one figure."},
    {LabMode::Curve, "Pack curve", "Play every level", "Does the pack get harder smoothly?",
     "The player plays each level of the open pack for its goal, and you see the difficulty "
     "curve."},
    {LabMode::People, "People", "Read again", "How do people play it?",
     "Drop what testers sent back, or a folder of replays, on the window. Each game is played "
     "again from its inputs, and people's figures stand beside a bot's. To get games from testers, "
     "share the file as a web page, from the File menu."},
}};

inline const LabModeName& nameOf(LabMode mode) {
    return kLabModes.at(static_cast<std::size_t>(mode));
}

}  // namespace minolab::editor
