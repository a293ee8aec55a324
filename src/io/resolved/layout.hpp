#pragma once

#include "io/text/json.hpp"

namespace minolab::io {

/// Indented, but with each short list or object on one line.
std::string laidOut(const Json& json);

}  // namespace minolab::io
