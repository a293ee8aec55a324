#include <map>

#include "base/painting.hpp"
#include "io/images/scene.hpp"

namespace minolab::io {
namespace {

constexpr Colour kPaper = Colour::fromRgb(0x22262E);
constexpr Colour kGridLine = Colour::fromRgb(0x2A2F39);
constexpr Colour kWell = Colour::fromRgb(0x111318);
constexpr Colour kLeaf = Colour::fromRgb(0x4CA64C);
constexpr Colour kInk = Colour::fromRgb(0xF2F4F8);

class ScenePainter {
public:
    ScenePainter(const Scene& scene, int side)
        : scene_(scene),
          side_(side),
          picture_({(scene.size.width + 1) * side, (scene.size.height + 1) * side}, kPaper) {}

    Picture paint() && {
        picture_.fill(cornerOf({0, scene_.board.height - 1}) - Point{1, 1},
                      {scene_.board.width * side_ + 1, scene_.board.height * side_ + 1}, kGridLine);
        for (const Point cell : cellsIn(boundsOf(scene_.board))) {
            fillInset(cell, 0, kWell);
        }
        for (const Tile& tile : scene_.tiles) {
            paintTile(tile);
        }
        for (const Caption& caption : scene_.captions) {
            picture_.write(cornerOf(caption.cell) + Point{0, textInset()},
                           letter(caption.text, textHeight()), kInk);
        }
        return std::move(picture_);
    }

private:
    Point cornerOf(Point cell) const {
        return {side_ / 2 + cell.x * side_, side_ / 2 + (scene_.size.height - 1 - cell.y) * side_};
    }
    int textHeight() const { return std::max(side_ * 9 / 20, 6); }
    int textInset() const { return (side_ - textHeight()) / 2; }

    void fillInset(Point cell, int inset, Colour colour) {
        const int side = side_ - 1 - 2 * inset;
        picture_.fill(cornerOf(cell) + Point{inset, inset}, {side, side}, colour);
    }

    void paintTile(const Tile& tile) {
        const Point corner = cornerOf(tile.cell);
        const int edge = std::max(side_ / 12, 1);
        switch (tile.style) {
            case TileStyle::Block:
            case TileStyle::MarkedBlock:
                fillInset(tile.cell, 0, tile.colour);
                picture_.fill(corner, {side_ - 1, edge}, blended(tile.colour, kInk, 35));
                picture_.fill(corner + Point{0, side_ - 1 - edge}, {side_ - 1, edge},
                              blended(tile.colour, kWell, 25));
                if (tile.style == TileStyle::MarkedBlock) {
                    picture_.fillDisc(corner + Point{side_ / 4, side_ / 4}, side_ / 2, kInk);
                }
                break;
            case TileStyle::Ghost:
            case TileStyle::Dragged:
                fillInset(tile.cell, 0, blended(kWell, tile.colour, 30));
                break;
            case TileStyle::Fruit: paintFruit(tile); break;
        }
    }

    const Lettering& letteringOf(int digit) {
        const auto [entry, isNew] = digits_.try_emplace(digit);
        if (isNew) {
            entry->second = letter(std::to_string(digit), textHeight());
        }
        return entry->second;
    }

    void paintFruit(const Tile& tile) {
        const Point corner = cornerOf(tile.cell);
        const int margin = side_ / 14;
        const int diameter = side_ - 1 - 2 * margin;
        const Lettering& digit = letteringOf(tile.digit);
        picture_.fillDisc(corner + Point{margin, 2 * margin}, diameter, tile.colour);
        picture_.fillDisc(corner + Point{side_ / 2, 0}, side_ / 4, kLeaf);
        picture_.write(corner + Point{(side_ - digit.width) / 2, textInset() + margin}, digit,
                       kInk);
    }

    const Scene& scene_;
    int side_;
    Picture picture_;
    std::map<int, Lettering> digits_;
};

}  // namespace

Picture draw(const Scene& scene, int cellPixels) {
    return ScenePainter(scene, std::clamp(cellPixels, kMinCellPixels, kMaxCellPixels)).paint();
}

}  // namespace minolab::io
