// Workspaces, the playfield's zoom, finding rules, curves, new files and keys.

#include <filesystem>

#include "fruit/grid.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

using editor::Pane;

const blocks::Settings& settingsIn(Driver& driver) {
    return driver.session().rules()->settings();
}

void findInPalette(Driver& driver, const std::string& words) {
    driver.tap(ctrl('P'));
    driver.frames(2);
    driver.type(words);
    driver.tap(Key::Enter);
    driver.frames(4);
}

TEST_CASE("Each workspace is one key away, and only Paint has the tools") {
    Driver driver;
    CHECK(driver.shows("gravity.interval_ms"));
    driver.tap(ctrl('2'));
    CHECK(driver.shows("Tool Brush"));
    CHECK(driver.session().isEditingStart());
    driver.tap(ctrl('3'));
    CHECK(driver.shows("Next frame"));
    CHECK_FALSE(driver.shows("Tool Brush"));
    CHECK_FALSE(driver.session().isEditingStart());
    driver.click(driver.cell({0, 0}));
    CHECK_FALSE(driver.file().history().canUndo());
}

TEST_CASE("A panel is moved by a drag, a menu or the list, and stays until a reset") {
    Driver driver;
    const auto paneOf = [&](const char* panel) { return driver.model().layout.paneOf(panel); };
    driver.moveTo(driver.find("Tab Kicks").centre());
    driver.mouse(true);
    driver.moveTo(driver.cell({5, 5}));
    driver.frames(2);
    driver.moveTo(driver.find("Tab History").centre());
    driver.frames(2);
    driver.mouse(false);
    driver.frames(2);
    CHECK(paneOf("Kicks") == Pane::LowerRight);
    driver.click(driver.find("Tab Score").centre(), MouseButton::Right);
    driver.click("Hide");
    driver.menu("View", "Arrange the panels…");
    driver.choose("Pane of Trace", "Lower left");
    driver.restart();
    CHECK(paneOf("Kicks") == Pane::LowerRight);
    CHECK(paneOf("Score") == Pane::Hidden);
    CHECK(driver.shows("Next frame"));
    driver.menu("View", "Reset this workspace");
    CHECK(paneOf("Score") == Pane::Left);
    CHECK(paneOf("Trace") == Pane::Hidden);
}

TEST_CASE("Preferences from before the workspaces carry over") {
    Driver driver;
    driver.home().write(
        "preferences.toml",
        "format = 1\n[look]\nlight = true\nwelcomed = true\n[window]\nright_pane = "
        "31.0\nshow_timeline = false\ntab = 'Solver'\n[files]\nrecent = ['/a.toml']\n");
    driver.restart();
    const editor::Layout& layout = driver.model().layout;
    CHECK(layout.isShown("Solver"));
    CHECK(layout.sizes().right == 31);
    CHECK_FALSE(layout.has("Timeline"));
    CHECK(driver.model().preferences.lightTheme);
    CHECK(driver.model().preferences.recentFiles.size() == 1);
}

TEST_CASE("Preferences that cannot be read are put aside, and not written over") {
    Driver driver;
    const std::string damaged = "[best]\nlevel = [1200\n";
    driver.home().write("preferences.toml", damaged);
    driver.restart();
    CHECK(io::readText(driver.home().path() / "preferences.damaged.toml").text == damaged);
}

TEST_CASE("The playfield zooms about the pointer, pans, and fits again") {
    Driver driver;
    const float fitted = driver.find("Board origin").width;
    const Pixel pointed = driver.cell({2, 1});
    driver.moveTo(pointed);
    driver.send(editor::Scrolled{{0, 3}});
    driver.frames(3);
    CHECK(driver.find("Board origin").width > 1.8F * fitted);
    CHECK(driver.cell({2, 1}).y == Approx(pointed.y).margin(fitted / 2));
    const Pixel zoomed = driver.cell({2, 1});
    driver.drag(pointed, {pointed.x - 20, pointed.y}, MouseButton::Middle);
    CHECK(driver.cell({2, 1}).x == Approx(zoomed.x - 20).margin(1));
    driver.click("Fit");
    CHECK(driver.find("Board origin").width == fitted);
}

