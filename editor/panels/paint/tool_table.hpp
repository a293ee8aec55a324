// How each painting tool is shown and chosen.
#pragma once

#include <array>
#include <string_view>

#include "model/paint_media.hpp"

namespace minolab::editor {

inline constexpr int kToolIconSide = 7;

struct ToolInfo {
    Tool tool;
    char key;
    std::string_view hint;
    std::string_view icon;  ///< Rows from the top, each ended by a blank.
};

/// In the order of the enumerators.
inline constexpr std::array<ToolInfo, 10> kToolInfos = {{
    {Tool::Brush, 'B', "Drag to paint. The right button erases.",
     ".....## ....### ...###. ....#.. .##.... ###.... ##..... "},
    {Tool::Eraser, 'E', "Drag to erase.",
     "....#.. ...###. ..##### .#.###. #...#.. .#.#... ..##### "},
    {Tool::Line, 'L', "Drag from end to end.",
     "......# .....#. ....#.. ...#... ..#.... .#..... #...... "},
    {Tool::Rectangle, 'R', "Drag from corner to corner.",
     "....... ####### ####### ####### ####### ####### ....... "},
    {Tool::Fill, 'F', "Recolours a shape, or fills a hollow up to the pointer.",
     "...#... ...#... ..###.. .#####. .#####. .#####. ..###.. "},
    {Tool::Picker, 'I', "Click a cell to take its colour.",
     "...#... ...#... ....... ##.#.## ....... ...#... ...#... "},
    {Tool::Stamp, 'S', "Pick a piece below. T rotates it.",
     "....... ..###.. ..###.. ####### ####### ....... ....... "},
    {Tool::Row, 'G', "Fills a row but for the cell that you click.",
     "....... ....... ####.## ####.## ....... #.##### #.##### "},
    {Tool::Mark, 'K', "Marks cells for the goal of clearing them.",
     "####### #.....# #..#..# #.###.# #..#..# #.....# ####### "},
    {Tool::Select, 'M', "Drag a box, then drag it, or cut or copy it.",
     "##.#.## #.....# ....... #.....# ....... #.....# ##.#.## "},
}};

}  // namespace minolab::editor
