// Minolab's own files.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readMinolab;
FormatWriter writeMinolab;

}  // namespace minolab::io
