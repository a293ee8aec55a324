#include <filesystem>

#include "conform/files.hpp"
#include "driver.hpp"
#include "io/disk/files.hpp"
#include "io/disk/library.hpp"

namespace minolab::test {

TEST_CASE("A game that differs is shown as a ghost at its frame, and the rules can follow it") {
    Driver driver("canvas-classic");
    blocks::Spec theirs = driver.session().document().spec;
    theirs.settings.repeat.delay = 7;
    const conform::Case played{.name = "held left",
                               .start = {blocks::Board(theirs.boardSize()), "TZ"},
                               .inputs = std::vector<blocks::Input>(20, {blocks::Button::Left})};
    const io::Path file = io::userLibraryFolder() / "cases.jsonl";
    std::filesystem::create_directories(file.parent_path());
    io::writeAtomically(file, conform::writeCases(theirs, {played}));

    driver.show("Your game");
    driver.enter("States file", io::toText(file));
    driver.click("Compare the log");
    driver.waitForJobs();
    CHECK(driver.shows("Your game differs at frame 8"));
    CHECK(driver.shows("As if “"));
    CHECK(driver.shows("” (repeat.delay) were 7"));
    CHECK(driver.state().frame == 8);
    CHECK(driver.shows("Your piece"));
    CHECK(driver.clipped().empty());

    driver.click("Change the rules to match");
    CHECK(driver.session().document().spec == theirs);
    driver.click("Test again");
    driver.waitForJobs();
    CHECK(driver.shows("The games agree"));
}

#ifdef __unix__
TEST_CASE("A program that fails is shown with its status, its errors and its folder") {
    Driver driver("canvas-classic");
    driver.show("Your game");
    driver.enter("Program", "echo no rules here >&2; exit 7");
    driver.click("Run the suite");
    driver.waitForJobs();
    CHECK(driver.shows("Playing “one idle frame”"));
    CHECK(driver.shows("exit status was 7"));
    CHECK(driver.shows("no rules here"));
    CHECK(driver.shows(io::toText(std::filesystem::current_path())));
    CHECK(driver.clipped().empty());
}
#endif

}  // namespace minolab::test
