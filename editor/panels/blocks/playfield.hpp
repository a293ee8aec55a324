// The falling-block playfield: the board, with the hold, the figures and the queue beside it.
#pragma once

#include <functional>
#include <vector>

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/sandbox.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// The playfield as it is in this frame, for layers to draw on.
struct FieldView {
    Canvas& canvas;
    Actions& actions;
    GridView grid;
    const blocks::Rules& rules;
    const blocks::State& state;
    /// Set while a step of a trace is shown; `state` is then that step's.
    const TraceStep<blocks::Moment>* step = nullptr;
    /// A layer sets this to keep the present press or drag from the layers after it.
    bool pointerTaken = false;

    /// It may be off the board.
    Point pointedCell() const { return grid.cellAt(canvas.pointer()); }
};

/// Draws any state, and gives the place of its cells.
GridView drawBlocksPicture(Canvas& canvas, Box area, const blocks::Rules& rules,
                           const blocks::State& state);

class BlocksPlayfield {
public:
    BlocksPlayfield(const BlocksSandbox& sandbox, const Layout& layout)
        : sandbox_(sandbox), layout_(layout) {}

    /// Overlays and tools, in the order in which they are drawn and offered the pointer.
    std::vector<std::function<void(FieldView&)>> layers;

    /// To tests the grid is "Board".
    Box draw(Canvas& canvas, Box area, Actions& actions);

private:
    const BlocksSandbox& sandbox_;
    const Layout& layout_;
};

}  // namespace minolab::editor
