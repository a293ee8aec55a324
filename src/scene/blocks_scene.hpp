// The parts of a falling-block playfield, for the main one, thumbnails and previews alike.
#pragma once

#include "blocks/state.hpp"
#include "scene/palette.hpp"
#include "scene/scene.hpp"

namespace minolab::scene {

/// The columns and rows worth showing: the visible rows, and the hidden ones that are in use.
Size shownSize(const blocks::Rules& rules, const blocks::State& state);

/// The empty board, with its grid, walls and floor.
void drawWell(Scene& scene, const GridView& view, const blocks::Rules& rules,
              const Palette& palette);
/// The locked cells. Given rules, only as far as those let a player see them.
void drawStack(Scene& scene, const GridView& view, const blocks::State& state,
               const Palette& palette, const blocks::Rules* fading = nullptr);
/// The active piece and its ghost.
void drawActivePiece(Scene& scene, const GridView& view, const blocks::Rules& rules,
                     const blocks::State& state, const Palette& palette);

void drawBlocks(Scene& scene, const GridView& view, const std::vector<Point>& cells, Paint paint);
/// A tint with a line around the whole group.
void drawSilhouette(Scene& scene, const GridView& view, const std::vector<Point>& cells,
                    Paint paint);
/// In the middle of `area`, with cells of at most `largestCell`.
void drawShapeIn(Scene& scene, Box area, const blocks::Shape& shape, Paint paint,
                 float largestCell);

}  // namespace minolab::scene
