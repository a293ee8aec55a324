#include "fruit/board_text.hpp"
#include "widgets/ui.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

using Rows = std::vector<std::string>;

class FruitDriver : public Driver {
public:
    /// With a board, the game is under way on it.
    explicit FruitDriver(std::string_view rows = {}) : Driver("tomato-box") {
        if (rows.empty()) {
            return;
        }
        game().edit("Board", [rows](io::FruitDocument& level) {
            level.start.board = fruit::readBoard(rows, {"board"});
            level.spec.settings.board.width = level.start.board->size().width;
            level.spec.settings.board.height = level.start.board->size().height;
        });
        tap(plain('P'));
    }

    editor::FruitSession& game() { return session<fruit::Game>(); }
    const fruit::State& now() { return game().state(); }
    Rows rows() { return toRows(now().grid); }

    /// In cells, from the board's bottom left corner.
    Pixel spot(float x, float y) {
        const editor::Box origin = find("Board origin");
        return {origin.x + x * origin.width, origin.bottom() - y * origin.height};
    }
    void dragAround(editor::Box box) { drag({box.x, box.y}, {box.right(), box.bottom()}); }
    void paste(const char* text) {
        ImGui::SetClipboardText(text);
        menu("Paint", "Paste a board");
        frames(2);
    }
};

}  // namespace

TEST_CASE("A drag clears in each of the four directions") {
    FruitDriver app("12129/34349/99999/12129/34349");
    app.drag(app.spot(0, 0), app.spot(2, 2));
    CHECK(app.now().score == 4);
    app.drag(app.spot(4, 0), app.spot(2, 2));
    CHECK(app.now().score == 8);
    app.drag(app.spot(0, 5), app.spot(2, 3));
    CHECK(app.now().score == 12);
    app.drag(app.spot(4, 5), app.spot(2, 3));
    CHECK(app.now().score == 16);
    CHECK(app.rows() == Rows{"....9", "....9", "99999", "....9", "....9"});
    CHECK(app.shows("No move is left"));
}

TEST_CASE("A drag spans gaps, shows its sum, and may start off the board") {
    FruitDriver app("3..9/..79");
    app.moveTo(app.spot(-0.1F, -0.1F));
    app.mouse(true);
    app.moveTo(app.spot(1, 2));
    CHECK(app.shows("Sum 3"));
    app.moveTo(app.spot(3, 2));
    CHECK(app.shows("Sum 10"));
    CHECK(app.now().score == 0);
    app.mouse(false);
    app.frames(2);
    CHECK(app.rows() == Rows{"...9", "...9"});
    CHECK(app.shows("+2"));
}

TEST_CASE("A fruit only partly inside is not counted") {
    FruitDriver app("465/999");
    app.drag(app.spot(0, 1), app.spot(1.8F, 2));
    CHECK(app.now().lastDrag.fruit == fruit::Tally{1, 4});
    CHECK(app.now().score == 0);
    // Most of the 5 and most of the nines are inside too.
    app.drag(app.spot(0, 0.2F), app.spot(2.8F, 2));
    CHECK(app.rows() == Rows{"..5", "999"});
}

TEST_CASE("Escape gives up a drag, and a paused drag plays one frame") {
    FruitDriver app("469");
    app.tap(plain('P'));
    const Frame paused = app.now().frame;
    app.moveTo(app.spot(0, 0));
    app.mouse(true);
    app.moveTo(app.spot(2, 1));
    app.tap(Key::Escape);
    app.mouse(false);
    app.frames(2);
    CHECK(app.now().score == 0);
    app.drag(app.spot(0, 0), app.spot(2, 1));
    CHECK(app.now().score == 2);
    CHECK(app.now().frame == paused + 1);
}

