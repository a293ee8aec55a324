// What a frame's events say to the player, in words and in sound.
#pragma once

#include "blocks/state.hpp"
#include "fruit/rules.hpp"
#include "fruit/state.hpp"
#include "scene/sound.hpp"

namespace minolab::scene {

enum class Feat : std::uint8_t { Clear, Spin, Bonus, Other };

/// Such as "T-spin double", 1200.
struct Label {
    std::string words;
    Score points = 0;
    Feat feat = Feat::Clear;

    bool operator==(const Label&) const = default;
};

/// Those of the frame that ended in `state`. Their points are all that it paid, but for drops.
std::vector<Label> labelsOf(const blocks::Rules& rules, const blocks::State& state);

std::vector<Cue> cuesOf(const blocks::Rules& rules, const blocks::State& state);
std::vector<Cue> cuesOf(const fruit::Rules& rules, const fruit::State& state);

}  // namespace minolab::scene
