#include "blocks/board.hpp"

#include "base/random.hpp"
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("A board knows its stack's height and its full rows after any change") {
    Random random(Seed{7});
    const Shape bar = Shape::of({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}});
    Board board({4, 20});
    for (int step = 0; step < 3000; ++step) {
        const Point at{random.between(-1, 4), random.between(-2, 21)};
        const int row = random.below(board.height());
        switch (random.below(5)) {
            case 0: board.set(at, Cell::grey()); break;
            case 1: board.set({at.x, board.stackHeight() - 1}, Cell{}); break;
            case 2: board.put(bar, at, Cell::grey()); break;
            case 3: board.insertRow(row); break;
            default: board.removeRows(RowSet{7} << row); break;
        }
        int height = 0;
        RowSet full = 0;
        for (int y = 0; y < board.height(); ++y) {
            int cells = 0;
            for (int x = 0; x < board.width(); ++x) {
                cells += board.at({x, y}).isEmpty() ? 0 : 1;
            }
            height = cells > 0 ? y + 1 : height;
            full |= cells == board.width() ? RowSet{1} << y : 0;
        }
        REQUIRE(board.stackHeight() == height);
        REQUIRE(board.fullRows() == full);
    }
}

}  // namespace minolab::blocks::test
