// Widgets record where they are under stable names, so that tests can use them as a person would.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/scene.hpp"

namespace minolab::editor {

struct Landmark {
    std::string name;
    Box box;
    bool visible = false;  ///< Its middle is not scrolled out of view.
    bool clipped = false;  ///< It sticks out of the side of its pane.
    bool inPopup = false;  ///< It lies over the panes.
};

struct Landmarks {
    bool recording = false;
    std::string sought;  ///< Its pane scrolls to it.
    std::vector<Landmark> found;
};

/// Names the last item. The widgets of this folder do so by their labels.
void mark(std::string_view name);
void mark(std::string_view name, Box box);

}  // namespace minolab::editor
