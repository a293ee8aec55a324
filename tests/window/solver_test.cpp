#include "blocks/board_text.hpp"
#include "io/documents/reading.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

io::BlocksDocument levelOf(std::string_view rows, const std::string& queue) {
    io::BlocksDocument level = io::load<blocks::Game>("srs-modern");
    level.title = queue;
    level.start = {readBoard(rows, *compile(level.spec).orThrow(), {"rows"}), queue};
    level.spec.settings.goal.perfectClear = true;
    level.spec.settings.limit.queueOnly = true;
    return level;
}

void showInPanel(Driver& user, const io::Content& content, const std::string& panel) {
    user.file().open(content);
    user.show(panel);
    user.frames(3);
    // The count of solutions moves the buttons under it when it arrives.
    user.waitForJobs();
}

constexpr std::string_view kTwoRows = "XXXXXX....\nXXXXXX....";

}  // namespace

TEST_CASE("One button solves a level, plays the win, and another keeps it") {
    Driver user;
    showInPanel(user, io::AnyDocument(levelOf(kTwoRows, "OSO")), "Solver");
    user.click("Solve");
    user.waitForJobs();
    user.frames(static_cast<int>(user.session().timeline().recording().inputs.length()) + 5);
    CHECK(user.shows("Won with 2 pieces"));
    CHECK(user.state().ending == blocks::Ending::Won);

    user.click("Keep the win");
    REQUIRE(user.session().document().solution);
    CHECK(endOf(io::solutionGame(user.session().document())).state.ending == blocks::Ending::Won);
    CHECK(!user.shows("Edited since"));
    CHECK(user.clipped().empty());

    user.show("Level");
    user.enter("Queue value", "SSO");
    user.show("Solver");
    CHECK(user.shows("Edited since"));
    user.menu("Play", "Solve the level");
    user.waitForJobs();
    user.frames(3);
    CHECK(user.shows("Impossible"));
    CHECK(user.shows("Assumed: "));
}

TEST_CASE("A long search can be cancelled") {
    Driver user;
    io::BlocksDocument level = levelOf("X.........", "");
    showInPanel(user, io::AnyDocument(level), "Solver");
    user.click("Solve");
    user.click("Cancel Solve");
    user.waitForJobs();
    user.frames();
    CHECK(!user.shows("Out of budget"));
    CHECK(!user.shows("Cancel Solve"));
}

TEST_CASE("The chance of a perfect clear lists its failing queues") {
    Driver user;
    const auto opener = levelOf("XXXXX....X\nXXXXXX...X\nXXXXXXX..X\nXXXXXX...X", "");
    showInPanel(user, io::AnyDocument(opener), "Solutions");
    user.click("Solutions: Chance");
    user.click("Count the queues");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("514 of 840 queues"));
    user.find("These fail. Click one to make it the level's queue.");
    user.click("IOST");
    CHECK(user.session().document().start.queue == "IOST");

    user.enter("Pattern value", "*p9");
    user.click("Count the queues");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("use p1 to p7"));
}

TEST_CASE("The gallery shows every solution, and a change leaves only the one that was meant") {
    Driver user;
    showInPanel(user,
                io::AnyDocument(levelOf("XXXXX....X\nXXXXXX...X\nXXXXXXX..X\nXXXXXX...X", "TILJ")),
                "Solutions");
    const auto clickAndWait = [&](const std::string& name) {
        user.click(name);
        user.waitForJobs();
        user.frames(3);
    };
    clickAndWait("Find all solutions");
    CHECK(user.shows("4 solutions"));
    clickAndWait("Solution 1");
    CHECK(endOf(user.session().timeline().recording()).state.ending == blocks::Ending::Won);
    CHECK(user.clipped().empty());

    clickAndWait("Leave only #1");
    const editor::Box advice = user.find("Click a change to make it.");
    user.click(Pixel{advice.centre().x, advice.bottom() + advice.height});
    user.frames(2);
    user.waitForJobs();
    user.show("Solver");
    user.frames(2);
    CHECK(user.shows("Exactly one solution"));
}

TEST_CASE("A badge that cannot count says why, on the playfield") {
    Driver user;
    io::BlocksDocument level = levelOf(kTwoRows, "I");
    level.spec.settings.limit.queueOnly = false;
    showInPanel(user, io::AnyDocument(level), "Level");
    user.waitForJobs();
    user.frames(3);
    CHECK(user.shows("Unknown"));
    CHECK(user.shows("The level allows"));
}

