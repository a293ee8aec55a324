#include "base/painting.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

namespace minolab {
namespace {

/// Rows of letters, top first, parted by '/'. It throws for a cell outside it.
class LetterGrid {
public:
    explicit LetterGrid(Size size) : rows_(size.height, std::string(size.width, '.')) {}
    explicit LetterGrid(std::string_view text) {
        for (const std::string_view row : split(text, '/')) {
            rows_.emplace_back(row);
        }
    }

    Size size() const {
        return {static_cast<int>(rows_.empty() ? 0 : rows_[0].size()),
                static_cast<int>(rows_.size())};
    }
    char at(Point cell) const {
        const char letter = rows_.at(rows_.size() - 1 - cell.y).at(cell.x);
        return letter == '.' ? '\0' : letter;
    }
    void set(Point cell, char letter) {
        rows_.at(rows_.size() - 1 - cell.y).at(cell.x) = letter == '\0' ? '.' : letter;
    }
    std::string text() const { return join(rows_, "/"); }

private:
    std::vector<std::string> rows_;
};

}  // namespace

TEST_CASE("A line has no gaps, and may leave the grid") {
    LetterGrid grid("...../...../.....");
    paintCells(grid, lineBetween({-2, -1}, {6, 3}), 'a');
    CHECK(grid.text() == "...aa/.aa../a....");
    CHECK(lineBetween({1, 1}, {1, 1}).size() == 1);
}

TEST_CASE("A fill stops at other cells, and does not pass corners") {
    LetterGrid grid("..a./.a../a..b");
    paintCells(grid, sameCellsAround(grid, {0, 2}), 'c');
    CHECK(grid.text() == "cca./ca../a..b");
    CHECK(sameCellsAround(grid, {9, 9}).empty());
}

TEST_CASE("Areas move, mirror and paste over what is there") {
    LetterGrid grid("ab../c..z");
    SECTION("Moving") {
        moveArea(grid, {0, 0, 1, 1}, {2, 0});
        CHECK(grid.text() == "..ab/..cz");
    }
    SECTION("Mirroring") {
        mirrorArea(grid, {0, 0, 2, 1}, [](char letter) { return letter == 'a' ? 'A' : letter; });
        CHECK(grid.text() == ".bA./..cz");
    }
    SECTION("Pasting over the edge") {
        pastePatch(grid, copyPatch(grid, {0, 0, 1, 1}), {3, -1});
        CHECK(grid.text() == "ab../c..a");
    }
    SECTION("Shifting") {
        shiftAround(grid, {-1, 0});
        CHECK(grid.text() == "b..a/..zc");
    }
    SECTION("Cropping") {
        CHECK(filledOutside(grid, {0, 0, 2, 0}) == 3);
    }
}

TEST_CASE("Rows are inserted, deleted and filled") {
    LetterGrid grid("..../aa../bbb.");
    insertRow(grid, 1);
    CHECK(grid.text() == "aa../..../bbb.");
    deleteRow(grid, 0);
    CHECK(grid.text() == "..../aa../....");
    fillRowAround(grid, {1, 1}, 'x');
    CHECK(grid.text() == "..../a.xx/....");
    deleteRow(grid, 2);
    CHECK(grid.text() == "..../a.xx/....");
}

}  // namespace minolab
