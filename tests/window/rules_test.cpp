// Comparing presets, the log of awards, and rebinding keys.
#include "io/documents/writing.hpp"
#include "window/driver.hpp"

namespace minolab::test {

TEST_CASE("The rules are compared with another preset, and take its values") {
    Driver driver("srs-plus");
    driver.click("Compare presets");
    driver.frames(2);
    CHECK(driver.shows("Rotation: Rotate 180°"));
    driver.choose("Compare with", "Pentominoes");
    driver.frames(2);
    CHECK(driver.shows("Pieces: F"));
    CHECK(driver.clipped().empty());
    driver.click("lock.delay take");
    CHECK(driver.session().rules()->settings().lock.delay == 40);
    CHECK_FALSE(driver.shows("lock.delay take"));
    driver.click("Take all of theirs");
    CHECK(driver.shows("The rules are the same"));
}

TEST_CASE("A preset that is made to extend another saves only its differences") {
    Driver driver("tgm1");
    driver.enter("lock.delay value", "17");
    driver.click("Compare presets");
    const auto saved = [&] { return io::writeContent(contentOf(driver.file().project())); };
    driver.choose("Extends", "Nothing");
    CHECK_THAT(saved(), contains("speed_table"));
    driver.choose("Extends", "Arcade (TGM1)");
    CHECK_THAT(saved(), contains("extends = \"tgm1\"") && contains("delay = 17") &&
                            !contains("speed_table"));
}

TEST_CASE("A width that is not allowed is refused in the panel") {
    Driver driver;
    for (const char* typed : {" ", "0", "-1", "10000"}) {
        driver.enter("board.width value", typed);
        CHECK(driver.shows("from 4 to 32"));
        CHECK(driver.state().board.width() == 10);
    }
    driver.enter("board.width value", "15");
    CHECK(driver.state().board.width() == 15);
}

TEST_CASE("The log shows each award's arithmetic, and leads to its frame") {
    Driver driver("srs-modern");
    driver.session().edit("Start", [](io::BlocksDocument& level) {
        level.start.queue = "IO";
        level.spec.settings.level.start = 3;
        for (const int x : {0, 1, 2, 7, 8, 9}) {
            level.start.board.set({x, 0}, blocks::Cell::grey());
        }
    });
    driver.show("Score");
    driver.click("Play");
    driver.tap(Key::Space);
    driver.frames(5);
    driver.tap(Key::Space);
    CHECK(driver.shows("1 line: 100 × level 3 = 300"));
    CHECK(driver.shows("Perfect clear: 800 × level 3 = 2400"));
    const Frame clear = driver.session()
                            .timeline()
                            .findEvent(maskOf(blocks::Event::Clear), 0, Direction::Forward)
                            .value();
    const Frame drop = driver.session()
                           .timeline()
                           .findEvent(maskOf(blocks::Event::Lock), clear, Direction::Forward)
                           .value();
    CHECK(driver.shows("Award in frame " + std::to_string(drop)));
    driver.keyDown({Key::Down});
    driver.frames(10);
    driver.keyUp({Key::Down});
    CHECK_FALSE(driver.shows("Soft drop: "));
    driver.click("List every drop");
    CHECK(driver.shows("Soft drop: "));
    driver.click("Award in frame " + std::to_string(clear));
    CHECK(driver.state().frame == clear);
}

}  // namespace minolab::test
