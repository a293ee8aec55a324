// Going back in time: the timeline, breakpoints, overlays, the what-if and replays.
#include "io/documents/writing.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

/// The middle of a frame in one row of the timeline.
Pixel onTimeline(Driver& driver, const std::string& row, Frame frame) {
    const editor::Box first = driver.find("Frame width");
    return {first.x + first.width * (static_cast<float>(frame) - 0.5F),
            driver.find(row).centre().y};
}

void playFor(Driver& driver, int frames) {
    driver.tap(plain('P'));
    driver.frames(frames);
    driver.tap(plain('P'));
}

int pieceColumn(Driver& driver) {
    return driver.state().piece->pose.origin.x;
}

}  // namespace

TEST_CASE("Hold, place three and step back by pieces: the whole state is as at the start") {
    Driver driver("srs-modern");
    const blocks::State start = driver.state();
    driver.tap(plain('P'));
    for (const Key key : {keyOf('C'), Key::Space, Key::Space, Key::Space}) {
        driver.tap(key);
    }
    REQUIRE(driver.state().piecesLocked == 3);
    for (int i = 0; i < 4; ++i) {
        driver.tap(Key::PageUp);
    }
    CHECK(driver.state() == start);
}

TEST_CASE("Scrubbing destroys nothing, and undo brings back a future that was played over") {
    Driver driver;
    playFor(driver, 130);
    const Frame length = driver.session().timeline().lastFrame();
    const blocks::State end = driver.state();
    driver.click(onTimeline(driver, "Ruler", 20));
    CHECK(driver.state().frame == 20);
    CHECK(driver.session().timeline().lastFrame() == length);

    driver.tap(plain('P'));
    driver.tap(Key::Left);
    CHECK(driver.session().timeline().lastFrame() < 30);
    driver.tap(ctrl('Z'));
    driver.tap(Key::End);
    CHECK(driver.state() == end);
}

TEST_CASE("A drag in a lane changes past input, and the future is played again at once") {
    Driver driver;
    driver.click("Workspace Debug");
    playFor(driver, 100);
    const int column = pieceColumn(driver);
    driver.drag(onTimeline(driver, "Lane Move left", 10), onTimeline(driver, "Lane Move left", 20));
    CHECK(pieceColumn(driver) == column - 2);
    driver.tap(ctrl('Z'));
    CHECK(pieceColumn(driver) == column);
}

TEST_CASE("The speed scales game time, whatever the display's rate") {
    Driver driver;
    const auto [speed, expected] =
        GENERATE(table<std::string, Frame>({{"0.05×", 6}, {"16×", 1920}}));
    const int displayRate = GENERATE(10, 72);
    driver.choose("Speed", speed);
    driver.playback().play();
    for (int i = 0; i < 2 * displayRate; ++i) {
        driver.editor().update(1.0 / displayRate);
    }
    CHECK(driver.state().frame == expected);
}

TEST_CASE("A breakpoint with a condition stops play, and can be run back to") {
    Driver driver("srs-modern");
    driver.session().edit("Queue", [](io::BlocksDocument& level) { level.start.queue = "TZOI"; });
    driver.show("Trace");
    driver.show("Breakpoints");
    driver.choose("Add breakpoint", "Lock");
    driver.choose("Add condition", "Piece");
    driver.choose("Piece value", "Z");
    driver.tap(plain('P'));
    driver.tap(Key::Space);
    CHECK(driver.session().isPlaying());
    driver.tap(Key::Space);
    CHECK_FALSE(driver.session().isPlaying());
    const Frame hit = driver.state().frame;
    playFor(driver, 30);
    driver.click("Previous hit");
    CHECK(driver.state().frame == hit);
    CHECK(driver.shows("Z locks"));
}

TEST_CASE("While paused, the piece can be dragged and changed, and its kicks are numbered") {
    Driver driver("srs-modern");
    driver.show("Trace");
    driver.choose("Active kind", "T");
    driver.choose("Active orientation", "R");
    const Point top = driver.state().piece->cells().front();
    driver.drag(driver.cell(top), driver.cell({0, 6}));
    CHECK(driver.state().piece->cells() == std::vector<Point>{{0, 6}, {0, 5}, {1, 5}, {0, 4}});
    CHECK(driver.state().board.isEmpty());
    driver.show("Overlays");
    driver.click("Kick candidates");
    CHECK(driver.shows("Kick 1 blocked"));
    CHECK(driver.shows("Kick 2 free"));

    driver.click("Hold cw");
    driver.click("Next frame");
    CHECK(
        driver.shows("Rotate R→2, test 1 of 5, offset (0,0): blocked by the left wall at (-1,5)"));
    driver.click("Next test");
    CHECK_THAT(driver.debugger().shownStep()->text, contains("test 2 of 5"));
}

TEST_CASE("Cells that the rules hide are shown while the game is paused in the debugger") {
    Driver driver("srs-modern");
    driver.session().edit("Invisible", [](io::BlocksDocument& level) {
        findRule(blocks::ruleTable(), "board.fade_after")->set(level.spec.settings, 1);
        level.start.queue = "OI";
    });
    driver.click("Workspace Debug");
    const auto floorColour = [&] { return driver.colourAt(driver.cell({4, 0})); };
    const Colour empty = driver.colourAt(driver.cell({0, 0}));
    driver.tap(plain('P'));
    driver.tap(Key::Space);
    driver.frames(60);
    CHECK(floorColour() == empty);
    driver.tap(plain('P'));
    CHECK(floorColour() != empty);
}

TEST_CASE("The what-if jumps to the first frame that differs, and names the rule") {
    Driver driver;
    playFor(driver, 100);
    driver.show("Trace");
    driver.show("What if");
    driver.choose("What-if rules", "These rules, with a change");
    driver.choose("What-if rule", "Gravity: Drop interval");
    driver.enter("gravity.interval_ms value", "500");
    driver.waitForJobs();
    driver.click("First difference");
    CHECK(driver.state().frame == 31);
    CHECK(driver.shows("Gravity: Drop interval: 1000 ms → 500 ms"));
    CHECK_FALSE(driver.file().hasUnsavedEdits());
}

TEST_CASE("A replay keeps its bookmarks and edits; a damaged one changes nothing that is open") {
    Driver driver;
    playFor(driver, 40);
    driver.enter("gravity.interval_ms value", "50");
    driver.tap(ctrl('B'));
    driver.frames(3);
    driver.type("odd drop");
    driver.tap(Key::Enter);
    playFor(driver, 40);
    const blocks::State end = driver.state();
    const io::Path path = driver.home().path() / "bug.toml";
    driver.tap(ctrl('R'));
    driver.enter("File name", io::toText(path));
    driver.waitForJobs();

    const std::string text = io::readText(path).text;
    std::string altered = text;
    altered.replace(altered.find("interval_ms = 50"), 16, "interval_ms = 90");
    for (const auto& [damaged, cause] : {std::pair{text.substr(0, text.size() - 20), "cut off"},
                                         {altered, "is not as recorded"}}) {
        driver.open(io::toText(driver.home().write("damaged.toml", damaged)));
        CHECK(driver.shows(cause));
        driver.tap(Key::Escape);
        CHECK(driver.state() == end);
    }

    driver.open(io::toText(path));
    driver.click("Discard");
    CHECK(driver.shows("odd drop"));
    driver.tap(Key::End);
    CHECK(driver.state() == end);
}

}  // namespace minolab::test
