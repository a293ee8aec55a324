#include "io/images/scene.hpp"

#include <fmt/format.h>

#include "base/painting.hpp"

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

Colour colourOfFruit(fruit::Look look) {
    switch (look) {
        case fruit::Look::Orange: return Colour::fromRgb(0xE07B12);
        case fruit::Look::Tomato: return Colour::fromRgb(0xE2492B);
        case fruit::Look::Apple: break;
    }
    return Colour::fromRgb(0xD8343F);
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
    const Colour colour = colourOfFruit(rules.settings().board.fruit);
    for (const Point cell : cellsIn(state.grid.bounds())) {
        if (const fruit::Digit digit = state.grid.at(cell); digit != fruit::kGap) {
            scene.tiles.push_back({cell, TileStyle::Fruit, colour, digit});
        }
    }
    return scene;
}

}  // namespace minolab::io
