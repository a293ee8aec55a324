#include "scene/picture.hpp"

#include "scene/games.hpp"

namespace minolab::scene {
namespace {

bool overlap(Box a, Box b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

template <Playable G>
void checkLayout(std::string_view preset) {
    const Playhead<G> start(io::newGame(io::load<G>(preset)));
    for (const float cell : {8.0F, 17.0F, 28.0F, 60.0F}) {
        CAPTURE(preset, cell);
        const Pixel room = roomFor(cell, *start.rules, start.state, 16);
        Scene scene;
        const Layout layout =
            drawGame(scene, {0, 0, room.x, room.y}, *start.rules, start.state, {}, {.best = "99"});
        CHECK(layout.grid.cell >= cell);
        for (const Text& text : scene.texts) {
            CAPTURE(text.words);
            CHECK_FALSE(overlap(text.box, layout.grid.bounds()));
            CHECK((text.box.x >= 0 && text.box.right() <= room.x && text.box.y >= 0 &&
                   text.box.bottom() <= room.y));
        }
    }
}

}  // namespace

TEST_CASE("A picture fits the room that it asks for, and no words cover its cells") {
    for (const char* preset : {"srs-modern", "wide-arena", "research-10x10", "pentomino"}) {
        checkLayout<blocks::Game>(preset);
    }
    checkLayout<fruit::Game>("fruit-box");
}

TEST_CASE("The whole of a fixed queue is shown") {
    const BlocksPlay play("T" + std::string(40, 'O'));
    Scene scene;
    drawGame(scene, {0, 0, 700, 560}, *play.rules, play.state, {});
    const Colour yellow = play.state.colourOf(blocks::Cell(blocks::pieceId('O')));
    const auto yellowCells = std::ranges::count_if(scene.sprites, [&](const Sprite& sprite) {
        return sprite.paint.colour == yellow && sprite.box.bottom() <= 560;
    });
    CHECK(yellowCells == 40 * 4);
}

TEST_CASE("Cells that the rules hide are drawn only for the debugger") {
    BlocksPlay play("OI");
    blocks::Spec spec = play.rules->spec;
    spec.settings.board.fadeAfter = 1;
    play.rules = blocks::compile(spec).orThrow();
    play.press(blocks::Button::Hard);
    for (int frame = 0; frame < 120; ++frame) {
        blocks::tick(*play.rules, play.state, {});
    }
    const auto blocksDrawn = [&](bool hiddenCells) {
        Scene scene;
        drawBoard(scene, {{10, 22}, {0, 220}, 10}, *play.rules, play.state, {},
                  {.hiddenCells = hiddenCells});
        return std::ranges::count(scene.sprites, Look::Block, &Sprite::look);
    };
    CHECK(blocksDrawn(true) == 8);
    CHECK(blocksDrawn(false) == 4);
}

TEST_CASE("An outline takes fruit whole, or by their centres") {
    const GridView grid{{4, 4}, {0, 40}, 10};
    const Box outline{4, 20, 22, 20};
    CHECK(cellsSelected(grid, outline, fruit::Selection::Whole) == Rect{1, 0, 1, 1});
    CHECK(cellsSelected(grid, outline, fruit::Selection::Centre) == Rect{0, 0, 2, 1});
    CHECK_FALSE(cellsSelected(grid, {0, 0, 4, 40}, fruit::Selection::Centre));
}

}  // namespace minolab::scene
