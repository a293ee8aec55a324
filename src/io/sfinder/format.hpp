// solution-finder's files.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readKickFile;

}  // namespace minolab::io
