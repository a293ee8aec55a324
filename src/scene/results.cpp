#include "scene/results.hpp"

#include <fmt/format.h>

#include "blocks/goals.hpp"
#include "fruit/tick.hpp"

namespace minolab::scene {

std::string goalInWords(const blocks::Rules& rules) {
    const std::string words = blocks::describeGoals(rules.settings());
    if (blocks::hasGoals(rules.settings())) {
        return words;
    }
    // With limits alone, the words are "Play, within...".
    return "Score all you can" + words.substr(std::min(words.find(','), words.size()));
}

std::string goalInWords(const fruit::Rules& rules) {
    return fruit::describeGoals(rules.settings());
}

std::string clockText(double seconds) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

double secondsPlayed(const blocks::Rules& rules, const blocks::State& state) {
    return state.frame / rules.settings().timing.frameRate;
}

double piecesPerSecond(const blocks::Rules& rules, const blocks::State& state) {
    return state.frame > 0 ? state.piecesLocked / secondsPlayed(rules, state) : 0;
}

bool Result::beats(const Result& other) const {
    if (secondsToWin == other.secondsToWin) {
        return score > other.score;
    }
    return secondsToWin && (!other.secondsToWin || *secondsToWin < *other.secondsToWin);
}

std::string Result::text() const {
    return secondsToWin ? clockText(*secondsToWin) : std::to_string(score);
}

Result resultOf(const blocks::Rules& rules, const blocks::State& state) {
    // Every win of a game of survival takes as long.
    const bool raced = state.ending == blocks::Ending::Won && rules.surviveFrames == 0;
    return {raced ? std::optional(secondsPlayed(rules, state)) : std::nullopt, state.score};
}

Result resultOf(const fruit::Rules& /*rules*/, const fruit::State& state) {
    const double seconds = state.frame / double{fruit::kFrameRate};
    return {state.won ? std::optional(seconds) : std::nullopt, state.score};
}

}  // namespace minolab::scene
