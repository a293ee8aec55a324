// Where each game's panels, overlays and commands are put together.
#pragma once

#include <array>

#include "io/documents/content.hpp"
#include "model/model.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// In the order of `io::AnyDocument`.
using GameUis = std::array<GameUi, std::variant_size_v<io::AnyDocument>>;

void addPanels(GameUis& games, const Model& model);

}  // namespace minolab::editor
