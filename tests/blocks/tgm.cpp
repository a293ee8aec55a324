// tgm1 against the published tables.
#include <cmath>
#include <map>
#include <set>

#include "play.hpp"

namespace minolab::blocks::test {
namespace {

Spec tgmAt(int level) {
    return specOf("tgm1", {"level.start=" + std::to_string(level)});
}

}  // namespace

TEST_CASE("TGM: shapes and spawn") {
    const std::array<ShapeRow, 7> rows = {{
        {'I',
         {"..../####/..../....", "..#./..#./..#./..#.", "..../####/..../....",
          "..#./..#./..#./..#."},
         {3, 20}},
        {'O', {"##/##", "##/##", "##/##", "##/##"}, {4, 19}},
        {'T', {".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."}, {3, 20}},
        {'S', {".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#."}, {3, 20}},
        {'Z', {".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."}, {3, 20}},
        {'J', {".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."}, {3, 20}},
        {'L', {".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"}, {3, 20}},
    }};
    CHECK(specOf("tgm1").boardSize() == Size{10, 21});
    for (const ShapeRow& row : rows) {
        checkShapes(specOf("tgm1"), row);
    }
}

TEST_CASE("TGM: one preview, no hold or hard drop, and a ghost below level 100") {
    Play play(tgmAt(99), "TS");
    CHECK(play.movesIn("1 hard; 1 hold; 1 flip").empty());
    CHECK(play.symbol() == 'T');
    CHECK(previews(play.rules, play.state).size() == 1);
    CHECK(ghost(play.rules, play.state));
    play.clear(1);
    play.framesUntil(Event::Spawn);
    CHECK_FALSE(ghost(play.rules, play.state));
}

TEST_CASE("ARS: kicks go right, then left, and the I has none") {
    const std::vector<Point> kicks = offsetsOf("(0,0) (1,0) (-1,0)");
    for (const Orientation from : kOrientations) {
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise}) {
            checkKicks(specOf("tgm1"), 'I', from, turn, {{0, 0}});
            const bool upright = indexOf(from) % 2 == 1;
            for (const char piece : std::string(upright ? "SZJLT" : "SZ")) {
                checkKicks(specOf("tgm1"), piece, from, turn, kicks);
            }
        }
    }
}

TEST_CASE("ARS: a grounded I cannot stand up on a flat stack") {
    Play play(specOf("tgm1"), "I", "XXXXXXXXX.");
    CHECK(play.put({3, 2}).run("1 cw").state.events.has(Event::FailedTurn));
    CHECK(play.pose() == Pose{{3, 2}});
}

TEST_CASE("ARS: the first blocked cell, in reading order, decides the centre-column rule") {
    const auto turnsWith = [](const std::string& piece, const std::string& board) {
        return !Play(specOf("tgm1"), piece, board)
                    .put({3, 2})
                    .run("1 cw")
                    .state.events.has(Event::FailedTurn);
    };
    for (const char* piece : {"J", "L", "T"}) {
        CHECK_FALSE(turnsWith(piece, "....X...../........../.........."));
    }
    CHECK_FALSE(turnsWith("L", "........../........../....X....."));
    CHECK(turnsWith("L", "...X....../........../....X....."));
}

TEST_CASE("TGM: a held turn button turns the new piece, with no kick") {
    Play play(specOf("tgm1"), "IT");
    play.clear(0);
    SECTION("once") {
        play.run("29").framesUntil(Event::Spawn, {Button::Anticlockwise});
        CHECK(play.pose().orientation == Orientation::Left);
    }
    SECTION("but not if it would not fit") {
        play.state.board.set({4, 20}, Cell::grey());
        play.framesUntil(Event::Spawn, {Button::Clockwise});
        CHECK(play.pose() == Pose{{3, 20}});
        CHECK_FALSE(play.state.isOver());
    }
}

TEST_CASE("TGM: a frame turns, then shifts, then falls, from a piece's first frame") {
    Play play(specOf("tgm1"), "I");
    CHECK(play.put({-1, 10}, Orientation::Right).run("1 right cw").pose() ==
          Pose{{0, 10}, Orientation::Right});
    Play fast(tgmAt(500), "IO");
    fast.clear(0);
    fast.framesUntil(Event::Spawn);
    CHECK(fast.bottom() == 0);
}

