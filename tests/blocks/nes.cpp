// nes-ntsc against the published tables.
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

using Frames = std::vector<int>;

/// With the first piece's hang out of the way.
Spec nesAt(int level) {
    return specOf("nes-ntsc",
                  {"gravity.first_piece_delay=0", "level.start=" + std::to_string(level)});
}

}  // namespace

TEST_CASE("NES: shapes and spawn") {
    const std::array<ShapeRow, 7> rows = {{
        {'I',
         {"..../..../####/....", "..#./..#./..#./..#.", "..../..../####/....",
          "..#./..#./..#./..#."},
         {3, 21}},
        {'O', {"##/##", "##/##", "##/##", "##/##"}, {4, 19}},
        {'T', {".../###/.#.", ".#./##./.#.", ".#./###/...", ".#./.##/.#."}, {4, 20}},
        {'S', {".../.##/##.", ".#./.##/..#", ".../.##/##.", ".#./.##/..#"}, {4, 20}},
        {'Z', {".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."}, {4, 20}},
        {'J', {".../###/..#", ".#./.#./##.", "#../###/...", ".##/.#./.#."}, {4, 20}},
        {'L', {".../###/#..", "##./.#./.#.", "..#/###/...", ".#./.#./.##"}, {4, 20}},
    }};
    for (const ShapeRow& row : rows) {
        checkShapes(specOf("nes-ntsc"), row);
        checkKicks(specOf("nes-ntsc"), row.piece, Orientation::Spawn, Turn::Clockwise, {{0, 0}});
        const Play play(specOf("nes-ntsc"), std::string(1, row.piece));
        CHECK(play.pose().origin + play.state.piece->body.pivot.cell() == Point{5, 19});
    }
}

TEST_CASE("NES: one preview, and no hold, hard drop or ghost") {
    Play play(specOf("nes-ntsc"), "TS");
    CHECK(play.movesIn("1 hard; 1 hold; 1 flip").empty());
    CHECK(play.symbol() == 'T');
    CHECK(previews(play.rules, play.state).size() == 1);
    CHECK_FALSE(ghost(play.rules, play.state));
    CHECK(Game::frameRate(play.rules) == 60.0988);
}

TEST_CASE("NES: a frame shifts, then turns") {
    Play play(nesAt(0), "T");
    CHECK(play.put({-1, 10}, Orientation::Left).run("1 right cw").pose() == Pose{{0, 10}});
}

TEST_CASE("NES: frames a row, by level") {
    const std::array<int, 31> frames = {48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4,
                                        3,  3,  3,  2,  2,  2,  2,  2,  2, 2, 2, 2, 2, 1, 1};
    for (int level = 0; level < static_cast<int>(frames.size()); ++level) {
        const int each = frames.at(level);
        Play play(nesAt(level), "O");
        CHECK(play.movesIn(std::to_string(2 * each)) == Frames{each, 2 * each});
        // Sixteen more rows, and then the step that fails.
        CHECK(play.framesUntil(Event::Lock) == 17 * each);
    }
}

TEST_CASE("NES: the first piece hangs for 96 frames, or until down is pressed") {
    const Spec spec = specOf("nes-ntsc", {"level.start=29"});
    CHECK(Play(spec, "O").movesIn("98") == Frames{97, 98});
    CHECK(Play(spec, "O").movesIn("9; 1 soft; 1") == Frames{10, 11});
}

TEST_CASE("NES: auto-repeat") {
    Play play(specOf("nes-ntsc"), "OO");
    SECTION("shifts at once, after 16 frames, and then every 6") {
        CHECK(play.movesIn("30 left") == Frames{1, 17, 23, 29});
    }
    SECTION("is filled by a blocked tap") {
        play.setBoard("...X....../" + rowsOf("..........", 18)).run("1 left").setBoard("");
        CHECK(play.movesIn("7 left") == Frames{1, 7});
    }
    SECTION("keeps its charge between pieces, even for the other direction") {
        play.put({0, 1}).run("1 left; 1; 3 soft");
        REQUIRE(play.state.piecesLocked == 1);
        play.framesUntil(Event::Spawn, {Button::Right});
        CHECK(play.left() == 5);
    }
    SECTION("does not charge between pieces") {
        play.put({0, 1}).run("3 soft").framesUntil(Event::Spawn, {Button::Right});
        CHECK(play.movesIn("15 right") == Frames{15});
    }
    SECTION("stops while down is held") {
        CHECK(play.movesIn("30 left soft").empty());
    }
    SECTION("goes right when both are held, and starts again at either press") {
        CHECK(play.movesIn("5 right; 17 left right") == Frames{1, 6, 22});
        CHECK(play.left() == 7);
        CHECK(play.movesIn("6 left") == Frames{6});
    }
}

