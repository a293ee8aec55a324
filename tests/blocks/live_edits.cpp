// What an edit does to the game under way.
#include "blocks/piece_design.hpp"
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

PieceSpec& pieceIn(Spec& spec, char symbol) {
    return *std::ranges::find(spec.pieces, pieceId(symbol), &PieceSpec::id);
}

}  // namespace

TEST_CASE("Timing, scores, kicks and colours act from the next frame") {
    Spec spec = specOf("canvas-classic");
    Play play(spec, "TI");
    play.tap("hard").run("40");

    spec.settings.gravity.intervalMs = 50;
    spec.settings.score.lines = {7};
    pieceIn(spec, 'T').colour = kGrey;
    spec.kickTables = {{"any", nearbyKicks(3)}};
    pieceIn(spec, 'I').kicks = "any";
    play.edit(spec);

    CHECK(play.movesIn("5") == std::vector{1, 5});
    CHECK(play.state.colourOf(play.state.board.at({5, 0})) == kGrey);
    CHECK(play.put({9, 10}, Orientation::Right).run("1 cw").left() == 6);
    CHECK(play.clear(2) == 14);
}

TEST_CASE("Time already waited is worth one row when gravity is made faster") {
    Play play(specOf("pentomino"), "I");
    const int before = play.run("70").bottom();
    play.edit(specOf("pentomino", {"gravity.interval_ms=50"}));
    CHECK(play.run("1").bottom() == before - 1);
}

TEST_CASE("A reshaped piece changes when it next spawns") {
    Spec spec = specOf("srs-modern");
    Play play(spec, "TT");
    pieceIn(spec, 'T').drawings[0] = parseDrawing("#").value();
    play.edit(spec);
    CHECK(play.tap("cw").cells().size() == 4);
    CHECK(play.tap("hard").cells().size() == 1);
}

TEST_CASE("Adding, removing or reweighting a piece deals the queue again") {
    Spec spec = specOf("srs-modern");
    Play play(spec, "TTT");
    play.tap("hard").tap("hold");
    const Colour purple = pieceIn(spec, 'T').colour;
    SECTION("added") {
        spec.pieces.push_back(newPiece(spec, parseDrawing("##").value()).value());
        play.edit(spec);
        CHECK_THAT(play.deal(8), contains("A"));
    }
    SECTION("removed: it plays out, and its cells keep their colour") {
        std::erase(spec.pieces, PieceSpec(pieceIn(spec, 'T')));
        play.edit(spec);
        CHECK(play.state.held == PieceId::None);
        CHECK(play.tap("cw").tap("hard").state.piecesLocked == 2);
        CHECK_THAT(play.deal(50), !contains("T"));
        CHECK(play.state.colourOf(play.state.board.at({4, 0})) == purple);
    }
    SECTION("reweighted") {
        for (PieceSpec& piece : spec.pieces) {
            piece.weight = piece.id == pieceId('S') ? 1 : 0;
        }
        play.edit(spec);
        CHECK(play.deal(5) == "SSSSS");
    }
    SECTION("but the number of previews changes nothing") {
        Play untouched = play;
        play.edit(specOf("srs-modern", {"deal.previews=1"}));
        CHECK(play.deal(30) == untouched.deal(30));
    }
}

TEST_CASE("Paint spares the active piece, and a painted row clears at the next lock") {
    Play play(specOf("srs-modern"), "O", "XXXXXXXXX.");
    apply(play.rules, play.state, PaintCell{{4, 20}, Cell::grey()});
    apply(play.rules, play.state, PaintCell{{9, 0}, Cell::grey()});
    CHECK(toRows(play.run("10").state.board) == Texts{"XXXXXXXXXX"});
    CHECK(play.tap("hard").state.lines == 1);
}

TEST_CASE("A new board size starts a new game, and keeps fixed spawn columns on the board") {
    const Spec wide = specOf("slide-lock");
    const Spec narrow = specOf("slide-lock", {"board.width=4"});
    CHECK(Game::needsNewGame(wide, narrow));
    CHECK_FALSE(Game::needsNewGame(wide, specOf("slide-lock", {"spawn.column=0"})));
    CHECK(Play(narrow, "O").left() == 2);
}

TEST_CASE("A lower cap takes no points away") {
    Play play(specOf("srs-modern"));
    play.clear(4);
    play.edit(specOf("srs-modern", {"score.cap=10"}));
    CHECK(play.clear(1) == 0);
}

}  // namespace minolab::blocks::test
