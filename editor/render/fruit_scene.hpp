#pragma once

#include "render/scene.hpp"
#include "scene/fruit_scene.hpp"

namespace minolab::editor {

inline std::optional<Rect> cellsWhollyIn(const GridView& view, Box outline) {
    return cellsSelected(view, outline, fruit::Selection::Whole);
}

}  // namespace minolab::editor
