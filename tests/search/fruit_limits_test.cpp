#include "search/fruit/player.hpp"
#include "search/fruit/solver.hpp"
#include "support/catch.hpp"
#include "support/fruit.hpp"

namespace minolab::fruit::test {
namespace {

Solution solved(const Table& table) {
    Progress progress;
    return solve(table.rules, table.state, {.nodes = 20'000, .threads = 1}, progress);
}

State playedBy(const Profile& profile, const Settings& settings, std::uint64_t seed) {
    const Rules rules = rulesOf(settings);
    State state = begin(rules, {}, Seed{seed});
    Player player(rules, profile);
    player.sitDown(state, Seed{seed});
    while (!state.isOver()) {
        tick(rules, state, player.act(state));
    }
    return state;
}

Score totalOf(const Profile& profile, const Settings& settings = {}) {
    Score total = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        total += playedBy(profile, settings, seed).score;
    }
    return total;
}

}  // namespace

TEST_CASE("Fruit Box: a limit counts clears and misses, but not drags of nothing") {
    Table table("19.28/37.46", {.limit = {3}});
    table.drag({2, 0, 2, 1});
    table.drag({0, 0, 0, 1});
    table.drag({0, 0, 1, 0});
    CHECK(dragsLeft(table.rules, table.state) == 1);
    table.drag({0, 1, 1, 1});
    CHECK(table.state.ending == Ending::OutOfDrags);
    CHECK_FALSE(table.state.won);
}

TEST_CASE("Fruit Box: a goal of clearing the board is met by the last fruit, on the last drag") {
    const int score = GENERATE(0, 2, 5);
    Table table("19/37", {.goal = {score, true}, .limit = {2}});
    table.drag({0, 0, 1, 0});
    CHECK_FALSE(table.state.isOver());
    table.drag({0, 1, 1, 1});
    CHECK(table.state.ending == Ending::Emptied);
    CHECK(table.state.won == (score <= 4));
    CHECK_FALSE(compile({{.gaps = {AfterClear::Refill}, .goal = {0, true}}}).rules);
}

TEST_CASE("Fruit Box: the solver keeps to a limit on drags") {
    const Solution solution = solved(Table("1234/55.9/91.1", {.limit = {1}}));
    CHECK(solution.moves.size() == 1);
    CHECK(solution.score == 4);
    CHECK(solution.provenBest);
    CHECK_FALSE(solution.moveLimit);
}

TEST_CASE("Fruit Box: to clear the board, the solver passes up a bonus") {
    // The 1, 2, 3 and 4 pay 50 together, and strand the row below.
    Settings settings{.score = {.bonus = {0, 0, 0, 50, 0}}};
    CHECK(solved(Table("1234/9876", settings)).score == 54);
    settings.goal.clearBoard = true;
    CHECK(solved(Table("1234/9876", settings)).won);
    const Solution stuck = solved(Table("195", settings));
    CHECK((!stuck.won && stuck.provenBest));
}

TEST_CASE("Fruit Box: players rank by skill, need time, and repeat with their seed") {
    const Score novice = totalOf(findProfile("novice"));
    const Score casual = totalOf(findProfile("casual"));
    CHECK(novice > 0);
    CHECK(casual > novice);
    CHECK(totalOf(findProfile("expert")) > casual);
    CHECK(totalOf(findProfile("casual"), {.time = {30}}) < casual * 2 / 3);
    CHECK(playedBy(findProfile("casual"), {}, 3) == playedBy(findProfile("casual"), {}, 3));
    CHECK_THROWS_AS(findProfile("bcts"), InputError);
}

TEST_CASE("Fruit Box: a player misses only by slips, and drags no faster than the drag time") {
    Profile profile = findProfile("expert");
    profile.skill = {.fruitASecond = 60, .sight = 100, .dragMs = 1000};
    const State sure = playedBy(profile, {.time = {20}}, 1);
    CHECK(sure.drags == sure.clears);
    CHECK((sure.drags > 10 && sure.drags <= 20));
    profile.skill.errorRate = 50;
    const State clumsy = playedBy(profile, {.time = {20}}, 1);
    CHECK(clumsy.drags > clumsy.clears);
}

}  // namespace minolab::fruit::test
