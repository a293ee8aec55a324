#include "render/shaders.hpp"

#include "render/fruit_shaders.hpp"

namespace minolab::editor {
namespace {

constexpr const char* kVertex = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 fromCentre;
layout(location = 2) in vec4 measures;
layout(location = 3) in vec4 paint;
uniform vec2 window;
out vec2 at;
flat out vec4 measure;
flat out vec4 colour;
void main() {
    at = fromCentre;
    measure = measures;
    colour = paint;
    gl_Position = vec4(position / window * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

// `at` is in pixels from the sprite's centre, y down. Distances are negative inside a shape.
constexpr const char* kPrelude = R"(#version 330 core
in vec2 at;
flat in vec4 measure;
flat in vec4 colour;
out vec4 result;
#define halfSize measure.xy
#define radius measure.z
#define stroke measure.w
float toRoundedBox(vec2 point, vec2 extent, float corner) {
    vec2 beyond = abs(point) - extent + corner;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}
float coverage(float distance) {
    return clamp(0.5 - distance, 0.0, 1.0);
}
)";

constexpr const char* kFlat = R"(
void main() {
    result = colour;
}
)";

constexpr const char* kRounded = R"(
void main() {
    float edge = toRoundedBox(at, halfSize, radius);
    float hollow = stroke > 0.0 ? coverage(edge + stroke) : 0.0;
    result = vec4(colour.rgb, colour.a * (coverage(edge) - hollow));
}
)";

constexpr const char* kBlock = R"(
void main() {
    float size = halfSize.x;
    float gap = min(0.5, size * 0.08);
    vec2 unit = at / size;
    float onBevel = 1.0 - coverage(toRoundedBox(at, halfSize * 0.72, size * 0.08));
    float upperLeft = clamp(-(at.x + at.y), -1.0, 1.0);
    float light = mix(0.04 - 0.09 * unit.y, 0.06 + 0.26 * upperLeft - 0.1 * unit.y, onBevel);
    // Lifting the darkest colours keeps navy visible on a dark board.
    vec3 base = mix(colour.rgb, vec3(0.62), 0.12);
    vec3 shaded = mix(base, vec3(step(0.0, light)), abs(light));
    result = vec4(shaded, colour.a * coverage(toRoundedBox(at, halfSize - gap, size * 0.18)));
}
)";

constexpr const char* kCross = R"(
void main() {
    float toDiagonal = abs(abs(at.x) - abs(at.y)) * 0.7071;
    result = vec4(colour.rgb, colour.a * coverage(toDiagonal - stroke / 2.0));
}
)";

std::string bodyOf(Look look, int variant) {
    switch (look) {
        case Look::Rounded: return kRounded;
        case Look::Block: return kBlock;
        case Look::Cross: return kCross;
        case Look::Fruit: return fruitShaderBody(variant);
        case Look::Digit: return digitShaderBody(variant);
        case Look::Flat: break;
    }
    return kFlat;
}

}  // namespace

std::string vertexShader() {
    return kVertex;
}

std::string fragmentShader(Look look, int variant) {
    return kPrelude + bodyOf(look, variant);
}

}  // namespace minolab::editor
