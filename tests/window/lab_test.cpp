// The Lab tab, used as a designer would.
#include "base/text.hpp"
#include "search/playtest/json.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

using playtest::Metric;

void openLab(Driver& driver, const std::string& games = "8") {
    driver.show("Play-test");
    driver.click("Skill, and number of games");
    driver.enter("Games value", games);
    driver.click("Skill, and number of games");
}

void runLab(Driver& driver) {
    driver.click("Lab run");
    driver.waitForJobs();
}

/// Lets a refresh begin, and waits for it.
void settleLab(Driver& driver) {
    driver.frames(10);
    driver.waitForJobs();
}

playtest::Trial labTrial(Driver& driver, std::string_view player = "casual") {
    return {driver.session().rules(), driver.session().validDocument().start,
            bots::findProfile(player)};
}

/// What the library gives for the rules in the editor, by a route that does not pass the panel.
playtest::Estimate medianDuration(const playtest::Trial& trial, int games = 8) {
    return summarise(play(trial, {1, games})).metrics[Metric::Duration].median;
}

std::string medianText(const playtest::Trial& trial) {
    return toText(Metric::Duration, medianDuration(trial));
}

std::string exportFromLab(Driver& driver, const std::string& format) {
    driver.choose("Lab export", "Every game as " + format);
    const io::Path path = driver.home().path() / ("games." + lowerCase(format));
    driver.type(io::toText(path));
    driver.tap(Key::Enter);
    driver.waitForJobs();
    return io::readBytes(path);
}

}  // namespace

TEST_CASE("The Lab's figures follow an edit, and show under the Rules tab") {
    Driver driver;
    openLab(driver);
    runLab(driver);
    const std::string before = medianText(labTrial(driver));
    CHECK(driver.shows(before));
    CHECK(driver.shows("8 games, none stopped at the cap"));
    CHECK(driver.clipped().empty());

    driver.click("Workspace Tune");
    driver.enter("gravity.interval_ms value", "200");
    settleLab(driver);
    const std::string after = medianText(labTrial(driver));
    REQUIRE(after != before);
    CHECK(driver.shows("Lab: Casual lasts " + after + " (before: " + before + ")"));

    driver.show("Play-test");
    driver.click("Follow edits");
    driver.tap(ctrl('Z'));
    settleLab(driver);
    CHECK(driver.shows(after));
    CHECK(driver.shows("Out of date"));
}

