// The first release's pictures of tiles. Minolab itself draws with src/scene.
#include "io/images/scene.hpp"

#include <fmt/format.h>

#include "base/painting.hpp"
#include "io/images/animation.hpp"
#include "io/images/raster.hpp"
#include "scene/fruit_scene.hpp"

namespace minolab::io {
namespace {

constexpr int kSideColumns = 7;
/// Rows above the field in which a new piece is shown.
constexpr int kSpawnRowsShown = 2;

/// Stacks words and pieces down the right of the board, as far as there is room.
class SideColumn {
public:
    explicit SideColumn(Scene& scene)
        : scene_(scene), next_{scene.board.width + 1, scene.size.height - 1} {}

    void addText(std::string text) {
        if (next_.y >= 0) {
            scene_.captions.push_back({next_, std::move(text)});
        }
        --next_.y;
    }

    void addPiece(const blocks::Rules& rules, blocks::PieceId piece) {
        if (!rules.has(piece)) {
            next_.y -= 3;
            return;
        }
        const blocks::Shape& shape = rules.piece(piece).body.shape(blocks::Orientation::Spawn);
        if (next_.y + 1 >= shape.height) {
            shape.forEachCell(next_ - Point{shape.left, shape.top()}, [&](Point cell) {
                scene_.tiles.push_back({cell, TileStyle::Block, rules.pieceSpec(piece).colour});
            });
        }
        next_.y -= std::max(shape.height, 2) + 1;
    }

private:
    Scene& scene_;
    Point next_;
};

void addActivePiece(Scene& scene, const blocks::Rules& rules, const blocks::State& state) {
    if (!state.piece) {
        return;
    }
    const blocks::ActivePiece& piece = *state.piece;
    const auto add = [&](blocks::Pose pose, TileStyle style) {
        piece.shape().forEachCell(pose.origin, [&](Point cell) {
            if (cell.y < scene.size.height) {
                scene.tiles.push_back({cell, style, state.colourOf(blocks::Cell(piece.id))});
            }
        });
    };
    if (const auto landing = blocks::ghost(rules, state)) {
        add(*landing, TileStyle::Ghost);
    }
    add(piece.pose, TileStyle::Block);
}

void addSideColumn(Scene& scene, const blocks::Rules& rules, const blocks::State& state) {
    SideColumn side(scene);
    side.addText(fmt::format("Score {}", state.score));
    side.addText(fmt::format("Lines {}", state.lines));
    side.addText(!state.isOver() ? "" : blocks::Game::isWon(state) ? "Won!" : "Game over");
    side.addText("");
    if (rules.settings().deal.hold) {
        side.addText("Hold");
        side.addPiece(rules, state.held);
    }
    const auto coming = blocks::previews(rules, state);
    side.addText(coming.empty() ? "" : "Next");
    for (const blocks::PieceId piece : coming) {
        side.addPiece(rules, piece);
    }
}

void drawTile(scene::Scene& drawn, const scene::GridView& grid, const Tile& tile) {
    const scene::Box box = grid.boxOf(tile.cell);
    switch (tile.style) {
        case TileStyle::Block: drawn.block(box, tile.colour); break;
        case TileStyle::MarkedBlock:
            drawn.block(box, tile.colour);
            drawn.disc(box.inset(grid.cell / 4), Colour::fromRgb(0xFFFFFF));
            break;
        case TileStyle::Ghost:
        case TileStyle::Dragged: drawn.fill(box, {tile.colour, 0.3F}); break;
        case TileStyle::Fruit:
            drawn.disc(box.inset(grid.cell / 14), tile.colour);
            drawn.write(box.inset(grid.cell / 8), std::to_string(tile.digit),
                        Colour::fromRgb(0xFFFFFF), scene::Align::Centre);
            break;
    }
}

int tileSideOf(int cellPixels) {
    return std::clamp(cellPixels, kMinCellPixels, kMaxCellPixels);
}

}  // namespace

Scene sceneOf(const blocks::Rules& rules, const blocks::State& state, Framing framing) {
    const blocks::BoardRules& field = rules.settings().board;
    Scene scene;
    scene.board = {field.width, field.height};
    scene.size = framing == Framing::Game
                     ? Size{field.width + kSideColumns, field.height + kSpawnRowsShown}
                     : Size{field.width, std::max(field.height, state.board.stackHeight())};
    const int rows = std::min(scene.size.height, state.board.stackHeight());
    for (const Point at : cellsIn(boundsOf({field.width, rows}))) {
        if (const blocks::Cell cell = state.board.at(at); !cell.isEmpty()) {
            scene.tiles.push_back({at, cell.isMarked() ? TileStyle::MarkedBlock : TileStyle::Block,
                                   state.colourOf(cell)});
        }
    }
    if (framing == Framing::Game) {
        addActivePiece(scene, rules, state);
        addSideColumn(scene, rules, state);
    }
    return scene;
}

Scene sceneOf(const fruit::Rules& rules, const fruit::State& state, Framing framing) {
    constexpr Frame kDragShownFrames = fruit::kFrameRate / 3;
    constexpr int kCaptionColumns = 6;
    Scene scene{state.grid.size(), state.grid.size()};
    if (framing == Framing::Game) {
        scene.size = {std::max(scene.board.width, kCaptionColumns), scene.board.height + 1};
        const Frame clock = rules.lastFrame > 0 ? rules.lastFrame - state.frame : state.frame;
        scene.captions.push_back(
            {{0, scene.board.height},
             fmt::format("Score {}    {} s", state.score, clock / fruit::kFrameRate)});
        const fruit::Drag& drag = state.lastDrag;
        const auto area = state.grid.clip(drag.area);
        if (area && drag.frame > 0 && state.frame - drag.frame < kDragShownFrames) {
            for (const Point cell : cellsIn(*area)) {
                scene.tiles.push_back({cell, TileStyle::Dragged,
                                       drag.cleared ? Colour::fromRgb(0x4CC36B) : blocks::kGrey});
            }
        }
    }
    const Colour colour = scene::skinOf(rules.settings().board.fruit);
    for (const Point cell : cellsIn(state.grid.bounds())) {
        if (const fruit::Digit digit = state.grid.at(cell); digit != fruit::kGap) {
            scene.tiles.push_back({cell, TileStyle::Fruit, colour, digit});
        }
    }
    return scene;
}

Picture draw(const Scene& scene, int cellPixels) {
    const int side = tileSideOf(cellPixels);
    const Size size{(scene.size.width + 1) * side, (scene.size.height + 1) * side};
    const int margin = side / 2;
    const scene::GridView grid{
        scene.board,
        {static_cast<float>(margin), static_cast<float>(margin + scene.size.height * side)},
        static_cast<float>(side)};
    const scene::Palette palette = scene::darkPalette();
    scene::Scene drawn;
    drawn.fill(grid.bounds(), palette.board);
    drawGridLines(drawn, grid, scene.board.height, palette.grid);
    for (const Tile& tile : scene.tiles) {
        drawTile(drawn, grid, tile);
    }
    for (const Caption& caption : scene.captions) {
        const Rect line{caption.cell.x, caption.cell.y, scene.size.width - 1, caption.cell.y};
        drawn.write(grid.boxOf(line).inset(grid.cell / 8), caption.text, palette.text);
    }
    return rasterise(drawn, size);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it was released so.
Animation::Animation(Scene first, int cellPixels) : Animation(draw(first, cellPixels)) {
    cellPixels_ = tileSideOf(cellPixels);
}

void Animation::show(Scene scene, double seconds) {
    scene.size = {picture_.size().width / cellPixels_ - 1,
                  picture_.size().height / cellPixels_ - 1};
    show(draw(scene, cellPixels_), seconds);
}

}  // namespace minolab::io
