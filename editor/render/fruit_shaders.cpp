#include "render/fruit_shaders.hpp"

#include <array>

namespace minolab::editor {
namespace {

constexpr const char* kToSegment = R"(
float toSegment(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    float share = clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return length(point - from - along * share);
}
)";

// A fruit fills its sprite, which runs from -1 to 1 with y down. Colours here are premultiplied.
constexpr const char* kFruitPrelude = R"(
const vec3 kLeafGreen = vec3(0.33, 0.70, 0.27);
vec4 layer(vec4 below, vec3 paint, float distance) {
    return mix(below, vec4(paint, 1.0), coverage(distance * halfSize.x));
}
// The overlap of two discs, from `base` to `tip`.
float toLeaf(vec2 point, vec2 base, vec2 tip, float width) {
    float reach = length(tip - base) / 2.0;
    vec2 along = normalize(tip - base);
    vec2 offset = point - (base + tip) / 2.0;
    vec2 local = abs(vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x))));
    float bend = (reach * reach + width * width) / (2.0 * width);
    return length(local + vec2(0.0, bend - width)) - bend;
}
vec3 skin(vec2 point, float edge, float gloss) {
    vec3 lit = colour.rgb * (1.08 - 0.26 * length(point - vec2(-0.35, -0.3)));
    lit *= 1.0 - 0.22 * smoothstep(-0.2, 0.0, edge);
    vec2 fromGlint = mat2(7.0, 3.0, 5.0, -4.0) * (point - vec2(-0.56, -0.28));
    return mix(lit, vec3(1.0), gloss * (1.0 - smoothstep(0.5, 1.1, length(fromGlint))));
}
void finish(vec4 fruit) {
    result = vec4(fruit.rgb / max(fruit.a, 0.001), fruit.a * colour.a);
}
)";

constexpr const char* kApple = R"(
void main() {
    vec2 point = at / halfSize.x;
    // Two lobes that narrow towards the foot.
    vec2 lobe = vec2(abs(point.x) * (1.0 + 0.13 * point.y) - 0.3, point.y - 0.13);
    float edge = (length(lobe / vec2(0.64, 0.84)) - 1.0) * 0.7;
    vec4 fruit = layer(vec4(0.0), vec3(0.5, 0.33, 0.18),
                       toSegment(point, vec2(0.0, -0.55), vec2(-0.1, -0.92)) - 0.055);
    fruit = layer(fruit, skin(point, edge, 0.5), edge);
    finish(layer(fruit, kLeafGreen, toLeaf(point, vec2(-0.02, -0.7), vec2(0.62, -0.93), 0.14)));
}
)";

constexpr const char* kTomato = R"(
void main() {
    vec2 point = at / halfSize.x;
    float edge = (length((point - vec2(0.0, 0.12)) / vec2(0.98, 0.85)) - 1.0) * 0.9;
    vec4 fruit = layer(vec4(0.0), skin(point, edge, 0.6), edge);
    vec2 folded = vec2(abs(point.x), point.y);
    vec2 crown = vec2(0.0, -0.68);
    float calyx = min(toLeaf(folded, crown, vec2(0.62, -0.62), 0.085),
                      min(toLeaf(folded, crown, vec2(0.3, -0.38), 0.085),
                          toLeaf(folded, crown, vec2(0.38, -0.9), 0.07)));
    fruit = layer(fruit, kLeafGreen, calyx);
    finish(layer(fruit, kLeafGreen * 0.75, toSegment(point, crown, vec2(0.04, -0.92)) - 0.06));
}
)";

constexpr const char* kOrange = R"(
void main() {
    vec2 point = at / halfSize.x;
    float edge = length(point - vec2(0.0, 0.08)) - 0.9;
    vec2 pores = abs(fract(mat2(4.0, 2.3, -2.3, 4.0) * point) - 0.5);
    vec3 peel = skin(point, edge, 0.35) * (0.93 + 0.07 * smoothstep(0.05, 0.25, length(pores)));
    vec4 fruit = layer(vec4(0.0), peel, edge);
    fruit = layer(fruit, kLeafGreen, toLeaf(point, vec2(0.0, -0.74), vec2(0.68, -0.88), 0.14));
    finish(layer(fruit, kLeafGreen * 0.6, length(point - vec2(0.0, -0.74)) - 0.08));
}
)";

