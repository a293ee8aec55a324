// The board of Fruit Box with its score and clock. Tools and aids draw on it as layers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/action.hpp"
#include "model/debugger.hpp"
#include "model/session.hpp"
#include "render/fruit_scene.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// What a layer is given.
struct TrayView {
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
    FruitPlayfield(const FruitSession& session, const FruitDebugger& debugger)
        : session_(session), debugger_(debugger) {}

    std::vector<std::function<void(const TrayView&)>> layers;

    /// Call after the game has advanced. Animations run on wall time, so that they also finish
    /// when a drag ends the game or hits a breakpoint.
    void update(double seconds);
    /// Gives the board's place.
    Box draw(Canvas& canvas, Box area, Actions& actions);

private:
    struct Effect {
        fruit::Drag drag;
        Clearing clearing;
        float phase = 0;
    };

    void drawVerdict(const TrayView& view) const;

    const FruitSession& session_;
    const FruitDebugger& debugger_;
    std::optional<Effect> effect_;
    int seenGame_ = -1;
    Frame seenFrame_ = 0;
};

}  // namespace minolab::editor
