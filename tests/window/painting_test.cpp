// Each painting tool, by its key and with the pointer.
#include "base/text.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

/// Edits the start of a level under the modern rules.
class Easel : public Driver {
public:
    explicit Easel(const std::string& board = "..........") : Driver("srs-modern") {
        model().storage.open("", [board] { return io::Source{board, "board"}; });
        waitForJobs();
        tap(Key::Tab);
    }

    std::string rows() { return join(toRows(session().document().start.board), "/"); }
    void stroke(Point from, Point to, MouseButton button = MouseButton::Left) {
        const Pixel end = cell(to);
        moveTo(cell(from));
        mouse(true, button);
        moveTo(end);
        mouse(false, button);
        frames(2);
    }
    void dab(Point at) { click(cell(at)); }
    std::size_t steps() { return file().history().done(); }
};

}  // namespace

TEST_CASE("The brush leaves no gaps in a quick stroke, and undoes in one step") {
    Easel easel;
    easel.click("Ink T");
    easel.stroke({1, 0}, {8, 0});
    CHECK(easel.rows() == ".TTTTTTTT.");
    easel.stroke({2, 0}, {3, 0}, MouseButton::Right);
    easel.tap(plain('E'));
    easel.stroke({6, 0}, {7, 0});
    CHECK(easel.rows() == ".T..TT..T.");
    CHECK(easel.steps() == 3);

    easel.click("Tab History");
    easel.click("Step 1");
    CHECK(easel.rows() == ".TTTTTTTT.");
    easel.tap(ctrl('Z'));
    CHECK(easel.rows().empty());
    easel.click("Step 3");
    CHECK(easel.rows() == ".T..TT..T.");
    CHECK(easel.clipped().empty());
}

TEST_CASE("Lines, rectangles, fills and rows are painted in the picked colour") {
    Easel easel("L.........");
    easel.click("Tool Line");
    easel.tap(plain('I'));
    easel.dab({0, 0});
    easel.stroke({2, 0}, {4, 2});
    CHECK(easel.rows() == "....L...../...L....../L.L.......");
    easel.tap(plain('D'));
    easel.tap(plain('R'));
    easel.stroke({9, 1}, {8, 0});
    CHECK(easel.rows() == "....L...../...L....XX/L.L.....XX");
    easel.click("Ink O");
    easel.tap(plain('F'));
    easel.dab({5, 1});
    CHECK(easel.rows() == "....L...../...LOOOOXX/L.LOOOOOXX");
    easel.tap(plain('G'));
    easel.dab({1, 2});
    CHECK(easel.rows() == "O.OOLOOOOO/...LOOOOXX/L.LOOOOOXX");
    CHECK(easel.steps() == 4);
}

TEST_CASE("The stamp turns, and stays on the board") {
    Easel easel;
    easel.tap(plain('S'));
    easel.click("Ink T");
    easel.dab({0, 0});
    easel.tap(plain('T'));
    easel.dab({9, 0});
    CHECK(easel.rows() == "........T./.T......TT/TTT.....T.");
}

TEST_CASE("Marked cells count toward their goal") {
    Easel easel("XXX.......");
    easel.tap(plain('K'));
    easel.stroke({1, 0}, {5, 0});
    CHECK(easel.state().board.markedCells() == 2);
    easel.dab({1, 0});
    CHECK(easel.state().board.markedCells() == 1);
}

TEST_CASE("A selection moves, mirrors, and is cut and pasted") {
    Easel easel(".SS.......\nSS.......X");
    easel.tap(plain('M'));
    easel.stroke({0, 0}, {2, 1});
    easel.stroke({1, 0}, {3, 0});
    CHECK(easel.rows() == "...SS...../..SS.....X");
    easel.tap(plain('H'));
    CHECK(easel.rows() == "..ZZ....../...ZZ....X");
    easel.tap(ctrl('X'));
    CHECK(easel.rows() == ".........X");
    CHECK(std::string(ImGui::GetClipboardText()) == "ZZ.\n.ZZ");
    easel.tap(ctrl('V'));
    easel.dab({6, 0});
    CHECK(easel.rows() == ".....ZZ.../......ZZ.X");
    easel.tap(shifted({Key::Left}));
    easel.tap(ctrl('C'));
    easel.tap(Key::Delete);
    easel.tap(ctrl('V'));
    easel.dab({0, 0});
    CHECK(easel.rows() == "ZZ......../.ZZ......X");
}

TEST_CASE("The whole board mirrors, shifts, and gains and loses rows") {
    Easel easel("J.........\nJJJ......X");
    easel.click("Mirror");
    CHECK(easel.rows() == ".........L/X......LLL");
    easel.tap(shifted({Key::Right}));
    CHECK(easel.rows() == "L........./LX......LL");
    easel.moveTo(easel.cell({4, 1}));
    easel.tap(Key::Insert);
    CHECK(easel.rows() == "L........./........../LX......LL");
    easel.moveTo(easel.cell({4, 0}));
    easel.tap(Key::Backspace);
    CHECK(easel.rows() == "L........./..........");
    easel.click("Add garbage");
    CHECK(std::ranges::count(easel.rows(), 'X') == 4 * 9);
    easel.click("Clear");
    CHECK(easel.rows().empty());
}

TEST_CASE("Resizing warns before it crops") {
    Easel easel("X.......XX");
    easel.click("Resize…");
    easel.enter("Columns value", "8");
    CHECK(easel.shows("This crops 2 painted cells away."));
    CHECK(easel.rows() == "X.......XX");
    easel.click("Crop and resize");
    CHECK(easel.rows() == "X.......");
    easel.tap(ctrl('Z'));
    CHECK(easel.rows() == "X.......XX");
}

TEST_CASE("The board warns of a full row and of a blocked spawn") {
    Easel easel("XXXXXXXXX.");
    CHECK_FALSE(easel.shows("already full"));
    easel.dab({9, 0});
    CHECK(easel.shows("already full"));
    CHECK_FALSE(easel.shows("blocks the spawn"));
    easel.dab({4, 20});
    CHECK(easel.shows("blocks the spawn"));
}

TEST_CASE("Paint goes into the level before the first frame, and into the game after it") {
    Easel easel("XXX.......");
    easel.session().setMode(editor::Mode::Paused);
    easel.dab({9, 0});
    CHECK(easel.rows() == "XXX......X");
    easel.session().edit("Queue", [](auto& level) { level.start.queue = "OTSZJLIOO"; });
    easel.tap(Key::Tab);
    easel.tap(Key::Space);
    easel.frames(3);
    easel.dab({8, 0});
    CHECK(easel.rows() == "XXX......X");
    easel.tap(shifted({Key::Tab}));
    CHECK(easel.rows() == "....OO..../XXX.OO..XX");
    CHECK(easel.session().document().start.queue == "TSZJLIOO");
    CHECK(easel.session().isEditingStart());
}

}  // namespace minolab::test
