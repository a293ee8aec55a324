#include "blocks/piece_design.hpp"

#include <set>

#include "blocks/polyominoes.hpp"
#include "blocks/turn_trial.hpp"
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("There are 1, 1, 2, 7, 18 and 60 one-sided polyominoes") {
    std::vector<std::size_t> counts;
    for (int cells = 1; cells <= 6; ++cells) {
        counts.push_back(polyominoes(cells).size());
        for (const Drawing& drawing : polyominoes(cells)) {
            CHECK(std::ssize(drawing.cells()) == cells);
            CHECK(isConnected(drawing));
        }
    }
    CHECK(counts == std::vector<std::size_t>{1, 1, 2, 7, 18, 60});
    CHECK_FALSE(isConnected(parseDrawing("#./.#").value()));
}

TEST_CASE("Generated tetrominoes are drawn as in SRS") {
    std::set<std::string> generated;
    std::set<std::string> srs;
    for (const Drawing& drawing : polyominoes(4)) {
        generated.insert(toText(drawing));
    }
    for (const PieceSpec& piece : specOf("srs-modern").pieces) {
        srs.insert(toText(piece.drawings[0]));
    }
    CHECK(generated == srs);
}

TEST_CASE("Generating adds only new shapes, while there is room") {
    const Spec classic = specOf("canvas-classic");
    CHECK(withPolyominoes(classic, 4) == classic);
    CHECK(withPolyominoes(classic, 3).pieces.size() == 9);
    const Spec full = withPolyominoes(classic, 6);
    CHECK(full.pieces.size() == kMaxPieces);
    CHECK(compile(full).diagnostics.empty());
    CHECK_FALSE(duplicated(full, full.pieces[0]));
}

TEST_CASE("The pentomino preset has all 18, and each turns in any corner of an empty board") {
    const Spec spec = specOf("pentomino");
    CHECK(spec.pieces.size() == 18);
    CHECK(missingPolyominoes(spec, 5).empty());
    for (const PieceSpec& piece : spec.pieces) {
        Play play(spec, std::string(1, symbolOf(piece.id)));
        for (const Orientation from : kOrientations) {
            for (const Turn turn : kTurns) {
                for (const int x : {-10, 100}) {
                    State state = play.put({x, -10}, from).state;
                    tick(play.rules, state, {buttonFor(turn)});
                    CHECK(state.piece->pose.orientation == turned(from, turn));
                }
            }
        }
    }
}

TEST_CASE("A mirrored piece turns as the mirror image of the original") {
    const Spec spec = specOf(GENERATE("srs-modern", "tgm1", "nes-ntsc", "pentomino"));
    for (PieceSpec piece : spec.pieces) {
        if (piece.name == "T") {
            piece.drawings[0] =
                parseDrawing(piece.turning == Turning::Drawn ? "#../###/..." : "#.../####").value();
        }
        const int width = piece.drawings[0].box.width;
        for (const Orientation orientation : kOrientations) {
            std::vector<Point> cells = shapesOf(piece)[indexOf(orientation)].cells();
            for (Point& cell : cells) {
                cell.x = width - 1 - cell.x;
            }
            CHECK(shapesOf(mirrored(piece))[indexOf(mirrored(orientation))] == Shape::of(cells));
        }
    }
}

TEST_CASE("A duplicate has its own symbol and colour, and is dealt") {
    Spec spec = specOf("srs-modern");
    const PieceSpec copy = duplicated(spec, spec.pieces[2]).value();
    CHECK(std::ranges::count(spec.pieces, copy.colour, &PieceSpec::colour) == 0);
    spec.pieces.push_back(copy);
    CHECK(Play(spec, copy.name).tap("cw").cells() == Play(spec, "T").tap("cw").cells());
}

