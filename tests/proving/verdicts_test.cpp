#include "proving/verdicts.hpp"

#include "levels.hpp"

namespace minolab::proving {
namespace {

constexpr const char* kBox = "XXXXXX..../XXXXXX....";

LevelVerdict verdictOn(const io::BlocksDocument& level) {
    Progress progress;
    return judgeLevel(level, Seed{}, {.seconds = 600}, progress);
}

}  // namespace

TEST_CASE("A solution that places a piece where buttons cannot take it does not win") {
    const auto check = [](const std::string& board, const std::string& more = "") {
        return checkSolution(
            levelWith("goal.lines = 1\nstart.queue = \"I\"\nsolution.seed = 0\n"
                      "solution.inputs = \"1 place 0 1 0\"\n" +
                          more,
                      board));
    };
    CHECK(check("....XXXXXX").wins);
    const SolutionCheck sealed = check("XXXXXXXXX./....XXXXXX");
    CHECK(!sealed.wins);
    CHECK_THAT(sealed.message, test::contains("cannot be played"));
}

TEST_CASE("A verdict on a pattern covers its deals") {
    const LevelVerdict some = verdictOn(perfectClearOf("*p4", kOpener));
    CHECK(some.standing == Standing::SomeDeals);
    CHECK(some.hasWin());
    CHECK_THAT(some.solution.summary, test::contains("514 of 840 deals can be won"));

    CHECK(verdictOn(perfectClearOf("[IO]!,I,O", kBox)).standing == Standing::Solved);
    const LevelVerdict none = verdictOn(perfectClearOf("[SZT]p2", kBox));
    CHECK(none.standing == Standing::Impossible);
    CHECK_THAT(none.solution.summary, test::contains("0 of 6 deals"));
}

TEST_CASE("A level with a seed is judged by that deal, and the verdict names it") {
    std::array<int, 2> won{};
    for (int seed = 0; seed < 8; ++seed) {
        const LevelVerdict verdict =
            verdictOn(perfectClearOf("[OS],O", kBox, "start.seed = " + std::to_string(seed)));
        CHECK(verdict.standing == (verdict.hasWin() ? Standing::Solved : Standing::Impossible));
        CHECK_THAT(verdict.solution.summary, test::contains(verdict.hasWin() ? "(OO)" : "(SO)"));
        CHECK_THAT(verdict.solution.summary, test::contains("1 of 2 deals"));
        ++won[verdict.hasWin() ? 1 : 0];
    }
    CHECK(std::min(won[0], won[1]) > 0);
}

TEST_CASE("The pack check does not pass a level whose own solution wins only a lucky deal") {
    Progress progress;
    const PackCheck first =
        checkPack({.levels = {perfectClearOf("[OS],O", kBox)}}, {}, 1, progress);
    CHECK(first.levels[0].isNewSolution);
    const PackCheck again = checkPack(first.solved, {}, 1, progress);
    CHECK(!again.levels[0].isNewSolution);
    CHECK(again.levels[0].standing == Standing::SomeDeals);
    CHECK(!again.passes());
}

TEST_CASE("A level that deals at random is not called impossible for one bad deal") {
    const LevelVerdict verdict =
        verdictOn(levelWith("goal.lines = 4\nlimit.pieces = 1\ndeal.hold = false",
                            "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX."));
    CHECK(verdict.standing == Standing::SomeDeals);
}

}  // namespace minolab::proving
