#pragma once

#include "model/session.hpp"

namespace minolab::editor {

/// The starting queue and the held piece, for the Level tab.
void drawStartFields(BlocksSession& session);

}  // namespace minolab::editor
