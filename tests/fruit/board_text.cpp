#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/fruit.hpp"

namespace minolab::fruit::test {

TEST_CASE("A board reads the same however it is punctuated") {
    const std::string text =
        GENERATE(as<std::string>{}, "1.3\n456",
                 "\xEF\xBB\xBF"
                 "103\r\n456\r\n\r\n",
                 "1 0 3\n4 5 6\n", "1,,3\n4,5,6,\n", "1\t_\t3\n4\t5\t6", "[[1, 0, 3], [4, 5, 6]]",
                 "[[1 0 3]\n [4 5 6]]", "[1 0 3; 4 5 6]", "[\"1.3\", \"456\"]",
                 "[['1','0','3'],['4','5','6']]", "{{1,0,3},\n{4,5,6}};",
                 "[\n [\n 1,\n 0,\n 3\n ],\n [\n 4,\n 5,\n 6\n ]\n]",
                 "# mine\n  1.3 # top\n\n  456", "1;0;3\n4;5;6", "|1|.|3|\n|4|5|6|", "103,\n456",
                 "Level 12\n1.3\n456", "```text\n1.3\n456\n```", "sep=;\n1;0;3\n4;5;6");
    INFO(text);
    const Grid grid = gridOf(text);
    CHECK(join(toRows(grid), "/") == "1.3/456");
    CHECK(grid.at({0, 0}) == 4);
}

TEST_CASE("A faulty board gives the place and the cause") {
    using minolab::test::contains;
    CHECK_THROWS_WITH(gridOf("123\n 45\n"),
                      contains("board:2:2: row 2 has 2 cells, but the first"));
    CHECK_THROWS_WITH(gridOf("123\n4é6"), contains("board:2:2: 'é' is not a fruit"));
    CHECK_THROWS_WITH(gridOf("1,10\n2,10"), contains("board:1:3: 10 is not a digit"));
    CHECK_THROWS_WITH(gridOf("#DIV/0!,9,4\n6,2,8"), contains("board:1:1: '#' is not a fruit"));
    CHECK_THROWS_WITH(gridOf(" \n"), contains("no board here"));
    CHECK_THROWS_WITH(gridOf(std::string(33, '1')), contains("board:1:33: the board is too wide"));
    CHECK_THROWS_WITH(gridOf(join(std::vector<std::string>(33, "1"), "\n")), contains("too tall"));
    CHECK_THROWS_WITH(gridOf(std::string(2'000'000, '[')), contains("over 1 MB"));
    CHECK_THROWS_WITH(readBoard("1\nx", {"level.toml", 7, 4}), contains("level.toml:8:1:"));
}

}  // namespace minolab::fruit::test
