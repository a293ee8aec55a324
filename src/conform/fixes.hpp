// The search for what another game really does.
#pragma once

#include "base/progress.hpp"
#include "conform/report.hpp"

namespace minolab::conform {

/// A change under which our engine plays as their game did.
struct Fix {
    Change change;
    std::vector<std::string> assignments;  ///< Only a mirrored kick table takes more than one.
};

/// Each single change under which all the evidence agrees. Of a number's many values it keeps the
/// nearest and the roundest few. The cases are tried in their order, so the one that differs
/// soonest should be first.
std::vector<Fix> findFixes(const blocks::Spec& spec, std::span<const Evidence> evidence,
                           Progress& progress);

/// One line for each thing changed, with its other values: "as if lock.delay were 29 (or 28)".
std::vector<std::string> explain(const std::vector<Fix>& fixes);

}  // namespace minolab::conform