TEST_CASE("The palette finds a rule by its usual name, and a number can then be typed") {
    Driver driver("srs-modern");
    driver.click("Workspace Debug");
    CHECK_FALSE(driver.shows("timing.entry_delay"));
    findInPalette(driver, "ARE");
    driver.type("7");
    driver.tap(Key::Enter);
    CHECK(settingsIn(driver).timing.entryDelay == 7);
    findInPalette(driver, "das");
    driver.type("5");
    driver.tap(Key::Enter);
    CHECK(settingsIn(driver).repeat.delay == 5);
}

TEST_CASE("A table of gravity starts from the formula, and is edited as a curve") {
    Driver driver("srs-modern");
    const RulesPtr<blocks::Game> formula = driver.session().rules();
    driver.choose("gravity.curve", GENERATE("Table of frames a row", "Table of 1/256 G"));
    for (const int level : {1, 5, 12}) {
        CHECK(driver.session().rules()->rateAt(level).rowsAFrame() ==
              Approx(formula->rateAt(level).rowsAFrame()).epsilon(0.001));
    }
}

TEST_CASE("A rule is varied by level with points that are added, dragged, typed and removed") {
    Driver driver("srs-modern");
    const auto curve = [&] { return settingsIn(driver).byLevel.at("lock.delay"); };
    driver.click("Vary by level");
    driver.click("Locking: Lock delay");
    const editor::Box plot = driver.find("Curve plot");
    driver.click(plot.centre());
    REQUIRE(curve().size() == 2);
    const Step added = curve().back();
    driver.drag(driver.find("Curve point 2").centre(), {plot.right() - 30, plot.bottom() - 25});
    CHECK(curve().back().from > added.from);
    CHECK(curve().back().value < added.value);
    driver.enter("Curve from", "12");
    driver.enter("Curve value", "9");
    CHECK(driver.session().rules()->settingsAt(12).lock.delay == 9);
    CHECK(driver.clipped().empty());
    driver.click(driver.find("Curve point 2").centre(), MouseButton::Right);
    CHECK(curve() == Steps{{0, 30}});
    driver.click("Make it constant");
    CHECK(settingsIn(driver).byLevel.empty());
}

TEST_CASE("New makes a puzzle with no gravity, or a Fruit Box board") {
    Driver driver;
    driver.tap(ctrl('N'));
    driver.click("New Puzzle");
    CHECK(driver.shows("Tool Brush"));
    CHECK(settingsIn(driver).deal.hold);
    driver.tap(Key::Tab);
    const int row = driver.state().piece->pose.origin.y;
    driver.frames(130);
    CHECK(driver.state().piece->pose.origin.y == row);
    driver.keyDown({Key::Down});
    driver.frames(5);
    CHECK(driver.state().piece->pose.origin.y < row);

    driver.tap(ctrl('N'));
    driver.click("New Fruit Box board");
    driver.click("Clear");
    driver.click("Ink 7");
    driver.tap(plain('R'));
    driver.drag(driver.cell({0, 0}), driver.cell({2, 1}));
    driver.tap(plain('H'));
    const fruit::Grid board = driver.session<fruit::Game>().document().start.board.value();
    CHECK(board.tally() == fruit::Tally{6, 42});
    CHECK(board.at({board.size().width - 1, 1}) == 7);
}

TEST_CASE("The last file reopens") {
    Driver driver("tgm1");
    driver.restart();
    driver.model().storage.reopenLast();
    driver.waitForJobs();
    CHECK(driver.file().source().name == "tgm1");
}

