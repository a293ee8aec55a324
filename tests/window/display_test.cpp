// Keys, scales, and the parts of the window that every game shares.
#include "window/driver.hpp"

namespace minolab::test {
namespace {

/// Whether ImGui's own drawing reaches the screen: the chosen workspace is in the accent colour.
bool paintsWidgets(Driver& driver) {
    driver.click("Workspace Tune");
    const editor::Box tab = driver.find("Workspace Tune");
    driver.moveTo({0, 0});
    const Colour seen = driver.colourAt({tab.centre().x, tab.y + 2});
    return seen.blue > seen.red + 100;
}

}  // namespace

TEST_CASE("The player keeps the keys while a slider is held, and no key sticks") {
    Driver driver;
    driver.tap(plain('P'));
    driver.keyDown({Key::Left});
    driver.moveTo(driver.find("gravity.factor").centre());
    driver.mouse(true);
    driver.keyUp({Key::Left});
    const int column = driver.state().piece->pose.origin.x;
    driver.tap(Key::Right);
    driver.frames(30);
    CHECK(driver.state().piece->pose.origin.x == column + 1);
    driver.mouse(false);
    CHECK(driver.file().history().done() == 1);

    driver.keyDown({Key::Left});
    driver.send(editor::FocusChanged{false});
    CHECK_FALSE(driver.state().buttons.any());
}

TEST_CASE("Taps that all fall within one frame are each played") {
    Driver driver;
    driver.tap(plain('P'));
    const int column = driver.state().piece->pose.origin.x;
    for (int i = 0; i < 3; ++i) {
        driver.postKey({Key::Left}, editor::KeyAction::Press);
        driver.postKey({Key::Left}, editor::KeyAction::Release);
    }
    driver.frames(8);
    CHECK(driver.state().piece->pose.origin.x == column - 3);
}

TEST_CASE("At any scale, a click lands on the corner cell that it points at") {
    Driver driver({}, {2560, 1440});
    const int percent = GENERATE(125, 200);
    CHECK(paintsWidgets(driver));
    driver.menu("View", "Scale " + std::to_string(percent) + "%");
    CHECK(paintsWidgets(driver));
    CHECK(editor::ui().fonts.size(editor::Font::Normal) ==
          16.0F * static_cast<float>(percent) / 100);
    driver.tap(Key::Tab);
    const float nearEdge = driver.find("Board origin").width / 2 - 1;
    const Pixel low = driver.cell({0, 0});
    const Pixel high = driver.cell({9, 19});
    driver.click(Pixel{low.x - nearEdge, low.y + nearEdge});
    driver.click(Pixel{high.x + nearEdge, high.y - nearEdge});
    const std::vector<std::string> rows = toRows(driver.state().board);
    CHECK(rows.size() == 20);
    CHECK(rows.front() == ".........X");
    CHECK(rows.back() == "X.........");
}

TEST_CASE("Nothing sticks out of its pane at 1280 by 720") {
    Driver driver(GENERATE("canvas-classic", "srs-plus", "tgm1", "pentomino", "fruit-box"));
    CHECK(driver.editor().game().panels.size() >= 12);
    for (const editor::Panel& panel : driver.editor().game().panels) {
        driver.show(panel.name);
        INFO(panel.name);
        CHECK(driver.clipped() == std::vector<std::string>{});
    }
}

TEST_CASE("Paused and untouched, the editor stops drawing") {
    Driver driver;
    driver.tap(plain('P'));
    driver.frames(10);
    CHECK(driver.editor().needsFrame());
    driver.tap(plain('P'));
    driver.frames(10);
    CHECK_FALSE(driver.editor().needsFrame());
}

TEST_CASE("The palette runs a command from a few letters, and the look is remembered") {
    Driver driver;
    const Colour dark = driver.colourAt({3, 715});
    driver.tap(ctrl('P'));
    driver.frames(3);
    driver.type("light th");
    driver.tap(Key::Enter);
    driver.restart();
    CHECK(driver.colourAt({3, 715}).red > dark.red + 150);
}

TEST_CASE("A title is shown as it was typed") {
    Driver driver;
    const std::string title = "100%s ##x Тест";
    CHECK(paintsWidgets(driver));
    driver.show("Level");
    driver.session().edit("Title", [](io::BlocksDocument& level) { level.title.clear(); });
    driver.enter("Title", title);
    CHECK(driver.shows(title + " •"));
    CHECK(paintsWidgets(driver));
}

TEST_CASE("Tab changes the mode, and does not enter a text field") {
    Driver driver;
    driver.show("Level");
    driver.click("Fixed");
    driver.tap(Key::Tab);
    driver.type("r");
    CHECK(driver.session().isEditingStart());
    CHECK(driver.file().name() == "Canvas classic");
}

TEST_CASE("The palette prefers the start of a word") {
    Driver driver;
    driver.tap(ctrl('P'));
    driver.frames(3);
    driver.type("nes");
    driver.tap(Key::Enter);
    driver.waitForJobs();
    CHECK(driver.file().source().name == "nes-ntsc");
}

TEST_CASE("A first launch suggests what to try, and a second does not") {
    Driver driver;
    editor::savePreferences({});
    driver.restart();
    driver.click("Paint a puzzle");
    CHECK(driver.session().isEditingStart());
    CHECK(driver.session().document().extends == "srs-modern");
    driver.restart();
    CHECK_FALSE(driver.shows("Paint a puzzle"));
}

TEST_CASE("The panes and the tab are remembered") {
    Driver driver;
    driver.click("Workspace Debug");
    const Pixel line = driver.find("Right splitter").centre();
    driver.drag(line, {line.x - 48, line.y});
    driver.restart();
    CHECK(driver.find("Right splitter").centre().x == Approx(line.x - 48).margin(1));
    CHECK(driver.shows("Next frame"));
}

TEST_CASE("With colours for colour blindness, a preset's pieces still differ") {
    Driver driver(GENERATE("canvas-classic", "rainbow-drop", "srs-modern", "tgm1"));
    driver.menu("View", "Colours for colour blindness");
    std::vector<Colour> shown;
    for (const blocks::PieceSpec& piece : driver.session().rules()->spec.pieces) {
        const Colour colour = editor::palette().shown(piece.colour);
        CHECK(colour != piece.colour);
        CHECK(std::ranges::count(shown, colour) == 0);
        shown.push_back(colour);
    }
}

TEST_CASE("Escape closes a drop-down list") {
    Driver driver;
    driver.click("Speed");
    CHECK(driver.shows("16×"));
    driver.tap(Key::Escape);
    CHECK_FALSE(driver.shows("16×"));
}

TEST_CASE("Keys typed into an open list or menu are not commands") {
    Driver driver;
    driver.click("Menu View");
    driver.tap(plain('P'));
    CHECK_FALSE(driver.session().isPlaying());
    driver.tap(Key::Escape);
    driver.tap(plain('P'));
    CHECK(driver.session().isPlaying());
}

TEST_CASE("A long list is narrowed by typing") {
    Driver driver;
    driver.show("Trace");
    driver.show("What if");
    driver.choose("What-if rules", "These rules, with a change");
    driver.click("What-if rule");
    driver.type("drop inter");
    CHECK_FALSE(driver.shows("Board: Width"));
    driver.tap(Key::Enter);
    CHECK(driver.shows("gravity.interval_ms value"));
}

}  // namespace minolab::test
