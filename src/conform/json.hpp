// States and cases as JSON. docs/conform.md describes both.
#pragma once

#include "conform/report.hpp"
#include "io/text/json.hpp"

namespace minolab::conform {

/// As `run --json` prints it.
io::Json stateJson(const blocks::Rules& rules, const blocks::State& state);
/// Where a case starts, and its inputs: what a program under test is sent.
io::Json caseJson(const Case& played);

}  // namespace minolab::conform
