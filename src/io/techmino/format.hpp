// Techmino's fields, sequences and quests.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readTechmino;
FormatWriter writeTechmino;

}  // namespace minolab::io