TEST_CASE("The file dialog filters, and makes folders") {
    Driver driver;
    io::createFolders(io::userLibraryFolder());
    for (const char* name : {"well.toml", "tower.toml", "notes.odt"}) {
        io::writeAtomically(io::userLibraryFolder() / name, "");
    }
    driver.tap(ctrl('S'));
    CHECK(driver.shows("tower.toml"));
    CHECK_FALSE(driver.shows("notes.odt"));
    driver.typeInto("File name", "wel");
    CHECK(driver.shows("well.toml"));
    CHECK_FALSE(driver.shows("tower.toml"));
    driver.click("New folder");
    driver.enter("File name", "deep");
    driver.waitForJobs();
    CHECK(std::filesystem::exists(io::userLibraryFolder() / "wel" / "deep.toml"));
}

TEST_CASE("Resizing keeps its anchor, and gives back the hidden rows") {
    Driver driver("srs-modern");
    driver.click("Workspace Paint");
    driver.click(driver.cell({9, 0}));
    const auto resize = [&](const char* columns, const char* rows) {
        driver.click("Resize…");
        driver.enter("Columns value", columns);
        driver.enter("Rows value", rows);
        driver.click("Anchor bottom right");
        CHECK(driver.shows("The hidden rows go"));
        driver.click("Resize");
    };
    resize("32", "64");
    CHECK(driver.state().board.at({31, 0}).isGrey());
    resize("10", "20");
    CHECK(driver.state().board.at({9, 0}).isGrey());
    CHECK(settingsIn(driver).board.hiddenRows == 20);
}

TEST_CASE("The inspector shows the piece's place, which can be typed") {
    Driver driver("srs-modern");
    driver.show("Inspector");
    driver.enter("Piece y", "7");
    CHECK(driver.state().piece->pose.origin.y == 7);
}

TEST_CASE("The what-if says when a side has ended") {
    Driver driver;
    driver.tap(plain('P'));
    driver.frames(90);
    driver.tap(plain('P'));
    driver.show("What if");
    driver.choose("What-if rules", "These rules, with a change");
    driver.click("What-if rule");
    driver.type("time limit");
    driver.tap(Key::Enter);
    driver.enter("limit.seconds value", "1");
    driver.waitForJobs();
    CHECK(driver.shows("The other game: ended in frame"));
}

TEST_CASE("Any command is rebound, and its key is remembered") {
    Driver driver;
    driver.menu("Edit", "Command keys…");
    driver.click("Shortcut for Next frame");
    driver.tap(plain('P'));
    CHECK(driver.shows("“Play or pause” had P"));
    driver.restart();
    driver.tap(plain('P'));
    driver.tap(plain('.'));
    CHECK(driver.state().frame == 1);
    CHECK_FALSE(driver.session().isPlaying());
}

TEST_CASE("Buttons name the keys that the user has chosen, and Undo's key takes back a piece") {
    Driver driver;
    CHECK(driver.shows("Play (P)"));
    driver.model().preferences.shortcuts = {{"Play or pause", {Key::F2}}, {"Undo", ctrl('U')}};
    driver.frames();
    CHECK(driver.shows("Play (F2)"));
    driver.tap(Key::F2);
    driver.tap(Key::Space);
    driver.tap(ctrl('Z'));
    CHECK(driver.state().piecesLocked == 1);
    driver.tap(ctrl('U'));
    CHECK(driver.state().piecesLocked == 0);

    driver.menu("Edit", "Command keys…");
    driver.click("Shortcut for Next frame");
    driver.tap(plain('Z'));
    CHECK(driver.shows("Z is also “Rotate left”"));
}

TEST_CASE("The system's scale is not applied again where the framebuffer has it") {
    CHECK(editor::scaleBeyondFramebuffer(2, {1280, 720}, {2560, 1440}) == 1);
    CHECK(editor::scaleBeyondFramebuffer(2, {2560, 1440}, {2560, 1440}) == 2);
}

}  // namespace

}  // namespace minolab::test
