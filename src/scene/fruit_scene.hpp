// How a board of Fruit Box looks, and so which fruit a dragged outline holds.
#pragma once

#include "fruit/rules.hpp"
#include "scene/palette.hpp"
#include "scene/scene.hpp"

namespace minolab::scene {

struct ShownFruit {
    fruit::Digit digit = fruit::kGap;
    Box box;
    float opacity = 1;
};

Colour skinOf(fruit::Look kind);
/// What the fruit of a cell covers, leaf and all. It is smaller than the cell.
Box fruitBox(const GridView& view, Point cell);
/// The cells whose fruit the outline takes; nothing if there are none.
std::optional<Rect> cellsSelected(const GridView& view, Box outline, fruit::Selection selection);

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

/// Words on a plate above `box`, kept within `room`.
void drawBadge(Scene& scene, Box box, Box room, std::string words, Colour colour,
               const Style& style);
/// A drag under way, with a ring round each fruit that it holds, and their sum.
void drawDragOutline(Scene& scene, const GridView& view, const fruit::Rules& rules,
                     const fruit::Grid& board, Box outline, Box room, const Style& style);

}  // namespace minolab::scene
