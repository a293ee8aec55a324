// Draws scenes with OpenGL 3.3. It needs a current context for all its life.
#pragma once

#include <map>

#include "render/scene.hpp"

namespace minolab::editor {

struct Viewport {
    Pixel window;     ///< Its size, in the units of a scene.
    float scale = 1;  ///< Framebuffer pixels in one such unit.
    Box clip;
};

class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The sprites alone. Leaves its own program, buffer and scissor in force.
    void draw(const Scene& scene, const Viewport& viewport);

private:
    using Handle = unsigned int;

    Handle programFor(const Sprite& sprite);

    std::map<std::pair<Look, int>, Handle> programs_;  ///< By look and variant.
    Handle vertexArray_ = 0;
    Handle buffer_ = 0;
};

}  // namespace minolab::editor
