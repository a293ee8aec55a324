// Cascades, refilling garbage, attack and fading cells.
#include "blocks/mechanics.hpp"

#include "base/text.hpp"
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

std::string boardOf(const Play& play) {
    return join(toRows(play.state.board), "/");
}

}  // namespace

TEST_CASE("Cascade: loose cells fall, and the row that they fill clears in a chain") {
    Play play(specOf("cascade", {"score.hard_drop=0", "score.perfect_clear=[0]"}), "I",
              "SS......../XXX....XXX/..XXXXXXXX");
    play.run("1 hard");
    CHECK(play.state.board.isEmpty());
    CHECK(play.state.lines == 2);
    CHECK(play.state.score == 100 + (100 + 400));
    CHECK(play.state.combo == 1);
    CHECK(std::ranges::count(play.state.events, Event::Clear, &GameEvent::kind) == 2);
    CHECK(play.framesUntil(Event::Spawn) == 2 * 15);
}

TEST_CASE("Cascade: cells that touch stay together only under sticky gravity") {
    const auto [gravity, board] =
        GENERATE(table<std::string, std::string>({{"naive", "SSZ......./..XXXXXXX."},
                                                  {"sticky", "SSZ......./..XXXXXXX."},
                                                  {"by-piece", "..Z......./SSXXXXXXX."}}));
    Play play(specOf("cascade", {"board.clear_gravity=" + gravity}), "I",
              "SSZ......./XXX....XXX/..XXXXXXX.");
    CHECK(boardOf(play.run("1 hard")) == board);
}

TEST_CASE("Cascade: two pieces of one kind that touch fall apart") {
    Play play(specOf("cascade", {"timing.clear_delay=0"}), "OOI", "XXXXXX..../..XXXXXXX.");
    play.put({0, 3}).run("1; 35").put({2, 3}).run("1; 35");
    play.put({6, 2}).run("1 hard");
    CHECK(boardOf(play) == "..OO....../OOOO....../OOXXXXXXX.");
}

TEST_CASE("Cascade: a group that hangs on a resting one stays, and one that brushes past falls") {
    Play play(specOf("cascade", {"board.clear_gravity=sticky"}), "I",
              "XX......../.X......../XXX....XXX/X.XX....../X.XX......");
    CHECK(boardOf(play.run("1 hard")) == "XX......../XXXX....../X.XX......");
    Play past(specOf("cascade", {"board.clear_gravity=sticky"}), "I",
              ".S......../XXX....XXX/X.XX....../X.XX......");
    CHECK(boardOf(past.run("1 hard")) == "X.XX....../XSXX......");
}

TEST_CASE("Cheese race: garbage refills to its height until its total is used, and then is won") {
    Play play(specOf("cheese-race", {"garbage.refill_height=3", "garbage.total=5"}));
    std::vector<int> markedRows;
    while (!play.state.isOver()) {
        markedRows.push_back(play.state.board.markedCells() / 9);
        Board& board = play.state.board;
        for (int y = markedRows.back(); y < board.height(); ++y) {
            board.removeRows(RowSet{1} << markedRows.back());
        }
        board.set({std::countr_one(board.row(markedRows.back() - 1)), markedRows.back() - 1},
                  Cell(pieceId('I')));
        play.tap("hard");
    }
    CHECK(markedRows == std::vector{3, 3, 3, 2, 1});
    CHECK(play.state.ending == Ending::Won);
}

TEST_CASE("Attack: the table, the combo, back-to-back and a perfect clear add up") {
    Play play(specOf("srs-modern", {"attack.enabled=true"}));
    const auto sent = [&](int lines, bool perfect) {
        const int before = play.state.attack;
        play.clear(lines, perfect);
        return play.state.attack - before;
    };
    CHECK(sent(1, false) == 0);
    CHECK_FALSE(play.state.events.has(Event::Attack));
    CHECK(sent(4, false) == 4 + 1);
    CHECK(sent(4, true) == 4 + 1 + 1 + 10);
    CHECK(std::ranges::find(play.state.events, Event::Attack, &GameEvent::kind)->count == 16);
    CHECK(sent(2, false) == 1 + 2);
}

TEST_CASE("Fading: each cell fades by its own age, wherever clears and garbage move it") {
    Play play(
        specOf("srs-modern", {"board.fade_after=10", "board.fade_frames=3", "garbage.interval=22"}),
        "OI", "XXX....XXX");
    const auto seen = [&](Point cell) { return visibility(play.rules, play.state, cell); };
    play.run("15").put({0, 2}).run("1 hard; 1; 1 hard; 6");
    REQUIRE(play.state.board.at({0, 2}).symbol() == 'O');
    CHECK(seen({0, 2}) == 1);
    CHECK(play.run("2").state.frame == 26);
    CHECK(seen({0, 2}) == 0.75F);
    play.run("3");
    CHECK(seen({0, 2}) == 0);
    CHECK(seen({0, 0}) == 1);
    play.state.ending = Ending::TopRow;
    CHECK(seen({0, 2}) == 1);
}

TEST_CASE("Mechanics that are not in use keep nothing in the state, and are not listed") {
    CHECK(Play(specOf("srs-modern")).state.stamps.empty());
    CHECK(specialMechanics(specOf("srs-modern").settings).empty());
    CHECK(specialMechanics(specOf("cascade").settings) == std::vector{Mechanic::Cascade});
    CHECK(specialMechanics(specOf("srs-modern", {"garbage.interval=[[0,0],[3,60]]"}).settings,
                           {Mechanic::RulesByLevel}) == std::vector{Mechanic::TimedGarbage});
}

}  // namespace minolab::blocks::test
