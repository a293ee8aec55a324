// Playing: labels, cards, best results, controls, handling, undo and the play-only view.
#include "io/text/toml_reader.hpp"
#include "model/play/gamepad.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

using editor::PadButton;

/// Two bars, dropped where they appear, win it with a perfect clear.
void setUpTwoBars(Driver& driver) {
    driver.session().edit("Set up", [](io::BlocksDocument& level) {
        for (const int x : {0, 1, 2, 7, 8, 9}) {
            level.start.board.set({x, 0}, blocks::Cell::grey());
            level.start.board.set({x, 1}, blocks::Cell::grey());
        }
        level.start.queue = "II";
        level.spec.settings.goal.lines = 2;
    });
    driver.frames();
}

void dropPieces(Driver& driver, int count, int framesEach = 3) {
    for (int piece = 0; piece < count; ++piece) {
        driver.frames(framesEach);
        driver.tap(Key::Space);
    }
    driver.frames(3);
}

void pressPad(Driver& driver, PadButton button) {
    editor::Gamepads pads;
    editor::PadReading pressed;
    pressed.buttons.set(static_cast<std::size_t>(button));
    for (const editor::PadReading& reading : {pressed, editor::PadReading{}}) {
        driver.send(editor::KeyChanged{pads.update({reading}).at(0)});
        driver.frames();
    }
}

int columnOfPiece(Driver& driver) {
    return driver.state().piece->pose.origin.x;
}

}  // namespace

TEST_CASE("Play: the start card states the goal, clears are named, and the end card counts them") {
    Driver driver("first-steps");
    CHECK(driver.shows("Clear "));
    CHECK(driver.shows("Hard drop"));
    driver.open("srs-modern");
    setUpTwoBars(driver);
    driver.tap(plain('P'));
    dropPieces(driver, 2);
    for (const char* words :
         {"Single", "Combo 1", "Perfect clear", "+50", "You win", "Singles", "Keys a piece"}) {
        CAPTURE(words);
        CHECK(driver.shows(words));
    }
    driver.frames(150);
    CHECK_FALSE(driver.shows("Combo 1"));
    CHECK_FALSE(driver.editor().needsFrame());
}

TEST_CASE("Play: the quickest unaided win is the best, and is remembered") {
    Driver driver("srs-modern");
    setUpTwoBars(driver);
    const auto bestSeconds = [&] {
        return driver.model().preferences.player.bests.at(0).second.secondsToWin;
    };
    driver.tap(plain('P'));
    dropPieces(driver, 2, 20);
    CHECK(driver.shows("A new best"));
    const auto first = bestSeconds();

    driver.tap(plain('N'));
    dropPieces(driver, 1);
    driver.tap(Key::Backspace);
    dropPieces(driver, 2);
    CHECK(driver.shows("Your best"));
    CHECK(bestSeconds() == first);

    driver.tap(plain('N'));
    dropPieces(driver, 2);
    CHECK(bestSeconds() < first);

    driver.restart();
    driver.open("srs-modern");
    CHECK_FALSE(driver.shows("BEST"));
    setUpTwoBars(driver);
    CHECK(driver.shows("BEST"));
}

TEST_CASE("Play: one key undoes a piece, and leaves the level's edits alone") {
    const Shortcut undo = GENERATE(Shortcut{Key::Backspace}, ctrl('Z'));
    Driver driver("srs-modern");
    setUpTwoBars(driver);
    driver.tap(plain('P'));
    dropPieces(driver, 2);
    REQUIRE(driver.state().isOver());
    driver.tap(undo);
    CHECK(driver.state().piecesLocked == 1);
    CHECK(driver.session().isPlaying());
    CHECK(driver.session().timeline().atEnd());
    driver.tap(undo);
    CHECK(driver.state().board.stackHeight() == 2);
    CHECK(driver.session().document().start.queue == "II");
}

