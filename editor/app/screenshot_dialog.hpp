#pragma once

#include "app/modals.hpp"
#include "io/disk/files.hpp"

namespace minolab::editor {

/// Asks for a box round the field in a picture, shows its cells to be corrected, and opens them.
Modal screenshotDialog(Modals& modals, const io::Path& path);

}  // namespace minolab::editor
