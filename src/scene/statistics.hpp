// A finished game's figures, as its end card lists them.
#pragma once

#include <vector>

#include "blocks/tally.hpp"
#include "fruit/state.hpp"

namespace minolab::scene {

/// Kinds of clear that never happened are left out.
std::vector<Fact> statisticsOf(const blocks::Rules& rules, const blocks::State& state,
                               const blocks::Tally& tally);
std::vector<Fact> statisticsOf(const fruit::State& state);

}  // namespace minolab::scene
