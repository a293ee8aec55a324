// Designing pieces and kicks.
#include "window/driver.hpp"

namespace minolab::test {
namespace {

const blocks::PieceSpec& draftPiece(Driver& driver, char symbol) {
    const std::vector<blocks::PieceSpec>& pieces = driver.session().document().spec.pieces;
    const auto found = std::ranges::find(pieces, blocks::pieceId(symbol), &blocks::PieceSpec::id);
    REQUIRE(found != pieces.end());
    return *found;
}

std::string draftShape(Driver& driver, char symbol, std::size_t orientation = 0) {
    return toText(draftPiece(driver, symbol).drawings.at(orientation));
}

void queuePieces(Driver& driver, const std::string& queue) {
    driver.session().edit("Queue", [&](io::BlocksDocument& level) { level.start.queue = queue; });
}

std::string srsTests(Driver& driver, blocks::Orientation from, blocks::Turn turn) {
    std::string text;
    for (const blocks::Kick& kick :
         driver.session().rules()->kicks(blocks::pieceId('T'), from, turn)) {
        text += blocks::offsetText(kick.offset);
    }
    return text;
}

/// Plays a canvas-classic I, upright at the right wall, until a breakpoint catches its turn.
void failATurnAtTheWall(Driver& driver) {
    queuePieces(driver, "I");
    driver.show("Trace");
    driver.show("Breakpoints");
    driver.choose("Add breakpoint", "Failed rotation");
    driver.click("Play");
    driver.tap(Key::Up);
    driver.keyDown({Key::Right});
    driver.frames(25);
    driver.keyUp({Key::Right});
    driver.tap(Key::Up);
    driver.frames(3);
    REQUIRE_FALSE(driver.session().isPlaying());
    REQUIRE(driver.state().events.has(blocks::Event::FailedTurn));
}

void addKickThreeLeft(Driver& driver) {
    driver.click(driver.cell({-3, 0}, "Offsets"));
    driver.frames(2);
}

}  // namespace

TEST_CASE("A piece that is drawn is dealt") {
    Driver driver("srs-modern");
    driver.click("Play");
    driver.show("Pieces");
    driver.click("Add");
    driver.drag(driver.cell({0, 5}, "Shape"), driver.cell({3, 5}, "Shape"));
    CHECK(draftShape(driver, 'A') == "####/.#../..../....");
    for (int drops = 0; drops < 8 && driver.state().piece->id != blocks::pieceId('A'); ++drops) {
        driver.tap(Key::Space);
        driver.frames(2);
    }
    CHECK(driver.state().piece->id == blocks::pieceId('A'));
    CHECK(driver.state().piece->cells().size() == 5);
    // In play, this key would take back a piece.
    driver.tap(plain('P'));
    driver.tap(ctrl('Z'));
    CHECK(draftShape(driver, 'A') == ".../.#./...");
    CHECK(driver.clipped().empty());
}

TEST_CASE("Pieces are duplicated, mirrored, recoloured, reweighted and removed") {
    Driver driver("srs-modern");
    driver.show("Pieces");
    driver.click("Piece L");
    driver.click("Duplicate");
    driver.click("Mirror");
    CHECK(draftShape(driver, 'A') == draftShape(driver, 'J'));
    driver.enter("Piece colour value", "#123456");
    driver.enter("Weight value", "3");
    driver.enter("Piece symbol", "T");
    CHECK(driver.shows("another piece has it"));
    driver.enter("Piece symbol", "Q");
    CHECK(draftPiece(driver, 'Q').colour == Colour::fromRgb(0x123456));
    CHECK(draftPiece(driver, 'Q').weight == 3);
    driver.click("Remove");
    CHECK(driver.session().document().spec == driver.session().original().spec);
}

TEST_CASE("A pivot is moved, and one orientation is drawn by itself") {
    Driver driver("srs-modern");
    driver.show("Pieces");
    driver.click("Piece T");
    driver.click("Move pivot");
    driver.click(driver.cell({0, 4}, "Shape"));
    CHECK(draftPiece(driver, 'T').pivot == blocks::Pivot{0, 2});
    driver.click("Centre it");
    driver.choose("Rotation", "Each orientation is drawn");
    driver.click("Orientation R");
    driver.click(driver.cell({1, 5}, "Shape"));
    CHECK(draftShape(driver, 'T', 0) == ".#./###/...");
    CHECK(draftShape(driver, 'T', 1) == ".../.##/.#.");
}

TEST_CASE("An emptied piece leaves the last valid rules running") {
    Driver driver("srs-modern");
    driver.show("Pieces");
    driver.click("Add");
    driver.click(driver.cell({1, 4}, "Shape"));
    CHECK(driver.shows("needs at least one cell"));
    driver.click("Mirror");
    driver.choose("Rotation", "Each orientation is drawn");
    driver.show("Kicks");
    CHECK(driver.session().rules()->piece(blocks::pieceId('A')).body.shapes[0].width == 1);
}

TEST_CASE("Generated pieces that cannot spawn are warned of") {
    Driver driver("srs-modern");
    driver.session().edit("Width",
                          [](io::BlocksDocument& level) { level.spec.settings.board.width = 4; });
    driver.show("Pieces");
    driver.choose("Generate", "Replace with all 18 pentominoes");
    CHECK(driver.session().rules()->pieces.size() == 18);
    CHECK(driver.shows("cannot spawn"));
    driver.choose("Generate", "Add all 60 hexominoes");
    CHECK(driver.shows("would pass the limit of 64"));
    CHECK(driver.clipped().empty());
}

TEST_CASE("The spawn place is dragged on the playfield, and nothing is painted") {
    Driver driver("srs-modern");
    driver.show("Pieces");
    driver.click("Piece O");
    CHECK(driver.shows("O spawns here"));
    driver.drag(driver.cell({4, 20}), driver.cell({1, 17}));
    CHECK(draftPiece(driver, 'O').spawnOffset == Point{-3, -3});
    CHECK(driver.state().board.isEmpty());
}

TEST_CASE("A failed kick is found by breakpoint, and succeeds after a step back and an edit") {
    Driver driver;
    failATurnAtTheWall(driver);
    CHECK(driver.shows("blocked by the right wall"));
    CHECK(driver.shows("I has no kick table"));
    driver.click("Previous frame");
    driver.show("Kicks");
    CHECK(driver.shows("I rotating R→2"));
    addKickThreeLeft(driver);
    CHECK(driver.shows("The rotation succeeds by test 2, offset (-3,0)"));
    driver.tap(plain('.'));
    CHECK(driver.state().piece->pose.orientation == blocks::Orientation::Reverse);
    CHECK(driver.state().events.has(blocks::Event::Kick));
    CHECK(driver.clipped().empty());
}

TEST_CASE("A turn is played again as its kicks are edited, with no step back") {
    Driver driver;
    failATurnAtTheWall(driver);
    const Frame frame = driver.state().frame;
    driver.click("Edit the kicks of this rotation");
    CHECK(driver.shows("Blocked cell"));
    addKickThreeLeft(driver);
    CHECK(driver.state().frame == frame);
    CHECK(driver.state().events.kickTest == 2);
    driver.click("Test 2 remove");
    CHECK(driver.state().events.has(blocks::Event::FailedTurn));
    driver.tap(ctrl('Z'));
    CHECK(driver.state().events.kickTest == 2);
    driver.tap(ctrl('Z'));
    CHECK(driver.state().events.has(blocks::Event::FailedTurn));
    CHECK(driver.session().rules()->spec.kickTables.empty());
}

TEST_CASE("Kick tests are reordered, moved, removed and mirrored") {
    Driver driver("srs-modern");
    driver.show("Kicks");
    driver.click("Piece T");
    driver.click("Test 3 earlier");
    driver.drag(driver.cell({0, -2}, "Offsets"), driver.cell({2, -2}, "Offsets"));
    driver.click(driver.cell({-1, -2}, "Offsets"), MouseButton::Right);
    CHECK(srsTests(driver, blocks::Orientation::Spawn, blocks::Turn::Clockwise) ==
          "(0,0)(-1,+1)(-1,0)(+2,-2)");
    driver.click("Mirror kicks");
    CHECK(srsTests(driver, blocks::Orientation::Spawn, blocks::Turn::Anticlockwise) ==
          "(0,0)(+1,+1)(+1,0)(-2,-2)");

    driver.choose("Kick table", "New: a copy for this piece");
    driver.enter("Kick table name", "mine");
    CHECK(draftPiece(driver, 'T').kicks == "mine");
    driver.click("Remove kick table");
    CHECK(srsTests(driver, blocks::Orientation::Spawn, blocks::Turn::Clockwise) == "(0,0)");
    CHECK(draftPiece(driver, 'S').kicks == "JLSTZ");
}

}  // namespace minolab::test
