// The playtest command, judged by its exit status and by the files that it writes.
#include "cli/commands.hpp"
#include "io/documents/reading.hpp"
#include "search/playtest/json.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace minolab::cli {
namespace {

Exit playtestWith(const std::vector<std::string>& arguments) {
    std::vector<const char*> argv = {"minolab-cli", "playtest"};
    for (const std::string& argument : arguments) {
        argv.push_back(argument.c_str());
    }
    return runProgram(static_cast<int>(argv.size()), argv.data(), addPlaytest);
}

}  // namespace

TEST_CASE("playtest") {
    const test::TemporaryHome home;
    const auto file = [&](const char* name) { return io::toText(home.path() / name); };
    const auto bytesOf = [&](const char* name) { return io::readBytes(home.path() / name); };
    const auto playPart = [&](const char* seed, const char* games, const char* name) {
        return playtestWith({"canvas-classic", "--set", "player.error_rate=50", "--seed", seed,
                             "--games", games, "--export", file(name)});
    };

    SECTION("merges parts into the whole") {
        REQUIRE(playPart("1", "9", "whole.json") == Exit::Done);
        REQUIRE(playPart("1", "4", "a.json") == Exit::Done);
        REQUIRE(playPart("5", "5", "b.json") == Exit::Done);
        CHECK(playtestWith({"merge", file("b.json"), file("a.json"), "--export", file("m.json")}) ==
              Exit::Done);
        CHECK(bytesOf("m.json") == bytesOf("whole.json"));
        CHECK(playtest::parseResults(bytesOf("m.json"), "").setup.player.skill.errorRate == 50);
        CHECK(playtestWith({"merge", file("a.json"), file("whole.json")}) == Exit::BadInput);
    }
    SECTION("saves a tuned preset only if the target is met") {
        const auto tuneFor = [&](const char* pieces) {
            return playtestWith({"tune", "canvas-classic", "--rule", "limit.pieces", "--from", "1",
                                 "--to", "20", "--metric", "pieces", "--target", pieces, "--games",
                                 "3", "--save", file("tuned.toml")});
        };
        CHECK(tuneFor("50") == Exit::Negative);
        CHECK_FALSE(std::filesystem::exists(file("tuned.toml")));
        CHECK(tuneFor("13") == Exit::Done);
        CHECK(io::load<blocks::Game>(file("tuned.toml")).spec.settings.limit.pieces == 13);
    }
    SECTION("exports a row for each game of a comparison or a sweep") {
        CHECK(playtestWith({"compare", "research-10x10", "--change", "board.width=6", "--games",
                            "2", "--export", file("c.csv")}) == Exit::Done);
        CHECK_THAT(bytesOf("c.csv"),
                   test::contains("\nresearch-10x10,casual,2,") &&
                       test::contains("\nresearch-10x10 board.width=6,casual,2,"));
        CHECK(playtestWith({"sweep", "research-10x10", "--rule", "deal.hold", "--games", "1",
                            "--export", file("s.csv")}) == Exit::Done);
        CHECK_THAT(bytesOf("s.csv"),
                   test::contains("casual,false,1,") && test::contains("casual,true,1,"));
    }
    SECTION("caps the champion's games alike, however many it plays") {
        CHECK(playtestWith({"srs-modern", "--player", "champion", "--set", "player.effort=50",
                            "--games", "1", "--export", file("c.json")}) == Exit::Done);
        CHECK_THAT(bytesOf("c.json"), test::contains("stopped at the cap of 200 pieces"));
    }
    SECTION("plays a pack of both games with a player of one") {
        const auto curveBy = [&](const char* player) {
            return playtestWith({"curve", "first-steps", "--player", player, "--games", "1"});
        };
        CHECK(curveBy("bcts") == Exit::Done);
        CHECK(curveBy("nobody") == Exit::BadInput);
    }
    SECTION("refuses bad usage before it plays") {
        CHECK(playtestWith({}) == Exit::BadInput);
        CHECK(playtestWith({"srs-modern", "--export", file("games.xlsx")}) == Exit::BadInput);
        CHECK(playtestWith({"srs-modern", "--export", file("no/games.csv")}) == Exit::BadInput);
        CHECK(playtestWith({"--games", "1", "compare", "srs-modern", "canvas-classic"}) ==
              Exit::BadInput);
    }
}

TEST_CASE("BCTS clears about as many lines as was published", "[long]") {
    const Recording<blocks::Game> game = io::newGame(io::load<blocks::Game>("research-10x10"), {});
    const playtest::Trial trial{game.rules, game.start, bots::findProfile("bcts")};
    const double mean =
        summarise(play(trial, {1, 500})).metrics[playtest::Metric::Lines].mean.value;
    CHECK(mean > 3300);
    CHECK(mean < 4300);
}

}  // namespace minolab::cli
