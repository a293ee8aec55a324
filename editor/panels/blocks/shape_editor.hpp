// Drawing the picked piece: its cells, its box, its pivot and its four orientations.
#pragma once

#include "model/action.hpp"
#include "panels/blocks/piece_picker.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

class ShapeEditor {
public:
    explicit ShapeEditor(PiecePicker& picker) : picker_(picker) {}

    /// To tests the grid is "Shape", with the box's top-left cell at (0,5).
    void draw(Actions& actions);

private:
    void drawGrid(float side, Actions& actions);
    void usePointer(const Canvas& canvas, const GridView& view, Actions& actions);
    void drawTurning(Actions& actions);
    void drawBoxSize(Actions& actions);
    void drawOrientations();
    /// The one that the grid shows.
    blocks::Orientation shown() const;

    PiecePicker& picker_;
    blocks::Orientation orientation_ = blocks::Orientation::Spawn;
    bool placingPivot_ = false;
    bool strokeFills_ = true;
    Point strokeAt_;
};

}  // namespace minolab::editor
