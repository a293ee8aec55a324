// A replay as the keys of a file. It holds its own rules, and extends nothing.
#pragma once

#include "io/documents/content.hpp"
#include "io/documents/header.hpp"

namespace minolab::io {

/// Takes all the keys but the header. Throws `InputError`. It does not play the replay.
AnyReplay readReplay(const Table& table, KeyReader& reader, GameKind game);
/// With the header.
Table describeReplay(const AnyReplay& replay);

}  // namespace minolab::io
