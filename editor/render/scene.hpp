// What a playfield looks like: sprites in window coordinates, y down, painted in order.
#pragma once

#include <vector>

#include "base/colour.hpp"
#include "base/geometry.hpp"

namespace minolab::editor {

struct Pixel {
    float x = 0;
    float y = 0;
};

struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Pixel centre() const { return {x + width / 2, y + height / 2}; }
    /// A negative margin grows it.
    Box inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
};

struct Paint {
    Colour colour;
    float opacity = 1;

    constexpr Paint(Colour tint = {}, float alpha = 1) : colour(tint), opacity(alpha) {}
};

/// Each has a fragment shader, in shaders.cpp.
enum class Look {
    Flat,              ///< A plain rectangle.
    Rounded,           ///< `radius` at the corners; hollow if `stroke` is above 0.
    Block,             ///< A shaded cell.
    Cross,             ///< Both diagonals, `stroke` thick.
    FirstFruit = 100,  ///< One for each kind of fruit, in fruit_shaders.cpp.
    FirstDigit = 200,  ///< One for each digit, there too.
};

struct Sprite {
    Look look = Look::Flat;
    Box box;
    Paint paint;
    float radius = 0;
    float stroke = 0;
};

struct Scene {
    std::vector<Sprite> sprites;

    void fill(Box box, Paint paint) { sprites.push_back({Look::Flat, box, paint}); }
    void rounded(Box box, Paint paint, float radius) {
        sprites.push_back({Look::Rounded, box, paint, radius});
    }
    void disc(Box box, Paint paint) { rounded(box, paint, box.width / 2); }
    /// Drawn inside the box.
    void outline(Box box, Paint paint, float stroke, float radius = 0) {
        sprites.push_back({Look::Rounded, box, paint, radius, stroke});
    }
    void block(Box box, Paint paint) { sprites.push_back({Look::Block, box, paint}); }
    void cross(Box box, Paint paint, float stroke) {
        sprites.push_back({Look::Cross, box, paint, 0, stroke});
    }
};

/// Where the cells of a grid lie. Cells are whole pixels, so that edges stay sharp.
struct GridView {
    Size size;
    Pixel bottomLeft;
    float cell = 1;

    /// As large as fits, in the middle of `area`.
    static GridView fitted(Size size, Box area);

    /// These work off the grid too.
    Box boxOf(Point at) const { return boxOf(Rect{at.x, at.y, at.x, at.y}); }
    Box boxOf(Rect cells) const;
    Point cellAt(Pixel pixel) const;
    Box bounds() const { return boxOf(Rect{0, 0, size.width - 1, size.height - 1}); }
};

/// The lines between the cells of the lowest `rows` rows.
void drawGridLines(Scene& scene, const GridView& view, int rows, Paint paint);

}  // namespace minolab::editor