TEST_CASE("The clock ends tomato-box at 100 s of game time") {
    FruitDriver app;
    CHECK(app.shows("100 s"));
    app.playback<fruit::Game>().speed = editor::kFastestSpeed;
    app.tap(plain('P'));
    while (app.game().isPlaying() && app.now().frame < 5900) {
        app.frames();
    }
    CHECK_FALSE(app.now().isOver());
    CHECK_FALSE(app.shows("100 s"));
    app.frames(20);
    CHECK(app.now().ending == fruit::Ending::TimeUp);
    CHECK(app.now().frame == 100 * fruit::kFrameRate);
    CHECK(app.shows("Time is up"));
    app.click("Play again");
    CHECK_FALSE(app.now().isOver());
}

TEST_CASE("The shaders draw a red fruit with a white digit, and nothing in a gap") {
    FruitDriver app("1.9");
    const Colour skin = app.colourAt(app.spot(0.25F, 0.4F));
    CHECK(skin.red > 2 * skin.green);
    CHECK(app.colourAt(app.spot(0.525F, 0.4F)).green > 240);
    CHECK(app.colourAt(app.spot(1.25F, 0.4F)) == editor::palette().board);
}

TEST_CASE("Digits are painted by brush and by keyboard") {
    FruitDriver app("1999/9999");
    app.tap(Key::Tab);
    app.click("Ink 5");
    app.drag(app.cell({0, 0}), app.cell({3, 0}));
    app.click(app.cell({2, 1}), MouseButton::Right);
    CHECK(app.rows() == Rows{"19.9", "5555"});
    for (const char digit : {'3', '0', '7'}) {
        app.tap(plain(digit));
    }
    CHECK(toRows(app.game().document().start.board.value()) == Rows{"193.", "7555"});

    app.tap(Key::Tab);
    app.click("This game");
    app.click(app.cell({0, 1}));
    CHECK(app.rows() == Rows{"593.", "7555"});
    CHECK(app.game().document().start.board.value().at({0, 1}) == 1);
}

TEST_CASE("A pasted board brings its size, and a bad one changes nothing") {
    FruitDriver app;
    app.paste("[[1, 9, 4],\r\n [6, 2, 8]]");
    CHECK(app.rows() == Rows{"194", "628"});
    app.paste("194\n62");
    CHECK(app.shows("clipboard:2"));
    CHECK(app.rows() == Rows{"194", "628"});
}

TEST_CASE("Following the hints clears a board that the generator dealt") {
    FruitDriver app("1999/9999/9999");
    app.show("Moves");
    CHECK(app.shows("2 legal moves"));
    app.tap(plain('G'));
    app.waitForJobs();
    CHECK(endOf(io::solutionGame(app.game().document())).state.won);
    app.tap(Key::Tab);
    app.show("Moves");
    app.click("Show all");
    CHECK(app.shows("Legal move"));
    while (app.now().legalMoves > 0) {
        const int clears = app.now().clears;
        app.click("Hint");
        app.waitForJobs();
        app.dragAround(app.find("Hinted move"));
        REQUIRE(app.now().clears == clears + 1);
    }
    CHECK(app.now().ending == fruit::Ending::Emptied);
}

TEST_CASE("The solver's answer plays on the timeline, and can be kept") {
    // Taking the first two 5s as a pair would strand the rest.
    FruitDriver app("4155.5");
    app.tap(plain('P'));
    app.tap(plain('S'));
    app.waitForJobs();
    CHECK(app.shows("5 points in 2 drags"));
    CHECK(app.clipped().empty());
    app.frames(70);
    CHECK(app.now().score == 5);
    app.click("Keep as solution");
    CHECK(app.game().document().spec.settings.goal.score == 5);
    app.waitForJobs();
    CHECK(app.shows("It wins the level."));
}

TEST_CASE("An answer that comes after another game was opened leaves it alone") {
    FruitDriver app;
    app.show("Solver");
    app.frames(2);
    app.enter("Time to think value", "60");
    app.click("Solve the start");
    app.file().open(io::loadDocument("srs-modern"));
    REQUIRE(app.model().jobs.running().size() == 1);
    app.model().jobs.running().front()->progress.cancel();
    app.waitForJobs();
    CHECK(app.shows("The solver scores"));
    CHECK_FALSE(app.file().history().canUndo());
}

}  // namespace minolab::test
