// Jstris maps: the site's JSON, or its board alone.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readJstris;

}  // namespace minolab::io
