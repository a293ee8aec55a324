// The pages of a fumen as diagrams: one for the editor, or many on one sheet.
#pragma once

#include "io/exchange/formats.hpp"
#include "io/fumen/page.hpp"
#include "scene/palette.hpp"
#include "scene/scene.hpp"

namespace minolab::io {

Colour colourOf(fumen::Mino mino);
/// The rows that the page's cells and piece reach.
int rowsUsedBy(const fumen::Page& page);
/// The garbage row goes in the row under the grid, if `withGarbageRow`.
void drawPage(scene::Scene& scene, const scene::GridView& grid, const fumen::Page& page,
              const scene::Palette& palette, bool withGarbageRow);

/// One PNG of every page that the content has as a fumen, each with its number and comment.
FormatWriter writeSheet;

}  // namespace minolab::io
