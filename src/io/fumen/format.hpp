// Fumens, as levels and packs.
#pragma once

#include "io/exchange/formats.hpp"
#include "io/fumen/page.hpp"

namespace minolab::io {

FormatReader readFumen;
FormatWriter writeFumen;

/// A page for each level, or for each piece of a replay. Throws `InputError` for Fruit Box.
fumen::Pages pagesOf(const Content& content, Notes& notes);

}  // namespace minolab::io
