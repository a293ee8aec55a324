// solution-finder's files.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readFieldFile;
FormatReader readKickFile;

}  // namespace minolab::io