// Pen strokes in a box 2 high with y up. Angles are in degrees, anticlockwise from the right.
constexpr const char* kDigit = R"(
float toArc(vec2 point, vec2 centre, float bend, float from, float to) {
    vec2 facing = vec2(cos(radians(from + to) / 2.0), sin(radians(from + to) / 2.0));
    vec2 end = vec2(cos(radians(to - from) / 2.0), sin(radians(to - from) / 2.0));
    vec2 offset = point - centre;
    vec2 local = vec2(dot(offset, facing), abs(dot(offset, vec2(-facing.y, facing.x))));
    bool isPastEnd = local.y * end.x > local.x * end.y;
    return isPastEnd ? length(local - end * bend) : abs(length(local) - bend);
}
float toRing(vec2 point, vec2 centre, float bend) {
    return abs(length(point - centre) - bend);
}
float toCorner(vec2 point, vec2 a, vec2 b, vec2 c) {
    return min(toSegment(point, a, b), toSegment(point, b, c));
}
float toDigit(vec2 p) {
    switch (DIGIT) {
        case 1: return toCorner(p, vec2(-0.42, 0.6), vec2(0.14, 1.0), vec2(0.14, -1.0));
        case 2: return min(toArc(p, vec2(0.0, 0.45), 0.55, -40.0, 165.0),
                           toCorner(p, vec2(0.42, 0.096), vec2(-0.55, -1.0), vec2(0.6, -1.0)));
        case 3: return min(toArc(p, vec2(0.0, 0.53), 0.47, -100.0, 155.0),
                           toArc(p, vec2(0.0, -0.47), 0.54, -160.0, 100.0));
        case 4: return min(toCorner(p, vec2(0.1, 1.0), vec2(-0.66, -0.45), vec2(0.68, -0.45)),
                           toSegment(p, vec2(0.36, 0.1), vec2(0.36, -1.0)));
        case 5: return min(toCorner(p, vec2(0.5, 1.0), vec2(-0.38, 1.0), vec2(-0.46, 0.06)),
                           toArc(p, vec2(-0.03, -0.38), 0.62, -145.0, 134.0));
        case 7: return toCorner(p, vec2(-0.58, 1.0), vec2(0.58, 1.0), vec2(-0.2, -1.0));
        case 8: return min(toRing(p, vec2(0.0, 0.54), 0.47), toRing(p, vec2(0.0, -0.46), 0.55));
    }
    vec2 six = DIGIT == 9 ? -p : p;
    return min(toRing(six, vec2(0.0, -0.41), 0.59),
               toSegment(six, vec2(-0.5, -0.1), vec2(0.2, 1.0)));
}
void main() {
    float unit = halfSize.y / 1.45;
    float edge = (toDigit(vec2(at.x, -at.y) / unit) - 0.2) * unit;
    // A dark rim keeps a white digit legible on any fruit.
    float rim = 0.35 * coverage(edge - max(0.7, 0.11 * unit));
    float ink = coverage(edge);
    float opacity = mix(rim, 1.0, ink);
    result = vec4(colour.rgb * ink / max(opacity, 0.001), opacity * colour.a);
}
)";

}  // namespace

std::string fruitShaderBody(int kind) {
    // In the order of `fruit::Look`.
    constexpr std::array kKinds = {kApple, kTomato, kOrange};
    return std::string(kToSegment) + kFruitPrelude + kKinds.at(static_cast<std::size_t>(kind));
}

std::string digitShaderBody(int digit) {
    return std::string(kToSegment) + "#define DIGIT " + std::to_string(digit) + kDigit;
}

}  // namespace minolab::editor
