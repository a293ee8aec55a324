// The frame at which two games differ, as lines for a terminal.
#pragma once

#include "conform/report.hpp"

namespace minolab::conform {

/// Under a heading: each row that differs, marked, with its neighbours. Both must tell a board.
std::vector<std::string> boardsSideBySide(const Difference& difference);

/// The steps of our trace of that frame that bear on the keys that differ.
std::vector<std::string> stepsBehind(const Difference& difference, const blocks::Spec& spec,
                                     const Case& played);

}  // namespace minolab::conform
