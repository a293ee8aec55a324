#include "blocks/board_text.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

namespace minolab::blocks {
namespace {

/// Six wide and four tall. Reading a board needs only the pieces' symbols.
Rules rulesWithSymbols(std::string_view symbols) {
    Spec spec;
    spec.settings.board = {.width = 6, .height = 4};
    for (const char symbol : symbols) {
        spec.pieces.push_back({.id = pieceId(symbol),
                               .name = {symbol},
                               .drawings = {parseDrawing("#").value_or(Drawing{})}});
    }
    return *compile(spec).orThrow();
}

std::string rowsRead(std::string_view text, std::string_view symbols = "IJLOSTZ") {
    return join(toRows(readBoard(text, rulesWithSymbols(symbols), {"board"})), "/");
}

TypedBoard pastedBoard(std::string_view text) {
    return readBoardOfAnySize(text, rulesWithSymbols("IJLOSTZ"), {"board"});
}

}  // namespace

TEST_CASE("A block board reads the same however it is typed") {
    const std::string text = GENERATE(
        as<std::string>{}, ".T....\nXX.XXX", "_t____\r\n##_###\r\n\r\n", "\uFEFF0T0000\n110111",
        " T\nXX XXX", "\n T    \n\nxx xxx  \n", "    .T....\n    XX.XXX", "     T\n    XX XXX",
        ". T . . . .\nX X . X X X", "  T\nX X   X X X", "| T    |\n|XX XXX|\n+------+",
        "┌──────┐\n│.T....│\n│XX.XXX│\n└──────┘", "1 |.T....|\n0 |XX.XXX|",
        "| |T| | | | |\n|-|-|-|-|-|-|\n|X|X| |X|X|X|", "My board, v1.0\n\n.T....\nXX.XXX",
        "TST\n.T....\nXX.XXX", "Slot\n T\nXX XXX", "# A comment\n2\n_T____\nXX_XXX",
        "10\n T\nXX XXX", "0,T,0,0,0,0\n1,1,0,1,1,1,", ",T,,,,\nX,X,,X,X,X",
        "Title;;;;;\n;;;;;\n.;T;.;.;.;.\nX;X;.;X;X;X", "\tT\t\t\t\t\nX\tX\t\tX\tX\tX",
        ".T....,XX.XXX", ".T....; XX.XXX;", ".T....\tXX.XXX", ".T..../XX.XXX",
        "0,T,0,0,0,0;1,1,0,1,1,1", "0.0,T,0.0,0.0,0.0,0.0\n1.,1.,0.,1.,1.,1.",
        "[[0,'T',0,0,0,0], [1,2,0,3,4,7]]",
        "const board = [\n  [0, \"T\", 0, 0, 0, 0], // top\n  [1, 1, 0, 1, 1, 1],\n];",
        "{{0,T,0,0,0,0},\n{1,1,0,1,1,1}};", "[\" T    \", \"XX XXX\"]",
        "[\n [\n 0,\n \"T\",\n 0,\n 0,\n 0,\n 0\n ],\n [1,1,0,1,1,1]\n]",
        "```text\n.T....\nXX.XXX\n```", "......\n......\n......\n.T....\nXX.XXX");
    INFO(text);
    CHECK(rowsRead(text) == ".T..../XX.XXX");
    CHECK(join(toRows(pastedBoard(text).board), "/") == ".T..../XX.XXX");
}

TEST_CASE("A piece's symbol is never folded or taken for punctuation") {
    CHECK(rowsRead("Tt/{+.\n++++++", "Tt/{+") == "Tt/{+./++++++");
    CHECK(rowsRead("").empty());
}

TEST_CASE("A pasted board brings its size, its title and its lines to clear") {
    const TypedBoard pasted = pastedBoard("# Grace system\n4\nXXXXXX____\nXXXXXX____");
    CHECK(pasted.board.size() == Size{10, 2});
    CHECK(pasted.title == "Grace system");
    CHECK(pasted.clearLines == 4);
    CHECK(pastedBoard("|X   |\n|XX  |").board.size() == Size{4, 2});
}

TEST_CASE("A faulty block board gives the place and the cause") {
    using test::contains;
    CHECK_THROWS_WITH(rowsRead("XX.XXX\n  XX.XX"), contains("board:2:3: this row has 5 cells"));
    CHECK_THROWS_WITH(rowsRead("X..XX\nXX.XXX"), contains("board:1:1: this row has 5 cells"));
    CHECK_THROWS_WITH(rowsRead("XQ.XXX\nXX.XXX"), contains("board:1:2: 'Q' is not a cell"));
    CHECK_THROWS_WITH(rowsRead("XX.XXX\nXé.XXX"), contains("board:2:2: 'é' is not a cell"));
    CHECK_THROWS_WITH(rowsRead("X...../....../....../....../......"), contains("5 rows up"));
    CHECK_THROWS_WITH(rowsRead("0,0,nan,0,1,1"), contains("board:1:5: this is not a cell"));
    CHECK_THROWS_WITH(rowsRead("Dear diary"), contains("'D' is not a cell"));
    CHECK_THROWS_WITH(pastedBoard(" \n"), contains("no board here"));
    CHECK_THROWS_WITH(pastedBoard(std::string(33, '.')), contains("from 4 to 32 wide"));
}

}  // namespace minolab::blocks
