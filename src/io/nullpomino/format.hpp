// NullpoMino's .map files, for versus, practice and Gem Mania.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readNullpoMinoMaps;

}  // namespace minolab::io
