// The looks that Fruit Box adds. They are distance fields, so they are sharp at any size.
#pragma once

#include <string>

namespace minolab::editor {

/// These follow the prelude of every fragment shader. `kind` is a `fruit::Look`.
std::string fruitShaderBody(int kind);
std::string digitShaderBody(int digit);

}  // namespace minolab::editor
