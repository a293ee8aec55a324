#include "render/renderer.hpp"

#include <glad/gl.h>

#include <array>
#include <cstddef>
#include <stdexcept>

#include "render/shaders.hpp"

namespace minolab::editor {
namespace {

struct Vertex {
    Pixel position;
    Pixel fromCentre;
    std::array<float, 4> measures;
    std::array<float, 4> paint;
};

constexpr std::array<Pixel, 6> kCorners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};

std::vector<Vertex> verticesOf(const Scene& scene, float scale) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    std::vector<Vertex> vertices;
    vertices.reserve(scene.sprites.size() * kCorners.size());
    for (const Sprite& sprite : scene.sprites) {
        const Pixel centre = sprite.box.centre();
        const Pixel half{sprite.box.width / 2, sprite.box.height / 2};
        const Colour colour = sprite.paint.colour;
        for (const Pixel corner : kCorners) {
            const Pixel offset{corner.x * half.x, corner.y * half.y};
            vertices.push_back(
                {{centre.x + offset.x, centre.y + offset.y},
                 {offset.x * scale, offset.y * scale},
                 {half.x * scale, half.y * scale, sprite.radius * scale, sprite.stroke * scale},
                 {unit(colour.red), unit(colour.green), unit(colour.blue), sprite.paint.opacity}});
        }
    }
    return vertices;
}

/// A software renderer fills these much faster with blending off.
bool isOpaque(const Sprite& sprite) {
    return sprite.look == Look::Flat && sprite.paint.opacity >= 1;
}

bool drawnAlike(const Sprite& a, const Sprite& b) {
    return a.look == b.look && a.variant == b.variant && isOpaque(a) == isOpaque(b);
}

void attachShader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver refused a shader: ") +
                                 log.data());
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

void describeAttribute(GLuint location, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // OpenGL takes the offset into the buffer as a pointer.
    const auto* pointer = reinterpret_cast<const void*>(offset);  // NOLINT(performance-*)
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), pointer);
}

}  // namespace

Renderer::Renderer() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describeAttribute(0, 2, offsetof(Vertex, position));
    describeAttribute(1, 2, offsetof(Vertex, fromCentre));
    describeAttribute(2, 4, offsetof(Vertex, measures));
    describeAttribute(3, 4, offsetof(Vertex, paint));
    glBindVertexArray(0);
}

Renderer::~Renderer() {
    for (const auto& [look, program] : programs_) {
        glDeleteProgram(program);
    }
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertexArray_);
}

Renderer::Handle Renderer::programFor(const Sprite& sprite) {
    Handle& program = programs_[{sprite.look, sprite.variant}];
    if (program == 0) {
        program = glCreateProgram();
        attachShader(program, GL_VERTEX_SHADER, vertexShader());
        attachShader(program, GL_FRAGMENT_SHADER, fragmentShader(sprite.look, sprite.variant));
        glLinkProgram(program);
    }
    return program;
}

void Renderer::draw(const Scene& scene, const Viewport& viewport) {
    const std::vector<Vertex> vertices = verticesOf(scene, viewport.scale);
    GLint callersArray = 0;
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &callersArray);
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)),
                 vertices.data(), GL_STREAM_DRAW);

    const auto pixels = [&](float units) { return static_cast<GLint>(units * viewport.scale); };
    const Box clip = viewport.clip;
    glScissor(pixels(clip.x), pixels(viewport.window.y - clip.bottom()),
              std::max(0, pixels(clip.width)), std::max(0, pixels(clip.height)));

    const std::vector<Sprite>& sprites = scene.sprites;
    for (std::size_t first = 0, end = 0; first < sprites.size(); first = end) {
        while (end < sprites.size() && drawnAlike(sprites[end], sprites[first])) {
            ++end;
        }
        const Handle program = programFor(sprites[first]);
        glUseProgram(program);
        (isOpaque(sprites[first]) ? glDisable : glEnable)(GL_BLEND);
        glUniform2f(glGetUniformLocation(program, "window"), viewport.window.x, viewport.window.y);
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first * kCorners.size()),
                     static_cast<GLsizei>((end - first) * kCorners.size()));
    }
    glEnable(GL_BLEND);
    glBindVertexArray(static_cast<GLuint>(callersArray));
}

}  // namespace minolab::editor
