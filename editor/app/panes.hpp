// The tiled panes of the window, each with the tabs of its panels.
#pragma once

#include <vector>

#include "model/action.hpp"
#include "model/layout.hpp"
#include "panels/game_ui.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

void drawPanes(const Layout& layout, const std::vector<Panel>& panels, Box area, Actions& actions);

}  // namespace minolab::editor
