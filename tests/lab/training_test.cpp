#include "search/training/training.hpp"

#include "presets.hpp"
#include "search/bots/planning/terms.hpp"
#include "search/bots/player_file.hpp"
#include "support/catch.hpp"

namespace minolab::training {

TEST_CASE("Training improves a poor player, the same on any number of threads") {
    playtest::Trial trial = test::championAt("research-10x10", {}, 80);
    trial.player.trainedWeights.assign(bots::kTerms.size(), 0);
    const Course course{.rounds = 6, .gamesARound = 24, .effort = 30};
    const Graduate graduate = train(trial, course, {.threads = 1});
    REQUIRE(graduate.exam);
    CHECK(graduate.exam->after > graduate.exam->before + graduate.exam->margin);
    CHECK(graduate.player.skill == trial.player.skill);
    CHECK(train(trial, course, {.threads = 3}).player == graduate.player);
    CHECK(bots::readPlayerFile(toPlayerFile(graduate.player), "") == graduate.player);

    const Hash before = fingerprint(trial);
    trial.player = graduate.player;
    CHECK(fingerprint(trial) != before);
}

TEST_CASE("Cancelled training keeps the rounds that it has played") {
    Progress progress;
    const Graduate graduate = train(test::championAt("srs-modern", {}, 20),
                                    {.rounds = 50, .gamesARound = 4, .effort = 50}, {1, &progress},
                                    [&](int round, double /*mean*/) {
                                        if (round == 2) {
                                            progress.cancel();
                                        }
                                    });
    CHECK(graduate.rounds == 2);
    CHECK_FALSE(graduate.exam);
    CHECK(progress.fraction() == Approx(2.0 / 52));
}

TEST_CASE("A fault in a player's file is named, and a file cannot name a command") {
    const auto [rest, message] =
        GENERATE(std::pair(R"("weights": {"hole": 1}})", "did you mean 'holes'"),
                 std::pair(R"("weights": {"holes": 1e9}})", "whole number from -20000 to 20000"),
                 std::pair(R"("skill": {"aim": "win"}})", "survive"),
                 std::pair(R"("skill": {"effort": -1}})", "effort"),
                 std::pair(R"("command": "ls"})", "there is no key 'command'"),
                 std::pair("\n  oops}", "p.json:2:3"));
    const std::string text = R"({"format": 1, "kind": "player", "player": "casual", )";
    CHECK_THROWS_WITH(bots::readPlayerFile(text + rest, "p.json"), Catch::Contains(message));
    CHECK(bots::readPlayerFile(toPlayerFile(bots::outsideBot("ls")), "").command.empty());
}

}  // namespace minolab::training