TEST_CASE("Play: an action takes several keys and a gamepad's buttons, and they are remembered") {
    Driver driver("srs-modern");
    driver.menu("Play", "Controls and sound…");
    driver.click("Add a key for left");
    driver.tap(ctrl('J'));
    CHECK(driver.shows("Ctrl is kept for commands"));
    driver.tap(plain('J'));
    driver.click("Add a key for left");
    pressPad(driver, PadButton::A);
    CHECK(driver.shows("no longer has Pad A"));
    driver.click("Remove the key Space");
    driver.click("Done");

    driver.restart();
    driver.open("srs-modern");
    pressPad(driver, PadButton::Start);
    const int column = columnOfPiece(driver);
    driver.tap(plain('J'));
    driver.frames();
    pressPad(driver, PadButton::A);
    driver.tap(Key::Space);
    CHECK(columnOfPiece(driver) == column - 2);
    CHECK(driver.state().piecesLocked == 0);

    driver.keyDown(plain('J'));
    driver.tap(Key::Left);
    driver.frames(2);
    CHECK(driver.state().buttons.has(blocks::Button::Left));
    pressPad(driver, PadButton::Up);
    CHECK(driver.state().piecesLocked == 1);
}

TEST_CASE("Play: a stick presses one way at a time, and does not chatter") {
    editor::Gamepads pads;
    const auto events = pads.update({{.stickX = -0.8F, .stickY = 0.6F}});
    REQUIRE(events.size() == 1);
    CHECK(events[0].place == keyOf(PadButton::StickLeft));
    CHECK(pads.update({{.stickX = -0.5F}}).empty());
    CHECK(pads.update({}).at(0).action == editor::KeyAction::Release);
}

TEST_CASE("Play: a key saved alone by the first release keeps its action, beside the gamepad") {
    const editor::PlayerPreferences player =
        editor::readPlayer(io::parseToml("[keys]\nleft = 74\nhold = 88", ""));
    CHECK(player.buttonOf(keyOf('J')) == blocks::Button::Left);
    CHECK(player.buttonOf(keyOf(PadButton::Left)) == blocks::Button::Left);
    CHECK(player.buttonOf(keyOf('X')) == blocks::Button::Hold);
    CHECK_FALSE(player.buttonOf(Key::Left));
}

TEST_CASE(
    "Play: a player's own DAS and ARR go into the game and not the level, if the rules allow") {
    const bool isAllowed = GENERATE(true, false);
    Driver driver("srs-modern");
    driver.session().edit("Set up", [&](io::BlocksDocument& level) {
        level.spec.settings.repeat.playerMayChange = isAllowed;
        level.start.queue = "T";
    });
    const blocks::Spec spec = driver.session().document().spec;
    driver.menu("Play", "Controls and sound…");
    driver.click("Use my own DAS and ARR");
    driver.enter("DAS value", "2");
    driver.enter("ARR value", "0");
    driver.click("Done");
    driver.tap(plain('N'));
    driver.keyDown({Key::Left});
    driver.frames(4);
    CHECK((columnOfPiece(driver) == 0) == isAllowed);
    CHECK(driver.shows("Your DAS") == isAllowed);
    CHECK(driver.session().document().spec == spec);
    const Recording<blocks::Game>& game = driver.session().timeline().recording();
    CHECK((game.rules->settings().repeat.delay == 2) == isAllowed);
    CHECK(endOf(game).state == driver.state());
}

TEST_CASE("Play: the play-only view gives the playfield the whole window") {
    Driver driver;
    driver.tap(Key::F11);
    driver.open(GENERATE("first-steps", "fruit-box"));
    driver.tap(Key::Tab);
    driver.click("Controls…");
    driver.click("Done");
    driver.frames(2);
    CHECK(driver.find("Playfield").width > 1200);
    CHECK_FALSE(driver.shows("Library"));
    CHECK(driver.clipped().empty());
    driver.click("Editor");
    CHECK(driver.shows("Library"));
}

TEST_CASE("Play: the end card covers the figures beside a small playfield") {
    Driver driver("canvas-classic", {1600, 900});
    driver.show("Play-test");
    driver.tap(plain('P'));
    for (int piece = 0; piece < 40 && !driver.state().isOver(); ++piece) {
        dropPieces(driver, 1);
    }
    driver.frames(5);
    const editor::Box title = driver.find("Game over");
    const editor::Box figure = driver.find("PIECES/S");
    const editor::Box button = driver.find("See the board");
    REQUIRE(figure.y > title.y);
    REQUIRE(figure.bottom() < driver.find("Score 0").y);
    const Colour card = driver.colourAt({button.right() - 1, title.centre().y});
    for (float x = button.right() - 16; x < button.right(); x += 2) {
        CHECK(driver.colourAt({x, figure.centre().y}) == card);
    }
}

}  // namespace minolab::test
