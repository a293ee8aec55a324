// An area of a pane that is drawn by our own shaders, with text on top, and that takes the mouse.
#pragma once

#include <optional>

#include "widgets/ui.hpp"

namespace minolab::editor {

/// Which point of a text lies at the given place, from 0 (left, top) to 1 (right, bottom).
struct Anchor {
    float x = 0;
    float y = 0;
};
inline constexpr Anchor kCentred{0.5F, 0.5F};

class Canvas {
public:
    /// Takes the place of one item. A side of 0 takes all that is left of the pane.
    Canvas(const std::string& name, ImVec2 size);
    /// Draws the text of its scene.
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    Box area() const { return area_; }
    /// All of it is painted beneath any text, and beneath widgets that are placed on the canvas.
    Scene& scene() { return scene_; }
    void text(Pixel at, std::string_view words, Paint paint, Font font = Font::Normal,
              Anchor anchor = {});
    /// At any height in pixels, scaled down from the nearest larger font.
    void textOfSize(Pixel at, std::string_view words, Paint paint, float height,
                    Anchor anchor = kCentred);

    Pixel pointer() const;
    bool hovered() const { return hovered_; }
    /// These follow a press that began on the canvas, wherever the pointer goes after.
    bool pressed(ImGuiMouseButton button = ImGuiMouseButton_Left) const;
    bool held(ImGuiMouseButton button = ImGuiMouseButton_Left) const;
    bool released(ImGuiMouseButton button = ImGuiMouseButton_Left) const;

private:
    void draw(Pixel at, std::string_view words, Paint paint, Font font, float height,
              Anchor anchor);

    Scene& scene_;
    Box area_;
    bool hovered_ = false;
    bool active_ = false;
    bool deactivated_ = false;
};

/// Records a grid's place under `name`, so that tests can find its cells.
void markGrid(const std::string& name, const GridView& view);

}  // namespace minolab::editor
