#pragma once

#include "render/scene.hpp"
#include "scene/palette.hpp"
