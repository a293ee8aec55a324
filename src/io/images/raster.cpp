#include "io/images/raster.hpp"

#include <cmath>
#include <map>

#include "scene/palette.hpp"

namespace minolab::io {
namespace {

using scene::Box;
using scene::Paint;
using scene::Sprite;

constexpr Colour kLeaf = Colour::fromRgb(0x54B345);
constexpr float kCapitalShare = 0.6F;

int nearestPixel(float position) {
    return static_cast<int>(std::lround(position));
}

/// An animation letters the same words in every frame. The result is good until the next call.
const Lettering& letteringOf(const std::string& words, int height) {
    constexpr std::size_t kMostKept = 256;
    thread_local std::map<std::pair<std::string, int>, Lettering> kept;
    if (kept.size() > kMostKept) {
        kept.clear();
    }
    const auto [entry, isNew] = kept.try_emplace({words, height});
    if (isNew) {
        entry->second = letter(words, height);
    }
    return entry->second;
}

class Rasteriser {
public:
    explicit Rasteriser(Picture& picture) : picture_(picture) {}

    void paint(const Sprite& sprite) {
        switch (sprite.look) {
            case scene::Look::Flat: fill(sprite.box, sprite.paint); break;
            case scene::Look::Rounded:
                rounded(sprite.box, sprite.paint, sprite.radius, sprite.stroke);
                break;
            case scene::Look::Block: block(sprite.box, sprite.paint); break;
            case scene::Look::Cross:
                shade(sprite.box, sprite.paint, [&](float x, float y) {
                    return (std::abs(x - y) * std::sqrt(2.0F) - sprite.stroke) / 2;
                });
                break;
            case scene::Look::Fruit: fruit(sprite.box, sprite.paint); break;
            case scene::Look::Digit:
                paint(scene::Text{sprite.box, std::to_string(sprite.variant), sprite.paint,
                                  scene::Align::Centre},
                      0.7F);
                break;
        }
    }

    void paint(const scene::Text& text, float capitalShare = kCapitalShare) {
        int height = std::max(nearestPixel(text.box.height * capitalShare), 1);
        const int room = nearestPixel(text.box.width);
        if (const int width = letteringOf(text.words, height).width; width > room) {
            height = std::max(height * room / width, 1);
        }
        const Lettering& letters = letteringOf(text.words, height);
        const int indent = (room - letters.width) * static_cast<int>(text.align) / 2;
        const Point corner{nearestPixel(text.box.x) + indent,
                           nearestPixel(text.box.centre().y - static_cast<float>(height) / 2)};
        for (const Lettering::Dot& dot : letters.dots) {
            picture_.blend(corner + dot.at, text.paint.colour, dot.ink / 255.0, text.paint.opacity);
        }
    }

private:
    /// `distance` is to the shape's edge, from a point so far right of and below the centre. The
    /// shapes are symmetrical.
    template <class Distance>
    void shade(Box box, Paint paint, Distance distance) {
        const scene::Pixel centre = box.centre();
        for (int y = nearestPixel(box.y); y < nearestPixel(box.bottom()); ++y) {
            const float down = std::abs(static_cast<float>(y) + 0.5F - centre.y);
            for (int x = nearestPixel(box.x); x < nearestPixel(box.right()); ++x) {
                const float across = std::abs(static_cast<float>(x) + 0.5F - centre.x);
                picture_.blend({x, y}, paint.colour, 0.5 - distance(across, down), paint.opacity);
            }
        }
    }

    void fill(Box box, Paint paint) {
        if (paint.opacity < 1) {
            shade(box, paint, [](float /*x*/, float /*y*/) { return -1.0F; });
            return;
        }
        const Point corner{nearestPixel(box.x), nearestPixel(box.y)};
        picture_.fill(corner,
                      {nearestPixel(box.right()) - corner.x, nearestPixel(box.bottom()) - corner.y},
                      paint.colour);
    }

    void rounded(Box box, Paint paint, float radius, float stroke = 0) {
        if (stroke == 0 && box.height > 4 * radius) {
            // Most of a tray is plain, and that is far quicker.
            fill({box.x, box.y + radius, box.width, box.height - 2 * radius}, paint);
            if (paint.opacity >= 1 && radius > 0) {
                rounded({box.x, box.y, box.width, 2 * radius}, paint, radius);
                rounded({box.x, box.bottom() - 2 * radius, box.width, 2 * radius}, paint, radius);
            }
            return;
        }
        shade(box, paint, [&](float x, float y) {
            x += radius - box.width / 2;
            y += radius - box.height / 2;
            const float edge =
                (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - radius;
            return stroke > 0 ? std::max(edge, -edge - stroke) : edge;
        });
    }

    void block(Box box, Paint paint) {
        const Box face{box.x, box.y, box.width - 1, box.height - 1};
        const float edge = std::max(std::floor(box.width / 12), 1.0F);
        fill(face, paint);
        fill({face.x, face.y, face.width, edge},
             {Colour::fromRgb(0xFFFFFF), 0.35F * paint.opacity});
        fill({face.x, face.bottom() - edge, face.width, edge}, {Colour{}, 0.25F * paint.opacity});
    }

    void fruit(Box box, Paint paint) {
        const float side = box.width;
        rounded({box.x, box.y + side * 0.08F, side, side * 0.96F}, paint, side * 0.48F);
        rounded({box.x + side / 2, box.y, side * 0.34F, side * 0.2F}, {kLeaf, paint.opacity},
                side / 10);
    }

    Picture& picture_;
};

}  // namespace

Picture rasterise(const scene::Scene& scene, Size size) {
    Picture picture(size, scene::darkPalette().window);
    Rasteriser rasteriser(picture);
    for (const Sprite& sprite : scene.sprites) {
        rasteriser.paint(sprite);
    }
    for (const scene::Text& text : scene.texts) {
        rasteriser.paint(text);
    }
    return picture;
}

}  // namespace minolab::io
