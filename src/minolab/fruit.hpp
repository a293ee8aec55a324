// Fruit Box, the rectangle-sum puzzle. Link with minolab::fruit.
//
// It has the block game's shape: `fruit::compile`, `fruit::begin` and `fruit::tick`, whose input is
// a drag. `fruit::legalMoves` lists the rectangles that would clear.
#pragma once

#include "fruit/game.hpp"
#include "fruit/moves.hpp"