TEST_CASE("TGM: gravity, by level") {
    const std::vector<std::pair<int, int>> speeds = {
        {0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
        {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
        {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
        {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
        {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120}};
    const Play start(specOf("tgm1"), "I");
    const auto rowsIn256Frames = [&](int level) {
        Play play = start;
        play.state.level = level;
        int rows = 0;
        for (int frame = 0; frame < 256; ++frame) {
            tick(play.rules, play.put({3, 22}).state, {});
            rows += 22 - play.pose().origin.y;
        }
        return rows;
    };
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const int last = i + 1 < speeds.size() ? speeds[i + 1].first - 1 : 998;
        CHECK(rowsIn256Frames(speeds[i].first) == speeds[i].second);
        CHECK(rowsIn256Frames(last) == speeds[i].second);
    }
}

TEST_CASE("TGM: delays") {
    Play play(tgmAt(500), "OO", "....XXXXXX");
    SECTION("30 to lock, which a shift does not restart, and 30 to the next piece") {
        CHECK(play.run("9; 1 right").framesUntil(Event::Lock) == 20);
        CHECK(play.framesUntil(Event::Spawn) == 30);
    }
    SECTION("a fall restarts the lock delay") {
        CHECK(play.run("9; 1 left; 1; 1 left").framesUntil(Event::Lock) == 29);
    }
    SECTION("71 after a clear") {
        play.clear(2);
        CHECK(play.framesUntil(Event::Spawn) == 71);
    }
    SECTION("auto-repeat starts after 14, goes every frame, and charges between pieces") {
        CHECK(play.movesIn("16 right") == std::vector{1, 15, 16});
        play.framesUntil(Event::Lock);
        play.framesUntil(Event::Spawn, {Button::Left});
        CHECK(play.left() == 3);
    }
    SECTION("soft drop is 1 G, and locks on contact") {
        CHECK(Play(tgmAt(0), "O").framesUntil(Event::Lock, {Button::Soft}) == 18);
    }
}

TEST_CASE("TGM: pieces raise the level, but only lines pass a stop or finish the game") {
    const auto [start, stop] =
        GENERATE(table<int, int>({{0, 3}, {97, 99}, {397, 399}, {997, 998}}));
    Play play(tgmAt(start));
    for (int piece = 0; piece < 4; ++piece) {
        play.clear(0);
    }
    CHECK(play.state.level == stop);
    play.clear(1);
    CHECK(play.state.level == (start == 0 ? 5 : stop + 1));
    CHECK(play.state.ending == (stop == 998 ? Ending::LastLevel : Ending::None));
}

TEST_CASE("TGM: the score's formula") {
    Play play(tgmAt(40));
    CHECK(play.clear(2) == Score{11} * 2 * 3);            // Level 40; the combo is 1 + 2.
    CHECK(play.clear(3) == Score{12} * 3 * 7);            // Level 43; 3 + 4.
    CHECK(play.clear(0) == 0);                            // Level 47.
    CHECK(play.clear(4, true) == Score{13} * 4 * 7 * 4);  // Level 48; 1 + 6, and bravo.

    Play soft(tgmAt(0), "O", "XXXX..XXXX");
    soft.framesUntil(Event::Lock, {Button::Soft});
    CHECK(soft.state.score == 1 + 18 + 1);
}

TEST_CASE("TGM: the history begins with I, J, L or T, and is rolled against four times") {
    const Rules rules = *compile(specOf("tgm1")).orThrow();
    std::map<char, int> firsts;
    int earlyZ = 0;
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        const State state = begin(rules, {}, Seed{seed});
        ++firsts[symbolOf(state.piece->id)];
        earlyZ += state.dealer.coming()[0] == pieceId('Z') ? 1 : 0;
    }
    CHECK(firsts.size() == 4);
    for (const char piece : std::string("IJLT")) {
        CHECK(firsts[piece] == Approx(1000).margin(100));
    }
    CHECK(earlyZ < 35);  // (2/7)^3 / 7 of them, since the history starts as ZZZZ.

    const std::string pieces = Play(specOf("tgm1")).deal(100'000);
    double expected = 0;
    int repeats = 0;
    for (std::size_t i = 4; i < pieces.size(); ++i) {
        const std::set<char> recent(&pieces[i - 4], &pieces[i]);
        expected += std::pow(static_cast<double>(recent.size()) / 7, 4);
        repeats += static_cast<int>(recent.count(pieces[i]));
    }
    CHECK(repeats == Approx(expected).epsilon(0.04));
}

}  // namespace minolab::blocks::test
