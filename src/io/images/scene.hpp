// How an image is framed; and, for programs that embed the library, a picture as plain tiles.
#pragma once

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "io/images/picture.hpp"

namespace minolab::io {

enum class TileStyle : std::uint8_t { Block, MarkedBlock, Ghost, Fruit, Dragged };

struct Tile {
    Point cell;
    TileStyle style = TileStyle::Block;
    Colour colour;
    int digit = 0;  ///< On a fruit.

    bool operator==(const Tile&) const = default;
};

struct Caption {
    Point cell;  ///< Where it starts.
    std::string text;

    bool operator==(const Caption&) const = default;
};

/// Measured in cells, with y from the floor. Equal scenes give equal pictures.
struct Scene {
    Size size;
    Size board;  ///< In the bottom-left corner.
    std::vector<Tile> tiles;
    std::vector<Caption> captions;

    bool operator==(const Scene&) const = default;
};

enum class Framing {
    Board,  ///< The locked cells alone.
    Game,   ///< With the active piece, the hold, the coming pieces and the score.
};

Scene sceneOf(const blocks::Rules& rules, const blocks::State& state, Framing framing);
Scene sceneOf(const fruit::Rules& rules, const fruit::State& state, Framing framing);

inline constexpr int kMinCellPixels = 8;
inline constexpr int kMaxCellPixels = 96;
inline constexpr int kUsualCellPixels = 28;

Picture draw(const Scene& scene, int cellPixels);

}  // namespace minolab::io
