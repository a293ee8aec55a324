// Fumens, as levels and packs.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readFumen;
FormatWriter writeFumen;

}  // namespace minolab::io
