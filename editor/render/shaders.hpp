// GLSL 3.30 sources.
#pragma once

#include <string>

#include "render/scene.hpp"

namespace minolab::editor {

std::string vertexShader();
/// One program for each look: a software rasteriser would pay for every branch of a shared one.
std::string fragmentShader(Look look, int variant);

}  // namespace minolab::editor
