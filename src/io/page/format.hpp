// A web page that plays the content.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatWriter writeHtml;

}  // namespace minolab::io
