#pragma once

#include "render/scene.hpp"
#include "scene/blocks_scene.hpp"
