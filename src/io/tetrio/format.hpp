// TETR.IO's map strings: CELLS?QUEUE?HOLD.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readTetrio;
FormatWriter writeTetrio;

}  // namespace minolab::io
