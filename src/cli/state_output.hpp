// A state of either game, for scripts and for people.
#pragma once

#include "blocks/game.hpp"
#include "cli/output.hpp"
#include "fruit/game.hpp"

namespace minolab::cli {

Json stateJson(const blocks::Rules& rules, const blocks::State& state);
Json stateJson(const fruit::Rules& rules, const fruit::State& state);
std::string stateText(const blocks::Rules& rules, const blocks::State& state);
std::string stateText(const fruit::Rules& rules, const fruit::State& state);

}  // namespace minolab::cli
