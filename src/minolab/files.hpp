// Presets, levels, packs and replays. Link with minolab::io.
//
// `io::load` opens a shipped preset by its name, or a file by its path, as a `Document`.
// `io::readContent` and `io::writeContent` work on text, and `io::saveContent` saves atomically.
// `io::applyAssignments` makes changes such as "lock.delay=20". Bad input throws `InputError`.
#pragma once

#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