TEST_CASE("Painted pieces are a setup to cover, and can become a shape to build with hints") {
    Driver user;
    io::BlocksDocument level = levelOf("OO........\nOO........\nIIII....XX", "IO");
    level.spec.settings.goal = {};
    showInPanel(user, io::AnyDocument(level), "Solutions");
    user.click("Solutions: Cover");
    user.enter("Pattern value", "[IOT]!");
    user.click("Count who can build it");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("4 of 6 queues"));

    user.show("Level");
    user.click("Make this shape the goal");
    CHECK(user.session().document().spec.settings.goal.shape == "XX........ XX........ XXXX....XX");
    CHECK(user.session().document().start.board.stackHeight() == 1);
    user.show("Solver");
    user.waitForJobs();
    user.click("Hint");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("Piece 1 of 2: I"));
}

TEST_CASE("Generated puzzles join the pack") {
    Driver user;
    showInPanel(user, io::AnyDocument(levelOf(kTwoRows, "OO")), "Solver");
    user.click("Generate puzzles");
    user.enter("Puzzles value", "2");
    user.click("Add them to the pack");
    user.waitForJobs();
    CHECK(user.file().project().levels.size() == 3);
}

TEST_CASE("A check of the pack names the level that cannot be won, and keeps the solutions") {
    Driver user;
    showInPanel(user, io::Pack{.levels = {levelOf(kTwoRows, "II"), levelOf(kTwoRows, "SZ")}},
                "Pack");
    user.click("Check the pack");
    user.click("Check every level");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("1 of 2 levels solved"));
    user.click("Keep the new solutions");
    CHECK(user.session().document().solution);
    user.click("2. SZ");
    CHECK(user.file().project().current == 1);
    CHECK(!user.session().document().solution);
}

TEST_CASE("The overlay marks the placements that gravity rules out") {
    Driver user;
    const auto walled = levelOf(
        ".X........\n.X........\n.X........\n.X........\n.X........\n.X........\n.X........\n.X...."
        "....",
        "O");
    showInPanel(user, io::AnyDocument(walled), "Trace");
    user.show("Placements");
    user.menu("View", "Reachable placements");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("9 placements; the timing rules out 0."));
    CHECK(user.shows("Placement in time"));

    user.session().edit("Gravity", [](io::BlocksDocument& level) {
        level.spec.settings.gravity = {.intervalMs = 1, .remainder = blocks::TimerRemainder::Carry};
    });
    user.frames(2);
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("9 placements; the timing rules out 2."));
    CHECK(user.shows("Placement ruled out"));

    user.click("Count the ways");
    user.waitForJobs();
    user.frames(2);
    CHECK(user.shows("9 ways to place O"));
}

TEST_CASE("An edit that breaks the kept solution says so, and undo mends it") {
    Driver user;
    showInPanel(user, io::AnyDocument(levelOf(kTwoRows, "OO")), "Solver");
    user.click("Solve");
    user.waitForJobs();
    user.click("Keep the win");
    user.waitForJobs();
    user.session().edit("Queue", [](io::BlocksDocument& level) { level.start.queue = "SZ"; });
    user.frames();
    user.waitForJobs();
    CHECK(user.shows("solution no longer wins"));
    user.tap(ctrl('Z'));
    user.waitForJobs();
    CHECK(user.shows("It wins the level."));
    CHECK_FALSE(user.shows("Edited since"));
}

TEST_CASE("Watching a solution is not a win, and the next level still shows its card") {
    Driver user("first-steps");
    user.tap(plain('W'));
    user.frames(user.session().timeline().lastFrame() + 2);
    CHECK(user.shows("Solved"));
    CHECK_FALSE(user.shows("1 won"));
    user.click("Next level");
    CHECK(user.shows("Play (P)"));
}

TEST_CASE("Turning hold off can be the change that leaves one solution") {
    Driver user;
    showInPanel(user, io::AnyDocument(levelOf("XXX....XXX\nXXX....XXX\nXXX....XXX", "TLT")),
                "Solutions");
    const auto clickAndWait = [&](const std::string& name) {
        user.click(name);
        user.waitForJobs();
        user.frames(3);
    };
    for (const char* name : {"Find all solutions", "Solution 2", "Leave only #2"}) {
        clickAndWait(name);
    }
    CHECK(user.shows("Keep another solution instead"));
    for (const char* name : {"Solution 1", "Leave only #1", "Turn hold off"}) {
        clickAndWait(name);
    }
    CHECK_FALSE(user.session().document().spec.settings.deal.hold);
    CHECK_FALSE(user.shows("2 solutions"));
    CHECK_FALSE(user.shows("Edited since"));

    user.show("Level");
    user.click("Allowed");
    CHECK(user.session().document().spec.settings.deal.hold);
}

}  // namespace minolab::test
