// four-tris's codes: TEXT[QUEUE[BOARD.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readFourTris;
FormatWriter writeFourTris;

}  // namespace minolab::io