TEST_CASE("NES: soft drop") {
    Play play(nesAt(0), "OO");
    SECTION("steps two frames after the press, then every two, and restarts gravity") {
        CHECK(play.movesIn("7 soft; 48") == Frames{3, 5, 7, 55});
    }
    SECTION("needs a new press, of down alone, for each piece") {
        play.framesUntil(Event::Spawn, {Button::Soft});
        CHECK(play.movesIn("20 soft").empty());
        CHECK(play.movesIn("1; 1 soft left; 10 soft").empty());
        CHECK(play.movesIn("1; 3 soft") == Frames{4});
    }
    SECTION("pays a point a row for the press that ends in the lock") {
        play.run("11 soft; 1");
        CHECK(play.bottom() == 13);
        CHECK(play.state.score == 0);
        play.framesUntil(Event::Lock, {Button::Soft});
        CHECK(play.state.score == 13);
    }
}

TEST_CASE("NES: the entry delay follows the pivot's row") {
    const std::array<int, 20> frames = {10, 10, 12, 12, 12, 12, 14, 14, 14, 14,
                                        16, 16, 16, 16, 18, 18, 18, 18, 18, 18};
    for (int row = 0; row < static_cast<int>(frames.size()); ++row) {
        Play play(nesAt(0), "I", rowsOf("X.........", row));
        play.put({0, row + 2}).framesUntil(Event::Lock);
        CHECK(play.framesUntil(Event::Spawn) == frames.at(row));
    }
}

TEST_CASE("NES: a clear adds 17 to 20 frames, by the frame counter") {
    Frames added;
    for (int wait = 0; wait < 4; ++wait) {
        Play play(nesAt(0));
        play.run(std::to_string(wait)).clear(1);
        added.push_back(play.framesUntil(Event::Spawn) - 10);
    }
    CHECK(added == Frames{19, 18, 17, 20});
}

TEST_CASE("NES: clears pay by the level after them, up to 999999") {
    const auto [lines, points] =
        GENERATE(table<int, Score>({{1, 40}, {2, 100}, {3, 300}, {4, 1200}}));
    CHECK(Play(nesAt(5)).clear(lines) == 6 * points);
    Play play(nesAt(0));
    for (const int cleared : {3, 3, 3}) {
        play.clear(cleared);
    }
    CHECK(play.clear(lines) == 2 * points);
    play.state.score = 999'990;
    play.clear(lines);
    CHECK(play.state.score == 999'999);
}

TEST_CASE("NES: the first level-up, and then one every ten lines") {
    const std::array<int, 20> first = {10,  20,  30,  40,  50,  60,  70,  80,  90,  100,
                                       100, 100, 100, 100, 100, 100, 110, 120, 130, 140};
    for (int start = 0; start < static_cast<int>(first.size()); ++start) {
        Play play(nesAt(start));
        for (const int up : {0, 1}) {
            while (play.state.level == start + up) {
                play.clear(1);
            }
            CHECK(play.state.lines == first.at(start) + 10 * up);
        }
    }
}

TEST_CASE("NES: a head start brings the transition nearer, and counts no lines") {
    Play play(specOf("nes-ntsc", {"level.start=18", "level.head_start=128"}));
    play.clear(1);
    CHECK(play.state.level == 18);
    play.clear(1);
    CHECK(play.state.level == 19);
    CHECK(play.state.lines == 2);
}

TEST_CASE("NES: a piece repeats one time in 28") {
    const std::string pieces = Play(specOf("nes-ntsc")).deal(112'000);
    int repeats = 0;
    int zAfterT = 0;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        repeats += pieces[i] == pieces[i - 1] ? 1 : 0;
        zAfterT += pieces[i - 1] == 'T' && pieces[i] == 'Z' ? 1 : 0;
    }
    CHECK(repeats == Approx(112'000 / 28.0).epsilon(0.05));
    CHECK(zAfterT == Approx(112'000 / 7.0 * 9 / 56).epsilon(0.06));
}

TEST_CASE("NES: the game ends at a lock over the stack, not at the spawn") {
    Play play(nesAt(0), "O", rowsOf("....XX....", 20));
    CHECK(play.framesUntil(Event::GameOver) == 48);
    CHECK(play.state.ending == Ending::OverlappingLock);
}

}  // namespace minolab::blocks::test
