#pragma once

#include "lab/report/report.hpp"

namespace minolab::lab {

/// One file, with its charts as SVG. It has no script, and asks the network for nothing.
std::string toHtml(const Report& report, const playtest::Study& study);

}  // namespace minolab::lab
