#pragma once

#include "io/documents/content.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// A level's starting board, small. It compiles no rules, so a pack of any size costs only the
/// thumbnails that are in view.
void drawThumbnail(Canvas& canvas, Box area, const io::AnyDocument& level);

}  // namespace minolab::editor
