// A game's goal, controls and result in words.
#pragma once

#include "blocks/state.hpp"
#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::scene {

/// One sentence, with no full stop. A game with no goal has one too: to score.
std::string goalInWords(const blocks::Rules& rules);
std::string goalInWords(const fruit::Rules& rules);

/// How the game ended, with no full stop.
std::string endingInWords(const blocks::State& state);
std::string endingInWords(const fruit::State& state);

/// False for a button that does nothing under these rules.
bool isInUse(blocks::Button button, const blocks::Settings& settings);

/// Such as "1:07.4".
std::string clockText(double seconds);
double secondsPlayed(const blocks::Rules& rules, const blocks::State& state);
double piecesPerSecond(const blocks::Rules& rules, const blocks::State& state);

/// What a player tries to better: the time of a win where the game can be won, else the score.
struct Result {
    std::optional<double> secondsToWin;
    Score score = 0;

    bool beats(const Result& other) const;
    std::string text() const;
    bool operator==(const Result&) const = default;
};

Result resultOf(const blocks::Rules& rules, const blocks::State& state);
Result resultOf(const fruit::Rules& rules, const fruit::State& state);

}  // namespace minolab::scene
