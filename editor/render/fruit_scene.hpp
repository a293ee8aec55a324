// How a board of Fruit Box looks, and so which fruit a dragged outline holds.
#pragma once

#include "fruit/rules.hpp"
#include "render/palette.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

struct ShownFruit {
    fruit::Digit digit = fruit::kGap;
    Box box;
    float opacity = 1;
};

/// What the fruit of a cell covers, leaf and all. It is smaller than the cell.
Box fruitBox(const GridView& view, Point cell);
/// The cells whose fruit lies wholly inside the outline; nothing if there are none.
std::optional<Rect> cellsWhollyIn(const GridView& view, Box outline);

std::vector<ShownFruit> fruitAtRest(const GridView& view, const fruit::Grid& grid);

/// One clear, to be animated.
struct Clearing {
    fruit::Grid before;
    fruit::Grid after;
    Rect area;
    fruit::GapRules gaps;
};
/// The cleared fruit jump and fade, while others fall or grow. `phase` runs from 0 to 1.
std::vector<ShownFruit> fruitInMotion(const GridView& view, const Clearing& clearing, float phase);

void drawTray(Scene& scene, const GridView& view, const Palette& palette);
void drawFruit(Scene& scene, const std::vector<ShownFruit>& shown, fruit::Look look);

}  // namespace minolab::editor
