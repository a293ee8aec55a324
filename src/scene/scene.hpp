// A picture as sprites and text, in pixels with y down. OpenGL, the image files and the web page
// each paint it: first the sprites in order, and then the text.
#pragma once

#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/geometry.hpp"

namespace minolab::scene {

struct Pixel {
    float x = 0;
    float y = 0;

    bool operator==(const Pixel&) const = default;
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
    bool operator==(const Box&) const = default;
};

struct Paint {
    Colour colour;
    float opacity = 1;

    constexpr Paint(Colour tint = {}, float alpha = 1) : colour(tint), opacity(alpha) {}
    bool operator==(const Paint&) const = default;
};

enum class Look : std::uint8_t {
    Flat,     ///< A plain rectangle.
    Rounded,  ///< `radius` at the corners; hollow if `stroke` is above 0.
    Block,    ///< A shaded cell.
    Cross,    ///< Both diagonals, `stroke` thick.
    Fruit,    ///< With its leaf. The variant is a `fruit::Look`.
    Digit,    ///< The variant, from 1 to 9, two thirds as tall as the box.
};

struct Sprite {
    Look look = Look::Flat;
    Box box;
    Paint paint;
    float radius = 0;
    float stroke = 0;
    int variant = 0;

    bool operator==(const Sprite&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// One line of it. A scene knows no font, so the painter shrinks text that is wider than its box.
struct Text {
    Box box;  ///< As high as a line; capitals take about three fifths of that.
    std::string words;
    Paint paint;
    Align align = Align::Left;
    bool bold = true;

    bool operator==(const Text&) const = default;
};

struct Scene {
    std::vector<Sprite> sprites;
    std::vector<Text> texts;

    bool operator==(const Scene&) const = default;

    void write(Box box, std::string words, Paint paint, Align align = Align::Left) {
        texts.push_back({box, std::move(words), paint, align});
    }
    void caption(Box box, std::string words, Paint paint, Align align = Align::Left) {
        texts.push_back({box, std::move(words), paint, align, false});
    }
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

}  // namespace minolab::scene
