// srs-modern and srs-plus against the published tables.
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

constexpr Orientation kUp = Orientation::Spawn;
constexpr Orientation kRight = Orientation::Right;
constexpr Orientation kOver = Orientation::Reverse;
constexpr Orientation kLeft = Orientation::Left;

struct KickRow {
    Orientation from;
    Turn turn;
    std::string others;
    std::string bar;
    std::string barPlus;
};

std::vector<KickRow> quarterTurnRows() {
    constexpr Turn kCw = Turn::Clockwise;
    constexpr Turn kCcw = Turn::Anticlockwise;
    return {
        {kUp, kCw, "(-1,0) (-1,1) (0,-2) (-1,-2)", "(-2,0) (1,0) (-2,-1) (1,2)",
         "(1,0) (-2,0) (-2,-1) (1,2)"},
        {kRight, kCcw, "(1,0) (1,-1) (0,2) (1,2)", "(2,0) (-1,0) (2,1) (-1,-2)",
         "(-1,0) (2,0) (-1,-2) (2,1)"},
        {kRight, kCw, "(1,0) (1,-1) (0,2) (1,2)", "(-1,0) (2,0) (-1,2) (2,-1)",
         "(-1,0) (2,0) (-1,2) (2,-1)"},
        {kOver, kCcw, "(-1,0) (-1,1) (0,-2) (-1,-2)", "(1,0) (-2,0) (1,-2) (-2,1)",
         "(-2,0) (1,0) (-2,1) (1,-2)"},
        {kOver, kCw, "(1,0) (1,1) (0,-2) (1,-2)", "(2,0) (-1,0) (2,1) (-1,-2)",
         "(2,0) (-1,0) (2,1) (-1,-2)"},
        {kLeft, kCcw, "(-1,0) (-1,-1) (0,2) (-1,2)", "(-2,0) (1,0) (-2,-1) (1,2)",
         "(1,0) (-2,0) (1,2) (-2,-1)"},
        {kLeft, kCw, "(-1,0) (-1,-1) (0,2) (-1,2)", "(1,0) (-2,0) (1,-2) (-2,1)",
         "(1,0) (-2,0) (1,-2) (-2,1)"},
        {kUp, kCcw, "(1,0) (1,1) (0,-2) (1,-2)", "(-1,0) (2,0) (-1,2) (2,-1)",
         "(-1,0) (2,0) (2,-1) (-1,2)"},
    };
}

void checkKickRow(const Spec& spec, const KickRow& row, const std::string& bar) {
    for (const char piece : std::string("JLSTZ")) {
        checkKicks(spec, piece, row.from, row.turn, offsetsOf("(0,0) " + row.others));
    }
    checkKicks(spec, 'I', row.from, row.turn, offsetsOf("(0,0) " + bar));
}

/// Turns a T at `origin`, hard-drops it, and returns the points.
Score spinT(Play& play, const std::string& board, Pose from, const std::string& turn) {
    play.setBoard(board);
    apply(play.rules, play.state, SetPiece{pieceId('T'), from});
    const Score before = play.state.score;
    return play.run("1; 1 " + turn + "; 1 hard").state.score - before;
}

Score spinDouble(Play& play) {
    return spinT(play, "XXXX....../XXX...XXXX/XXXX.XXXXX", {{3, 2}, kRight}, "cw");
}

}  // namespace

