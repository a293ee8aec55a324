// The Lab, used as a designer would.
#include <fstream>

#include "base/text.hpp"
#include "io/documents/writing.hpp"
#include "search/playtest/json.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

using playtest::Metric;

void openLab(Driver& driver, const std::string& games = "8") {
    driver.show("Play-test");
    driver.click("Number of games");
    driver.enter("Games value", games);
    driver.click("Number of games");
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

TEST_CASE("The Lab's figures follow an edit, and show beside the rules") {
    Driver driver;
    openLab(driver);
    runLab(driver);
    const std::string before = medianText(labTrial(driver));
    CHECK(driver.shows(before));
    CHECK(driver.shows("8 games, 0 stopped at the cap"));
    CHECK(driver.clipped().empty());

    driver.click("Workspace Tune");
    driver.enter("gravity.interval_ms value", "200");
    settleLab(driver);
    const std::string after = medianText(labTrial(driver));
    REQUIRE(after != before);
    CHECK(driver.shows(after));
    CHECK(driver.shows(before));
    CHECK(driver.clipped().empty());

    driver.show("Play-test");
    driver.click("Follow edits");
    driver.tap(ctrl('Z'));
    settleLab(driver);
    CHECK(driver.shows(after));
    CHECK(driver.shows("Out of date"));
}

TEST_CASE("An edit that cuts the first measurement short still has figures from before it") {
    Driver driver;
    openLab(driver);
    const std::string before = medianText(labTrial(driver));
    // With no frame between them, the first run cannot be delivered.
    driver.model().lab.run(editor::LabMode::Measure);
    driver.session().edit(
        "Gravity", [](io::BlocksDocument& level) { level.spec.settings.gravity.intervalMs = 200; });
    driver.model().lab.run(editor::LabMode::Measure);
    driver.click("Workspace Tune");
    settleLab(driver);
    REQUIRE(medianText(labTrial(driver)) != before);
    CHECK(driver.shows(medianText(labTrial(driver))));
    CHECK(driver.shows("Before"));
    CHECK(driver.shows(before));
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
    driver.click("Games by duration, bar 1");
    CHECK_FALSE(driver.shows("8 games, by duration"));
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
    driver.choose("Games of", "Research 10 × 10");
    driver.click("Seed 3");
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
    driver.click("Skill");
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
        for (int frame = 0; frame < 40 && driver.state().piecesLocked < 3; ++frame) {
            driver.frames();
        }
        CHECK(driver.state().piecesLocked >= 3);
        driver.click("Hand back");
        CHECK_FALSE(driver.session().isPlaying());
    }
    driver.choose("Player", "BCTS");
    const int game = driver.session().gameNumber();
    const int lines = driver.state().lines;
    driver.tap(Key::F7);
    driver.frames(60);
    CHECK(driver.session().gameNumber() == game);
    CHECK(driver.state().lines > lines);
    driver.tap(Key::Left);
    CHECK(driver.shows("Take over"));
}

TEST_CASE("Fruit Box has the Lab: a cell of a heat map sets both of its rules") {
    Driver driver("fruit-box");
    openLab(driver, "2");
    driver.click("Sweep");
    driver.enter("Lab from", "10");
    driver.enter("Lab to", "20");
    driver.choose("Second rule", "Digits: Target sum");
    driver.enter("Lab steps", "2");
    runLab(driver);
    const lab::Report& report = driver.model().lab.inquiry(editor::LabMode::Sweep).answer()->report;
    driver.click(std::get<lab::Table>(report.sections.at(0)).rows.at(1).cells.at(1).text);
    driver.click("Apply value");
    const fruit::Settings& settings = driver.session<fruit::Game>().rules()->settings();
    CHECK(settings.time.seconds == 20);
    CHECK(settings.digits.target == 20);
    CHECK_FALSE(driver.shows("Out of date"));
    CHECK(driver.clipped().empty());
}

TEST_CASE("A click on a finding opens a game that shows it") {
    Driver driver;
    openLab(driver);
    runLab(driver);
    const auto answer = driver.model().lab.inquiry(editor::LabMode::Measure).answer();
    const lab::Finding& finding = answer->report.findings.at(0);
    driver.click("• " + finding.text);
    driver.waitForJobs();
    CHECK(driver.state().score == answer->study.arms[0].rows[finding.game.value().row].score);
}

TEST_CASE("A dropped folder of replays is read as a person's, and a player is fitted to it") {
    Driver driver;
    const io::Path folder = driver.home().path() / "Stand-in";
    io::createFolders(folder);
    playtest::Trial trial = labTrial(driver, "novice");
    trial.cap.pieces = 15;
    for (const int seed : {1, 2}) {
        io::saveContent(io::AnyReplay(io::makeReplay("Game", record(trial, seed))),
                        folder / (std::to_string(seed) + ".toml"));
    }
    io::writeAtomically(folder / "notes.txt", "hello");
    openLab(driver, "2");
    driver.send(editor::FilesDropped{{io::toText(folder)}});
    driver.waitForJobs();
    CHECK(driver.shows("2 games by 1 person"));
    CHECK(driver.shows("notes.txt"));
    driver.click("Fit a player to these people");
    driver.waitForJobs();
    driver.click("Keep the fitted player");
    driver.click("Stand-in, game 2");
    driver.waitForJobs();
    CHECK(driver.state().piecesLocked == 15);
    driver.restart();
    driver.show("Play-test");
    driver.choose("Player", "Fitted to game");
    CHECK(driver.model().lab.player().label() == "Fitted to game");
}

TEST_CASE("The user's games are kept without asking, up to a number, and a bot's are not") {
    Driver driver;
    const auto kept = [] {
        return std::distance(std::filesystem::directory_iterator(editor::keptGamesFolder()), {});
    };
    io::createFolders(editor::keptGamesFolder());
    driver.tap(shifted({Key::F7}));
    driver.frames(60);
    driver.tap(Key::F7);
    driver.waitForJobs();
    CHECK(kept() == 0);

    for (int old = 0; old < editor::kMostKeptGames; ++old) {
        std::ofstream(editor::keptGamesFolder() / ("game 1999 " + std::to_string(old)));
    }
    driver.playback().playNewGame();
    for (int frame = 0; frame < 1000 && !driver.state().isOver(); ++frame) {
        driver.tap(Key::Space);
        driver.frames();
    }
    driver.waitForJobs();
    CHECK(kept() == editor::kMostKeptGames);
    openLab(driver, "2");
    driver.click("People");
    driver.click("My games");
    driver.waitForJobs();
    const auto answer = driver.model().lab.inquiry(editor::LabMode::People).answer();
    REQUIRE(answer->testers->games.size() == 1);
    CHECK(answer->testers->games[0].row.frames == driver.state().frame);
}

TEST_CASE("A comparison with the file before its edits outlasts a save") {
    Driver driver;
    const playtest::Trial opened = labTrial(driver);
    driver.enter("gravity.interval_ms value", "200");
    openLab(driver);
    driver.click("Compare");
    runLab(driver);
    driver.tap(ctrl('S'));
    driver.frames(3);
    driver.type("faster");
    driver.tap(Key::Enter);
    driver.waitForJobs();
    REQUIRE_FALSE(driver.file().hasUnsavedEdits());
    settleLab(driver);
    const auto changes =
        playtest::differences(play(opened, {1, 8}), play(labTrial(driver), {1, 8}));
    CHECK(driver.shows(changeText(Metric::Duration, changes[Metric::Duration].mean.value)));
    CHECK_FALSE(driver.shows("the same rules and player"));
}

}  // namespace minolab::test
