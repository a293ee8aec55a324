// The four presets that copy browser tutorials.
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("canvas-classic: pieces spawn in the top rows, and turn about their top-left corner") {
    const Spec spec = specOf("canvas-classic");
    CHECK(Play(spec, "I").cells() == cellsOf("####", {3, 19}));
    CHECK(Play(spec, "O").cells() == cellsOf("##/##", {4, 19}));
    CHECK(Play(spec, "J").cells() == cellsOf("###/..#", {4, 19}));
    CHECK(Play(spec, "J").tap("cw").cells() == cellsOf(".#/.#/##", {4, 19}));
    CHECK(Play(spec, "J").tap("ccw").tap("hold").cells() == cellsOf("###/..#", {4, 19}));
    CHECK(Play(spec, "I").put({9, 10}, Orientation::Right).tap("cw").cells() ==
          cellsOf("#/#/#/#", {9, 10}));
}

TEST_CASE("canvas-classic: the timer must exceed its interval, and only soft drop restarts it") {
    const Spec spec = specOf("canvas-classic");
    CHECK(Play(spec, "O").movesIn("122") == std::vector{61, 122});
    CHECK(Play(specOf("canvas-classic", {"level.start=2"}), "O").movesIn("110") ==
          std::vector{55, 110});
    CHECK(Play(spec, "O").movesIn("29; 1 soft; 60") == std::vector{30, 90});
    CHECK(Play(spec, "OO").run("29; 1 hard").movesIn("31") == std::vector{31});
    CHECK(Play(spec, "O").put({4, 1}).run("200 soft").state.piecesLocked == 0);
}

TEST_CASE("canvas-classic: ten points a line at any level, and a level every ten lines") {
    Play play(specOf("canvas-classic"));
    CHECK(play.clear(4) + play.clear(3) + play.clear(2) == 90);
    CHECK(play.state.level == 1);
    CHECK(play.clear(1) == 10);
    CHECK(play.state.level == 2);
    CHECK(play.clear(2) == 20);
}

TEST_CASE("canvas-classic: a piece may spawn over the stack, and the top row ends the game") {
    Play play(specOf("canvas-classic"), "OO", rowsOf("....X.....", 19));
    CHECK_FALSE(play.tap("right").tap("hard").state.isOver());
    CHECK(play.tap("hard").state.ending == Ending::TopRow);
}

TEST_CASE("slide-lock: the timer runs free, and a hard drop leaves time to slide") {
    Play play(specOf("slide-lock"), "IO");
    CHECK(play.cells() == cellsOf(".#../.#../.#../.#..", {4, 19}));
    CHECK(previews(play.rules, play.state).empty());
    CHECK(play.movesIn("29; 1 soft; 30") == std::vector{30, 60});
    CHECK(play.tap("hard").tap("left").cells() == cellsOf("#/#/#/#", {4, 3}));
    play.framesUntil(Event::Lock);
    CHECK(play.state.frame == 120);
}

TEST_CASE("slide-lock: its scores, and its end when a new piece cannot fall") {
    Play play(specOf("slide-lock"));
    const std::vector<Score> paid{play.clear(1), play.clear(2), play.clear(3), play.clear(4)};
    CHECK(paid == std::vector<Score>{100, 230, 360, 490});
    CHECK(play.state.level == 1);
    Play high(specOf("slide-lock"), "OO", rowsOf("....X.....", 16));
    CHECK(high.framesUntil(Event::GameOver) == 180);
    CHECK(high.state.ending == Ending::CannotFall);
}

TEST_CASE("wide-arena: soft drop locks, and the next T appears in that column") {
    Play play(specOf("wide-arena"), "", "XXX.XXXXXXXX");
    CHECK(play.cells() == cellsOf("###/.#.", {5, 19}));
    CHECK(play.movesIn("1 cw; 1 hard").empty());
    play.tap("left").tap("left").tap("left").framesUntil(Event::Lock, {Button::Soft});
    CHECK(play.left() == 2);
    CHECK(toRows(play.state.board) == Texts{"..TTT.......", "XXXTXXXXXXXX"});
    CHECK(play.run("5000 soft").state.score == 0);
    CHECK_FALSE(play.state.isOver());
}

TEST_CASE("rainbow-drop: fixed columns, and a timer that soft drop does not restart") {
    const Spec spec = specOf("rainbow-drop");
    CHECK(Play(spec, "T").left() == 3);
    CHECK(Play(spec, "S").left() == 2);
    CHECK(Play(spec, "O").movesIn("29; 1 soft; 90") == std::vector{30, 60, 120});
}

}  // namespace minolab::blocks::test