TEST_CASE("SRS: shapes and spawn") {
    const std::array<ShapeRow, 7> rows = {{
        {'I',
         {"..../####/..../....", "..#./..#./..#./..#.", "..../..../####/....",
          ".#../.#../.#../.#.."},
         {3, 21}},
        {'O', {"##/##", "##/##", "##/##", "##/##"}, {4, 21}},
        {'T', {".#./###/...", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."}, {3, 21}},
        {'S', {".##/##./...", ".#./.##/..#", ".../.##/##.", "#../##./.#."}, {3, 21}},
        {'Z', {"##./.##/...", "..#/.##/.#.", ".../##./.##", ".#./##./#.."}, {3, 21}},
        {'J', {"#../###/...", ".##/.#./.#.", ".../###/..#", ".#./.#./##."}, {3, 21}},
        {'L', {"..#/###/...", ".#./.#./.##", ".../###/#..", "##./.#./.#."}, {3, 21}},
    }};
    const Spec spec = specOf(GENERATE("srs-modern", "srs-plus"));
    CHECK(spec.boardSize() == Size{10, 40});
    for (const ShapeRow& row : rows) {
        checkShapes(spec, row);
    }
}

TEST_CASE("SRS and SRS+: every kick of every quarter turn lands where the table says") {
    for (const KickRow& row : quarterTurnRows()) {
        checkKickRow(specOf("srs-modern"), row, row.bar);
        checkKickRow(specOf("srs-plus"), row, row.barPlus);
        checkKicks(specOf("srs-modern"), 'O', row.from, row.turn, {{0, 0}});
    }
}

TEST_CASE("Half turns: SRS+ kicks them, and plain SRS has none") {
    const std::vector<KickRow> rows = {
        {kUp, Turn::Half, "(0,1) (1,1) (-1,1) (1,0) (-1,0)", "(0,1)"},
        {kOver, Turn::Half, "(0,-1) (-1,-1) (1,-1) (-1,0) (1,0)", "(0,-1)"},
        {kRight, Turn::Half, "(1,0) (1,2) (1,1) (0,2) (0,1)", "(1,0)"},
        {kLeft, Turn::Half, "(-1,0) (-1,2) (-1,1) (0,2) (0,1)", "(-1,0)"},
    };
    for (const KickRow& row : rows) {
        checkKickRow(specOf("srs-plus"), row, row.bar);
    }
    CHECK(Play(specOf("srs-modern"), "T").tap("flip").pose().orientation == kUp);
}

TEST_CASE("SRS: spins, minis and their points") {
    struct Row {
        std::string board;
        Pose from;
        std::string turn;
        Spin spin;
        int lines;
        Score points;
    };
    const std::vector<Row> rows = {
        {"XXX......./XXX...XXXX/XXXX.XXXXX", {{3, 2}, kRight}, "cw", Spin::None, 2, 300},
        {"XXXX....../.XX...XXXX/.XXX.XXXXX", {{3, 2}, kRight}, "cw", Spin::Full, 0, 400},
        {"XXXX....../.XX...XXXX/XXXX.XXXXX", {{3, 2}, kRight}, "cw", Spin::Full, 1, 800},
        {"XXXX....../XXX...XXXX/XXXX.XXXXX", {{3, 2}, kRight}, "cw", Spin::Full, 2, 1200},
        {"XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX",
         {{1, 4}, kUp},
         "cw",
         Spin::Full,
         3,
         1600},
        // The wall counts as two corners.
        {".XXXXXXXX.", {{0, 2}, kUp}, "cw", Spin::Mini, 0, 100},
        {".XXXXXXXXX", {{0, 2}, kUp}, "cw", Spin::Mini, 1, 200},
        {"X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX", {{0, 2}, kUp}, "cw", Spin::Mini, 2, 400},
        // A front corner is open, but the fifth test got it there.
        {"XX......../X........./X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX",
         {{1, 4}, kUp},
         "cw",
         Spin::Full,
         2,
         1200},
    };
    for (const Row& row : rows) {
        INFO(row.board);
        Play play(specOf("srs-modern", {"level.start=3"}));
        CHECK(spinT(play, row.board, row.from, row.turn) == 3 * row.points);
        CHECK(play.state.events.spin == row.spin);
        CHECK(play.state.events.lines == row.lines);
    }
}

TEST_CASE("SRS: a fall after the turn spoils a spin") {
    Play play(specOf("srs-modern"), "T", ".XXXXXXXXX");
    play.put({0, 9}).run("1 cw; 1 left; 1 hard");
    CHECK(play.state.events.lines == 1);
    CHECK(play.state.events.spin == Spin::None);
}

TEST_CASE("SRS: plain clears pay by the level before the clear") {
    const auto [lines, points] =
        GENERATE(table<int, Score>({{1, 100}, {2, 300}, {3, 500}, {4, 800}}));
    Play play(specOf("srs-modern", {"level.start=2"}));
    CHECK(play.clear(lines) == 2 * points);

    Play levelling(specOf("srs-modern"));
    for (const int cleared : {3, 0, 3, 0, 3, 0}) {
        levelling.clear(cleared);
    }
    CHECK(levelling.state.level == 1);
    CHECK(levelling.clear(lines) == points);
    CHECK(levelling.state.level == 2);
}

TEST_CASE("SRS: a perfect clear adds its bonus") {
    const auto perfect = [](const std::string& queue, const std::string& board,
                            const std::string& script) {
        return Play(specOf("srs-modern", {"score.hard_drop=0"}), queue, board)
            .run(script)
            .state.score;
    };
    CHECK(perfect("I", "XXX....XXX", "1 hard") == 100 + 800);
    CHECK(perfect("O", rowsOf("XXXX..XXXX", 2), "1 hard") == 300 + 1200);
    CHECK(perfect("J", "XXXX..XXXX/XXXX.XXXXX/XXXX.XXXXX", "1 cw; 1 hard") == 500 + 1800);
    CHECK(perfect("I", rowsOf("XXXXX.XXXX", 4), "1 cw; 1 hard") == 800 + 2000);
}

TEST_CASE("SRS: only a plain clear of one to three lines breaks back-to-back") {
    Play play(specOf("srs-modern", {"level.advance=never", "score.combo=0"}));
    CHECK(play.clear(4) == 800);
    CHECK(play.clear(0) == 0);
    CHECK(spinDouble(play) == 1800);
    CHECK(spinT(play, ".XXXXXXXXX", {{0, 2}, kUp}, "cw") == 300);
    CHECK(play.clear(4) == 1200);
    CHECK(play.clear(3) == 500);
    CHECK(spinT(play, "XXXX....../.XX...XXXX/.XXX.XXXXX", {{3, 2}, kRight}, "cw") == 400);
    CHECK(play.clear(4) == 800);
}

TEST_CASE("SRS: a triple after a T-spin is a plain triple") {
    Play play(specOf("srs-modern", {"score.combo=0"}));
    CHECK(spinDouble(play) == 1200);
    CHECK(play.clear(3) == 500);
    CHECK(play.state.events.spin == Spin::None);
}

TEST_CASE("SRS: combos and drops, with their arithmetic") {
    Play play(specOf("srs-modern", {"level.start=2"}), "IIIIIOO");
    CHECK(play.clear(1) == 200);
    CHECK(play.clear(1) == 200 + 100);
    CHECK(play.clear(1) == 200 + 200);
    CHECK(play.clear(0) == 0);
    CHECK(play.clear(1) == 200);

    Play drops(specOf("srs-modern", {"level.start=2"}), "O", rowsOf("XXXX..XXXX", 1));
    drops.run("12 soft");
    CHECK(drops.bottom() == 15);
    CHECK(drops.state.score == 5);
    const std::string trace = drops.explain({Button::Hard});
    CHECK_THAT(trace, contains("Hard drop: 15 rows × 2 = 30"));
    CHECK_THAT(trace, contains("1 line: 100 × level 2 = 200"));
}

TEST_CASE("SRS: seconds a row, by level") {
    const auto [level, seconds] = GENERATE(table<int, double>({{1, 1.0},
                                                               {2, 0.793},
                                                               {3, 0.6178},
                                                               {4, 0.47273},
                                                               {5, 0.3552},
                                                               {6, 0.262},
                                                               {8, 0.13473},
                                                               {10, 0.06415},
                                                               {12, 0.02822},
                                                               {14, 0.01144},
                                                               {15, 0.00706},
                                                               {18, 0.00146}}));
    Play play(specOf("srs-modern", {"level.start=" + std::to_string(level)}), "O");
    constexpr int kFrames = 6000;
    int rows = 0;
    for (int frame = 0; frame < kFrames; ++frame) {
        tick(play.rules, play.put({4, 30}).state, {});
        rows += 30 - play.pose().origin.y;
    }
    CHECK(rows == Approx(kFrames / 60.0 / seconds).margin(1).epsilon(0.000005 / seconds));
}

TEST_CASE("SRS: level 19 is 20 G, and the piece locks in its 30th frame on the ground") {
    Play play(specOf("srs-modern", {"level.start=19"}), "O");
    CHECK(play.run("1").bottom() == 0);
    CHECK(1 + play.framesUntil(Event::Lock) == 30);
}

TEST_CASE("SRS: a move restarts the lock delay, until the 15th locks the piece") {
    Play play(specOf("srs-modern"), "O");
    play.put({4, 1}).run("20");
    Play once = play;
    CHECK(1 + once.run("1 left").framesUntil(Event::Lock) == 30);
    for (int pair = 0; pair < 7; ++pair) {
        play.run("1 left; 20; 1 cw; 20");
        play.state.piece->pose.origin.x = 4;
    }
    CHECK(play.state.piecesLocked == 0);
    CHECK(play.run("1 right").state.events.has(Event::Lock));
}

TEST_CASE("SRS: a new lowest row gives all the restarts back") {
    Play play(specOf("srs-modern", {"level.start=19"}), "O", "....XXXXXX");
    play.run("2");
    for (int turn = 0; turn < 12; ++turn) {
        play.tap("cw");
    }
    CHECK(play.tap("left").tap("left").bottom() == 0);
    for (int turn = 0; turn < 14; ++turn) {
        play.tap("cw");
    }
    CHECK(play.state.piecesLocked == 0);
    CHECK(play.tap("cw").state.piecesLocked == 1);
}

TEST_CASE("SRS: hold swaps once a piece, and the piece starts afresh") {
    Play play(specOf("srs-modern"), "TSZ");
    CHECK(play.tap("cw").tap("left").tap("hold").symbol() == 'S');
    CHECK(play.tap("hold").symbol() == 'S');
    CHECK(play.tap("hard").symbol() == 'Z');
    CHECK(play.tap("hold").cells() == cellsOf(".#./###/...", {3, 21}));
    CHECK(play.state.held == pieceId('Z'));
}

TEST_CASE("SRS: every seven pieces are one of each") {
    Play play(specOf("srs-modern"));
    play.deal(6);
    for (int bag = 0; bag < 50; ++bag) {
        std::string pieces = play.deal(7);
        std::ranges::sort(pieces);
        CHECK(pieces == "IJLOSTZ");
    }
}

TEST_CASE("SRS: lock out takes the whole piece, and is judged before rows clear") {
    CHECK_FALSE(Play(specOf("srs-modern"), "O", rowsOf("XX........", 19))
                    .put({0, 20})
                    .tap("hard")
                    .state.isOver());
    Play play(specOf("srs-modern"), "I", "XXX....XXX/" + rowsOf("...X......", 20));
    CHECK(play.tap("hard").state.ending == Ending::LockedAbove);
    CHECK(play.state.lines == 0);
}

}  // namespace minolab::blocks::test
