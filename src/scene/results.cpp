#include "scene/results.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "fruit/tick.hpp"

namespace minolab::scene {

std::string goalInWords(const blocks::Rules& rules) {
    std::string words = blocks::describeGoals(rules.settings());
    if (blocks::hasGoals(rules.settings())) {
        return words;
    }
    // With limits alone, the words are "Play, within...".
    return "Score all you can" + words.substr(std::min(words.find(','), words.size()));
}

std::string goalInWords(const fruit::Rules& rules) {
    return fruit::describeGoals(rules.settings());
}

std::string endingInWords(const blocks::State& state) {
    return capitalised(whyItEnded(state));
}

std::string endingInWords(const fruit::State& state) {
    return std::string(describe(state.ending));
}

bool isInUse(blocks::Button button, const blocks::Settings& settings) {
    using blocks::Button;
    switch (button) {
        case Button::Soft: return settings.drop.soft != blocks::SoftDrop::Off;
        case Button::Hard: return settings.drop.hard != blocks::HardDrop::Off;
        case Button::Clockwise: return settings.turn.clockwise;
        case Button::Anticlockwise: return settings.turn.anticlockwise;
        case Button::Flip: return settings.turn.half;
        case Button::Hold: return settings.deal.hold;
        case Button::Left:
        case Button::Right: break;
    }
    return true;
}

std::string clockText(double seconds) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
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
