// NullpoMino's rule files.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readRul;

}  // namespace minolab::io
