// Other tools give each piece its own kicks; here pieces share named tables.
#pragma once

#include "blocks/spec.hpp"

namespace minolab::io {

/// Replaces the spec's tables. `kicks` has an entry for each piece. Pieces with the same kicks
/// share a table that is named after them, and a piece that only turns in place has none.
void shareKickTables(blocks::Spec& spec, const std::vector<blocks::TurnKicks>& kicks);

}  // namespace minolab::io
