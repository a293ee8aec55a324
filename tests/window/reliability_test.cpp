// Keys, display scales, and never losing work.
#include "window/driver.hpp"

namespace minolab::test {
namespace {

std::string presetOfWidth(int width) {
    return "format = 1\nextends = 'canvas-classic'\n[board]\nwidth = " + std::to_string(width) +
           "\n";
}

/// Lets the editor look at the disk, as it does a few times a second.
void letTimePass(Driver& driver) {
    driver.editor().doChores(2);
    driver.waitForJobs();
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
    CHECK(driver.workspace().history().done() == 1);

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
    driver.menu("View", GENERATE("Scale 125%", "Scale 200%"));
    CHECK(editor::ui().fonts.size(editor::Font::Normal) >= 20);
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
    std::vector<std::string> tabs;
    for (const editor::Landmark& mark : editor::ui().landmarks.found) {
        if (mark.name.starts_with("Tab ") && mark.name.size() < 12) {
            tabs.push_back(mark.name);
        }
    }
    CHECK(tabs.size() >= 4);
    for (const std::string& tab : tabs) {
        driver.click(tab);
        INFO(tab);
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
    driver.click("Tab Level");
    driver.session().edit("Title", [](io::BlocksDocument& level) { level.title.clear(); });
    driver.enter("Title", title);
    CHECK(driver.shows(title + " •"));
}

TEST_CASE("A file changed in a text editor reloads, and asks first if there are edits") {
    Driver driver;
    const io::Path path = driver.home().write("live.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.home().write("live.toml", presetOfWidth(12));
    letTimePass(driver);
    CHECK(driver.state().board.width() == 12);

    driver.home().write("live.toml", presetOfWidth(999));
    letTimePass(driver);
    CHECK(driver.shows("not reloaded"));
    CHECK(driver.state().board.width() == 12);

    driver.enter("board.width value", "6");
    driver.home().write("live.toml", presetOfWidth(9));
    letTimePass(driver);
    CHECK(driver.state().board.width() == 6);
    driver.click("Reload");
    CHECK(driver.state().board.width() == 9);
    driver.tap(ctrl('Z'));
    CHECK(driver.state().board.width() == 6);
}

TEST_CASE("A vanished file or folder gives a message, and the document is kept") {
    Driver driver;
    io::createFolders(driver.home().path() / "stick");
    driver.open(io::toText(driver.home().write("stick/mine.toml", presetOfWidth(8))));
    std::filesystem::remove_all(driver.home().path() / "stick");
    letTimePass(driver);
    CHECK(driver.shows("has gone from the disk"));
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.shows("cannot save"));
    CHECK(driver.workspace().hasUnsavedEdits());
    CHECK(driver.state().board.width() == 8);
}

TEST_CASE("Unsaved work is offered after a crash, but not while its editor lives") {
    Driver driver;
    const io::Path path = driver.home().write("mine.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.enter("board.width value", "14");
    letTimePass(driver);
    const io::Path folder = driver.home().path() / "recovery";
    const auto isCopy = [](const auto& entry) { return entry.path().extension() == ".toml"; };
    for (int i = 0;
         i < 5000 && std::ranges::none_of(std::filesystem::directory_iterator(folder), isCopy);
         ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    editor::Workspace otherWorkspace;
    editor::Dialogs otherDialogs;
    editor::Recovery(otherWorkspace, otherDialogs).offer();
    CHECK(otherDialogs.questions.empty());

    driver.restart();
    driver.click("Recover");
    CHECK(driver.state().board.width() == 14);
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(io::readText(path).text == presetOfWidth(14));
    letTimePass(driver);
    CHECK(std::filesystem::is_empty(folder));
}

}  // namespace minolab::test
