// How the painting tools show a cell of each game.
#pragma once

#include <string>

#include "blocks/cell.hpp"
#include "fruit/grid.hpp"
#include "model/paint_media.hpp"
#include "model/session.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

void drawPaintedCell(Scene& scene, Box box, const BlocksSession& session, blocks::Cell cell,
                     float opacity);
void drawPaintedCell(Scene& scene, Box box, const FruitSession& session, fruit::Digit cell,
                     float opacity);

/// Tests know an ink's swatch by this.
std::string inkName(blocks::Cell ink);
std::string inkName(fruit::Digit ink);

void drawInk(Canvas& swatch, const BlocksSession& session, blocks::Cell ink, Tool tool);
void drawInk(Canvas& swatch, const FruitSession& session, fruit::Digit ink, Tool tool);

}  // namespace minolab::editor
