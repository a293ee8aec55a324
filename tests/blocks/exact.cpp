// Where the exact presets differ from nes-ntsc and tgm1.
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("Exact NES: the row's extra delay comes before the clear is rounded up") {
    Play play(specOf("nes-exact", {"level.start=29"}), "II",
              "XXX....XXX/" + rowsOf(".XXXXXXXXX", 2));
    play.framesUntil(Event::Lock);
    const int clearEnds = (play.state.frame + 2 + 17 + 3) / 4 * 4;
    play.framesUntil(Event::Spawn);
    CHECK(play.state.frame == clearEnds + 11);
}

TEST_CASE("Exact NES: soft drop points are added in BCD") {
    const auto [before, after] = GENERATE(table<Score, Score>({{0, 12}, {9, 21}, {195, 200}}));
    Play play(specOf("nes-exact"), "O");
    play.state.score = before;
    play.framesUntil(Event::Lock, {Button::Soft});
    CHECK(play.state.score == after);  // For 18 rows.
}

TEST_CASE("Exact NES: the seed is the register, and the pieces depend on timing") {
    const auto dealt = [](const std::string& wait) {
        Play play(specOf("nes-exact", {"drop.hard=lock"}), "", "", Seed{0xC22B});
        std::string pieces;
        for (int piece = 0; piece < 6; ++piece) {
            pieces += play.symbol();
            play.run(wait + "; 1 hard").framesUntil(Event::Spawn);
        }
        return pieces;
    };
    CHECK(dealt("1").starts_with("OO"));
    CHECK(dealt("2").starts_with("OO"));
    CHECK(dealt("1") != dealt("2"));
}

TEST_CASE("Exact TGM1: a piece's first frame is idle, and DAS takes 15 frames") {
    CHECK(Play(specOf("tgm1-exact"), "T").movesIn("18 left") == std::vector{2, 17, 18});
    CHECK(Play(specOf("tgm1-exact"), "T").run("1 cw; 3").pose().orientation == Orientation::Spawn);
}

TEST_CASE("Exact TGM1: DAS charges only from 25 to 3 frames before a piece") {
    const auto chargeAtSpawn = [](const std::string& script) {
        Play play(specOf("tgm1-exact", {"repeat.delay=99"}), "OO");
        play.framesUntil(Event::Lock, {Button::Soft});
        REQUIRE(play.run(script).state.events.has(Event::Spawn));
        return play.state.repeat.charge;
    };
    CHECK(chargeAtSpawn("30 left") == 23);
    CHECK(chargeAtSpawn("27 left; 3") == 23);
    CHECK(chargeAtSpawn("26 left; 4") == 0);
}

TEST_CASE("Exact TGM1: a direction stops soft drop") {
    Play play(specOf("tgm1-exact"), "O");
    const int top = play.bottom();
    CHECK(play.run("9 left soft").bottom() == top);
    CHECK(play.run("3 soft").bottom() == top - 3);
}

}  // namespace minolab::blocks::test
