#pragma once

#include "model/action.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// The shipped presets and packs, and the user's own files. A click opens one.
void drawLibrary(const Library& library, const OpenFile& file, Actions& actions);

}  // namespace minolab::editor
