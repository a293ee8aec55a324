// Zooming and panning the playfield.
#pragma once

#include <optional>

#include "panels/command.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// A game draws itself to fit an area, so zooming gives it a larger one than the canvas.
class Camera {
public:
    /// The wheel zooms about the pointer, and the middle button pans.
    void takePointer(const Canvas& canvas);
    /// What the game is to fit, in place of `view`.
    Box areaFor(Box view) const;
    /// Call with the place that the game then gave its board.
    void settle(Box view, Box board);

    bool isFitted() const { return zoom_ == 1; }
    void fit();
    void addCommands(Commands& commands);
    /// "Fit", with the present zoom.
    void drawButton();

private:
    /// A point of the board, in shares of its sides, that a zoom keeps at one pixel.
    struct Pin {
        Pixel share;
        Pixel at;
    };

    void zoomAbout(Pixel at, float steps);

    float zoom_ = 1;
    Pixel pan_;
    std::optional<Pin> pin_;
    Box view_;
    Box board_;
};

}  // namespace minolab::editor
