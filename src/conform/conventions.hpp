// Games that play by the rules, but tell their states in other terms.
#pragma once

#include <span>

#include "conform/report.hpp"

namespace minolab::conform {

/// The slip in the logs themselves under which they all agree, if there is one, in words.
std::optional<std::string> findOtherConvention(Engine& engine, std::span<const Evidence> evidence);

}  // namespace minolab::conform
