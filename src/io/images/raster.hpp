// Paints scenes with no display. The looks are flatter than OpenGL's, since a GIF has few colours.
#pragma once

#include "io/images/picture.hpp"
#include "scene/scene.hpp"

namespace minolab::io {

/// On the dark palette's window colour.
Picture rasterise(const scene::Scene& scene, Size size);

}  // namespace minolab::io
