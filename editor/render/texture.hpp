// A picture on the graphics card. It needs a current context for all its life.
#pragma once

#include <span>

#include "base/colour.hpp"
#include "base/geometry.hpp"

namespace minolab::editor {

class Texture {
public:
    /// Row by row from the top.
    Texture(Size size, std::span<const Colour> pixels);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    unsigned int handle() const { return handle_; }

private:
    unsigned int handle_ = 0;
};

}  // namespace minolab::editor
