// The three jobs at their simplest: tune, paint and step.
#include "window/driver.hpp"

namespace minolab::test {
namespace {

int rowsFallenIn(Driver& driver, int frames) {
    const int before = driver.state().piece->pose.origin.y;
    driver.frames(frames);
    return before - driver.state().piece->pose.origin.y;
}

}  // namespace

TEST_CASE("A shorter interval makes the piece fall faster, in the same game") {
    Driver driver;
    driver.click("Play");
    CHECK(rowsFallenIn(driver, 122) == 2);
    const int game = driver.session().gameNumber();
    driver.enter("gravity.interval_ms value", "100");
    CHECK(rowsFallenIn(driver, 70) == 10);
    CHECK(driver.session().gameNumber() == game);

    driver.tap(ctrl('Z'));
    CHECK(rowsFallenIn(driver, 61) == 1);
}

TEST_CASE("A changed score is paid for the next line") {
    Driver driver;
    driver.show("Level");
    driver.enter("Queue value", "I");
    driver.tap(Key::Tab);
    for (const int x : {0, 1, 2, 7, 8, 9}) {
        driver.click(driver.cell({x, 0}));
    }
    driver.tap(Key::Tab);
    driver.show("Score");
    driver.enter("score.lines 1 value", "77");
    driver.tap(Key::Space);
    CHECK(driver.state().lines == 1);
    CHECK(driver.state().score == 77);
    CHECK(driver.shows("77"));
}

TEST_CASE("A painted board is saved, and is played after a restart") {
    Driver driver;
    driver.tap(Key::Tab);
    const Colour empty = driver.colourAt(driver.cell({1, 0}));
    driver.click(driver.cell({0, 0}));
    driver.click(driver.cell({1, 0}));
    driver.click(driver.cell({0, 0}), MouseButton::Right);
    CHECK(driver.colourAt(driver.cell({1, 0})) != empty);
    driver.tap(ctrl('S'));
    driver.frames(2);
    driver.enter("File name", "my well");
    driver.waitForJobs();
    CHECK_FALSE(driver.file().hasUnsavedEdits());

    driver.restart();
    driver.click("My well");
    driver.waitForJobs();
    driver.tap(plain('P'));
    CHECK(driver.session().isPlaying());
    CHECK(toRows(driver.state().board) == std::vector<std::string>{".X........"});
}

TEST_CASE("Stepping into a wall names the blocked cell, and shows it") {
    Driver driver("wide-arena");
    driver.show("Trace");
    driver.click("Hold left");
    for (int i = 0; i < 40 && !driver.shows("blocked by"); ++i) {
        driver.click("Next frame");
    }
    CHECK(driver.shows("blocked by the left wall at (-1,19)"));
    CHECK(driver.find("Blocked cell").centre().x == driver.cell({-1, 19}).x);
    CHECK(driver.find("Blocked cell").centre().y == driver.cell({-1, 19}).y);
}

TEST_CASE("A typed value that is not allowed is refused with the reason") {
    Driver driver;
    const std::string typed = GENERATE("", "0", "-1", "10000", "wide", "7.5");
    driver.enter("board.width value", typed);
    CHECK(driver.shows("it must be a whole number from 4 to 32"));
    CHECK_FALSE(driver.file().hasUnsavedEdits());
}

TEST_CASE("Closing with unsaved changes asks first") {
    Driver driver;
    driver.enter("board.width value", "12");
    driver.send(editor::CloseRequested{});
    driver.click("Cancel");
    CHECK_FALSE(driver.editor().hasQuit());
    driver.send(editor::CloseRequested{});
    driver.click("Discard");
    CHECK(driver.editor().hasQuit());
}

}  // namespace minolab::test
