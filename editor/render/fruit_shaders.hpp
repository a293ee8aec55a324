// The looks that Fruit Box adds: one for each kind of fruit, and one for each digit. They are
// distance fields, so they are sharp at any size.
#pragma once

#include <optional>
#include <string>

#include "fruit/settings.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

Look lookOf(fruit::Look kind);
/// From 1 to 9.
Look lookOfDigit(int digit);

/// What follows the prelude of every fragment shader; nothing for any other look.
std::optional<std::string> fruitShaderBody(Look look);

}  // namespace minolab::editor
