// A preset with nothing left to look up, as JSON, for those who build the game themselves.
// docs/frame.md says how to play by it.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatWriter writeResolved;
/// Its JSON Schema, which docs/rules.schema.json holds.
std::string resolvedSchema();

}  // namespace minolab::io
