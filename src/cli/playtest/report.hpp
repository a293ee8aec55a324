#pragma once

#include "lab/report/report.hpp"

namespace minolab::cli {

/// As text for a terminal.
void printReport(const lab::Report& report, const playtest::Study& study);

}  // namespace minolab::cli
