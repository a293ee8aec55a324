// Boards as people type them, for either game.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readTypedBoard;
FormatWriter writeTypedBoard;

}  // namespace minolab::io