TEST_CASE("A long play-test fills in while it runs, and Stop keeps the games so far") {
    Driver driver;
    openLab(driver, "100000");
    driver.click("Lab run");
    for (int frame = 0; frame < 100'000 && !driver.shows("stopped at the cap"); ++frame) {
        driver.frames();
    }
    CHECK(driver.shows("Playing on all cores"));
    driver.click("Lab stop");
    settleLab(driver);
    const playtest::Rows rows =
        playtest::parseResults(exportFromLab(driver, "JSON"), "export").rows;
    REQUIRE(!rows.empty());
    CHECK(rows.size() < 100'000);
    CHECK(driver.shows(counted(std::ssize(rows), "game") + ","));
    CHECK(rows.back() == play(labTrial(driver), {rows.size(), 1}).at(0));
}

TEST_CASE("A click on a game opens it in the debugger, at its end") {
    Driver driver;
    openLab(driver);
    runLab(driver);
    const playtest::GameRow shortest =
        std::ranges::min(play(labTrial(driver), {1, 8}), {}, &playtest::GameRow::frames);
    driver.click("Bar 1");
    CHECK_FALSE(driver.shows("8 games, by duration"));
    driver.find("Game list");
    driver.click("Seed " + std::to_string(shortest.seed));
    driver.waitForJobs();
    CHECK(driver.model().layout.isShown("Trace"));
    CHECK(driver.state().frame == shortest.frames);
    CHECK(driver.state().ending == shortest.ending);
    CHECK_FALSE(driver.file().hasUnsavedEdits());
}

TEST_CASE("Compare sets edited rules against the saved ones, or against another preset") {
    Driver driver;
    const playtest::Trial saved = labTrial(driver);
    driver.enter("gravity.interval_ms value", "200");
    openLab(driver);
    driver.click("Compare");
    runLab(driver);
    const auto changes = playtest::differences(play(saved, {1, 8}), play(labTrial(driver), {1, 8}));
    CHECK(driver.shows(changeText(Metric::Duration, changes[Metric::Duration].mean.value)));
    CHECK(driver.clipped().empty());

    driver.choose("Compare with", "Research 10 × 10");
    settleLab(driver);
    CHECK(driver.shows("A: Research 10 × 10"));
    const std::string csv = exportFromLab(driver, "CSV");
    CHECK(splitLines(csv).size() == 1 + 2 * 8);
    CHECK(splitLines(csv)[1].starts_with("Research 10 × 10,casual,1,"));
    driver.click("Open A");
    driver.waitForJobs();
    CHECK(driver.state().board.height() == 10);
    CHECK(driver.state().isOver());
}

TEST_CASE("A value picked from a sweep is applied, and can be undone") {
    Driver driver;
    openLab(driver, "5");
    driver.click("Sweep");
    driver.enter("Lab from", "0");
    CHECK(driver.shows("it must be a number from 1 to 60000"));
    driver.enter("Lab from", "100");
    driver.enter("Lab to", "300");
    driver.enter("Lab steps", "3");
    runLab(driver);
    driver.click("200 ms");
    driver.click("Apply value");
    CHECK(driver.session().rules()->settings().gravity.intervalMs == 200);
    CHECK_FALSE(driver.shows("Out of date"));
    CHECK(driver.clipped().empty());
    driver.tap(ctrl('Z'));
    CHECK(driver.session().rules()->settings().gravity.intervalMs == 1000);
}

TEST_CASE("Tune finds a drop interval at which the casual player lasts two minutes") {
    Driver driver;
    openLab(driver, "20");
    driver.click("Tune");
    driver.enter("Lab target", "soon");
    CHECK(driver.shows("a time such as 3:00"));
    driver.enter("Lab target", "2m");
    runLab(driver);
    CHECK(driver.shows("On fresh seeds"));
    driver.click("Apply value");
    CHECK(medianDuration(labTrial(driver), 100).value == Approx(120).epsilon(0.2));
    CHECK(driver.file().hasUnsavedEdits());
    CHECK(driver.clipped().empty());
}

TEST_CASE("An edited player plays the Lab's games, and is remembered") {
    Driver driver;
    driver.show("Play-test");
    driver.click("Skill, and number of games");
    driver.enter("player.reaction_ms value", "1500");
    driver.restart();
    openLab(driver);
    CHECK(driver.shows("skill has been edited"));
    runLab(driver);
    playtest::Trial slow = labTrial(driver);
    slow.player.skill.reactionMs = 1500;
    CHECK(driver.shows(medianText(slow)));
}

TEST_CASE("Each player can be watched, and takes over a game until a key is pressed") {
    Driver driver;
    driver.show("Play-test");
    for (const bots::Profile& profile : bots::profiles()) {
        driver.choose("Player", std::string(profile.label));
        driver.click("Watch");
        driver.playback().speed = editor::kFastestSpeed;
        driver.frames(40);
        CHECK(driver.state().piecesLocked >= 3);
        driver.click("Hand back");
        CHECK_FALSE(driver.session().isPlaying());
    }
    const int game = driver.session().gameNumber();
    const int lines = driver.state().lines;
    driver.tap(Key::F7);
    driver.frames(20);
    CHECK(driver.session().gameNumber() == game);
    CHECK(driver.state().lines > lines);
    driver.tap(Key::Left);
    CHECK(driver.shows("Take over"));
}

}  // namespace minolab::test
