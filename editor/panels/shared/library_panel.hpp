#pragma once

#include "panels/context.hpp"

namespace minolab::editor {

/// The shipped presets and packs, and the user's own files. A click opens one.
void drawLibrary(Context& context, float height);

}  // namespace minolab::editor
