// The editor draws with the shared scene throughout, so its names are the editor's too.
#pragma once

#include "scene/palette.hpp"
#include "scene/scene.hpp"

namespace minolab::editor {

using namespace scene;

}  // namespace minolab::editor
