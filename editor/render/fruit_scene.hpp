#pragma once

#include "render/scene.hpp"
#include "scene/fruit_scene.hpp"