TEST_CASE("Drawing each orientation starts from the turned shapes") {
    const Spec spec = specOf(GENERATE("srs-modern", "canvas-classic"));
    for (const PieceSpec& piece : spec.pieces) {
        CHECK(shapesOf(withTurning(piece, Turning::Drawn)) == shapesOf(piece));
    }
    const PieceSpec swinging{.drawings = {parseDrawing("#####").value()}, .pivot = Pivot{}};
    for (const Drawing& drawing : withTurning(swinging, Turning::Drawn).drawings) {
        CHECK(drawing.cells().size() == 5);
    }
}

TEST_CASE("A cell drawn outside the box makes it grow") {
    const PieceSpec t = specOf("srs-modern").pieces[2];
    CHECK(toText(withCell(t, Orientation::Spawn, {3, -1}, true).drawings[0]) ==
          ".#../####/..../....");
    CHECK(withCell(t, Orientation::Spawn, {5, -5}, false) == t);
}

TEST_CASE("The start and the randomizer follow a changed symbol") {
    Spec spec = specOf("undertow", {"deal.never_first=PH"});
    Start start{Play(spec, "", "PP....").state.board, "Pair,PHP", pieceId('P')};
    changeSymbol(spec, start, pieceId('P'), pieceId('Q'));
    CHECK(spec.settings.deal.neverFirst == "QH");
    CHECK(start == Start{Play(spec, "", "QQ....").state.board, "Pair,QHQ", pieceId('Q')});
}

TEST_CASE("A trial of a turn says what became of each test, and why it fails") {
    const Play wall = Play(specOf("srs-modern"), "T").put({-1, 5}, Orientation::Right);
    const TurnTrial kicked = trialOfTurn(wall.rules, wall.state, Turn::Anticlockwise);
    CHECK(kicked.tests.at(0).hits.at(0).obstacle == Obstacle::LeftWall);
    CHECK(kicked.taken() == &kicked.tests.at(1));
    CHECK(kicked.tests.at(2).result == TestResult::NotReached);

    const Play ars = Play(specOf("tgm1"), "T", "....X...../........../..........").put({3, 2});
    const TurnTrial refused = trialOfTurn(ars.rules, ars.state, Turn::Clockwise);
    CHECK_THAT(refused.verdict, contains("centre column"));
    CHECK(refused.tests.at(1).result == TestResult::NotReached);
}

TEST_CASE("Weights, copies in a bag and fixed sequences deal as they say") {
    const std::string weighted =
        Play(specOf("canvas-classic", {"pieces.I.weight=4", "pieces.O.weight=0"})).deal(9000);
    CHECK(std::ranges::count(weighted, 'I') == Approx(4000).margin(200));
    CHECK(std::ranges::count(weighted, 'O') == 0);
    Play bags(specOf("srs-modern", {"deal.bag_copies=2", "pieces.I.weight=3"}));
    CHECK(std::ranges::count(bags.deal(17) + bags.symbol(), 'I') == 6);
    CHECK(Play(specOf("srs-modern", {"deal.method=sequence", "deal.sequence=T, S, I"})).deal(5) ==
          "SITSI");
    CHECK(Play(specOf("srs-modern", {"deal.method=sequence", "deal.sequence=??????"})).deal(7) ==
          "OTSZJLI");
}

TEST_CASE("undertow: the floor rises every four seconds, by a row with one gap") {
    Play play(specOf("undertow"));
    CHECK(play.framesUntil(Event::Garbage) == 240);
    CHECK(std::ranges::count(toRows(play.state.board).at(0), 'X') == 5);
}

TEST_CASE("lockpick: nothing falls, and a piece twisted in tight pays as a spin") {
    Play play(specOf("lockpick"), "S", "XXXX..XX/XXX..XXX");
    CHECK(play.movesIn("600").empty());
    play.put({3, 3}, Orientation::Right).run("1 cw; 1 hard");
    CHECK(play.state.events.spin == Spin::Full);
    CHECK(play.state.score == 800 + 1000);
}

}  // namespace minolab::blocks::test
