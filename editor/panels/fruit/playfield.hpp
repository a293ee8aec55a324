// The board of Fruit Box with its score and clock. Tools and aids draw on it as layers.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/sandbox.hpp"
#include "render/scene.hpp"
#include "scene/fruit_scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// What a layer is given.
struct FruitFieldView {
    Canvas& canvas;
    Actions& actions;
    GridView grid;
    const fruit::Rules& rules;
    const fruit::Grid& board;

    Point pointedCell() const { return grid.cellAt(canvas.pointer()); }
    /// Outlines cells, and tints them lightly.
    void frame(Rect cells, Colour colour) const;
    /// A figure on a plate above `box`, kept on the canvas.
    void badge(Box box, const std::string& words, Colour colour) const;
};

void drawFruitPicture(Canvas& canvas, Box area, const fruit::Rules& rules,
                      const fruit::State& state);

class FruitPlayfield {
public:
    FruitPlayfield(const FruitSandbox& sandbox, const Layout& layout)
        : sandbox_(sandbox), layout_(layout) {}

    std::vector<std::function<void(const FruitFieldView&)>> layers;

    /// Gives the board's place.
    Box draw(Canvas& canvas, Box area, Actions& actions);

private:
    const FruitSandbox& sandbox_;
    const Layout& layout_;
};

}  // namespace minolab::editor
