// Pictures of levels, packs and games.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatWriter writePng;
FormatWriter writeGif;

}  // namespace minolab::io
