// Faults that other block games have had.
#include "blocks/goals.hpp"
#include "io/documents/reading.hpp"
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("A new I can turn in its first frame") {
    Play play(specOf(GENERATE("srs-modern", "nes-ntsc", "tgm1", "canvas-classic", "pentomino")),
              "I");
    CHECK(play.run("1 cw").pose().orientation == Orientation::Right);
    play.framesUntil(Event::Lock);
    CHECK_FALSE(play.state.isOver());
}

TEST_CASE("Limited restarts end any dance on a ledge") {
    const std::string dance =
        GENERATE("1 left; 1 right", "1 left; 1 cw; 1 right; 1 ccw", "1 cw; 1");
    Play play(specOf("srs-modern"), GENERATE("O", "I", "T"), rowsOf(".....XXXXX", 4));
    play.put({4, 5});
    while (play.state.frame < 2000 && play.state.piecesLocked == 0) {
        play.run(dance);
    }
    CHECK(play.state.piecesLocked == 1);
}

TEST_CASE("Turning against a wall does not stop the drop timer") {
    Play play(specOf(GENERATE("canvas-classic", "srs-modern")), "O");
    const int before = play.put({8, 15}).bottom();
    for (int frame = 0; frame < 65; ++frame) {
        play.run("1 right cw; 1 right ccw");
    }
    CHECK(play.bottom() == before - 2);
}

TEST_CASE("Left plus right follows its rule") {
    const auto [rule, during] = GENERATE(
        table<std::string, int>({{"last", 14}, {"first", 18}, {"neither", 15}, {"right", 16}}));
    Play play(specOf("srs-modern", {"board.width=30", "repeat.both=" + rule}), "O");
    CHECK(play.run("6 right; 9 left right").left() == during);
    CHECK(play.run("12 right").left() > during);
}

TEST_CASE("Instant repeat still waits for its delay, and then crosses the widest board") {
    Play play(specOf("srs-modern", {"board.width=32", "repeat.delay=20", "repeat.interval=0"}),
              "O");
    CHECK(play.run("20 right").left() == 16);
    CHECK(play.run("1 right").left() == 30);
    CHECK(play.run("21 left").left() == 0);
}

TEST_CASE("Each kind of game over names its cause") {
    const auto endOf = [](Play play, const std::string& script) {
        return describe(play.run(script).state.ending);
    };
    const Spec spec = specOf("srs-modern");
    CHECK(endOf(Play(spec, "OO", rowsOf("....X.....", 19)), "1 hard") ==
          "the new piece had no room to spawn");
    CHECK(endOf(Play(spec, "O", rowsOf("....X.....", 20)), "1 hard") ==
          "a piece locked above the field");
    CHECK(endOf(Play(specOf("srs-modern", {"game_over.lock_out=partial"}), "O",
                     rowsOf("....X.....", 19)),
                "1 hard") == "a piece locked above the field");
    CHECK(endOf(Play(specOf("tgm1", {"garbage.interval=5"}), "O", rowsOf("X.........", 20)),
                "10") == "garbage pushed the stack out");
    CHECK(endOf(Play(specOf("srs-modern", {"limit.queue_only=true"}), "OO"),
                "1 hold; 1 hard; 1; 1 hard") == "the queue ran out");
    CHECK(endOf(Play(specOf("srs-modern", {"limit.pieces=1"})), "1 hard") ==
          "the piece limit is reached");
    CHECK(endOf(Play(specOf("srs-modern", {"limit.seconds=1"})), "60") == "the time ran out");
}

TEST_CASE("Hold around the frame of a lock loses no piece") {
    const int wait = GENERATE(28, 29, 30);
    Play play(specOf("srs-modern", {"level.start=19", GENERATE("deal.hold_at_spawn=false",
                                                               "deal.hold_at_spawn=true")}),
              "OTSZ");
    play.run(std::to_string(wait) + "; 1 hold; 1");
    CHECK(play.state.piecesLocked == (wait == 30 ? 1 : 0));
    CHECK(std::string{symbolOf(play.state.held), play.symbol(), play.deal(1)[0]} ==
          (wait == 30 ? "TSZ" : "OTS"));
    CHECK_FALSE(play.state.isOver());
}

TEST_CASE("A five-long bar clears five lines, and cannot spawn on a board four wide") {
    CHECK(Play(specOf("pentomino")).clear(5) == 2000);
    Spec modern = specOf("srs-modern");
    modern.pieces[0].drawings[0] = parseDrawing("#####").value();
    CHECK(Play(modern).clear(5) == 1100);

    modern.settings.board.width = 4;
    const Compiled<Rules> narrow = compile(modern);
    CHECK_THAT(toText(narrow.diagnostics), contains("warning: piece I cannot spawn"));
    CHECK(Play(modern, "I").state.ending == Ending::BlockedSpawn);
}

TEST_CASE("Rows clear on a board of any allowed width") {
    Play play(specOf("srs-modern", {"board.width=" + std::to_string(GENERATE(4, 15, 32))}));
    CHECK(play.clear(4, true) == 2800);
    CHECK(play.state.board.isEmpty());
}

TEST_CASE("A width that is not allowed gets a message, in a draft and in a file") {
    const int width = GENERATE(0, -1, 10'000);
    Spec draft = specOf("srs-modern");
    draft.settings.board.width = width;
    CHECK_FALSE(compile(draft).rules);
    CHECK_THAT(toText(compile(draft).diagnostics), contains("from 4 to 32"));

    const std::string head =
        "format = 1\ngame = \"blocks\"\nkind = \"preset\"\nextends = \"tgm1\"\n[board]\nwidth = ";
    CHECK_THROWS_WITH(io::readContent({head + std::to_string(width), "a.toml"}),
                      contains("a.toml:6:9:") && contains("from 4 to 32"));
    CHECK_THROWS_WITH(io::readContent({head + "\n", "a.toml"}), contains("a.toml:6:"));
}

TEST_CASE("A game is won only when all its goals are met, within its limits") {
    Play play(
        specOf("srs-modern", {"goal.lines=4", "goal.perfect_clear=true", "limit.seconds=300"}));
    play.clear(4);
    CHECK_FALSE(play.state.isOver());
    CHECK(objectives(play.rules, play.state).size() == 3);
    play.clear(4, true);
    CHECK(play.state.ending == Ending::Won);
}

TEST_CASE("Tracing a frame never changes what happens in it") {
    Play plain(
        specOf(GENERATE("srs-plus", "nes-ntsc", "tgm1", "undertow", "lockpick", "slide-lock")));
    State traced = plain.state;
    for (const Input input : mashing(Seed{3}, 2000)) {
        tick(plain.rules, plain.state, input);
        tickTraced(plain.rules, traced, input);
    }
    CHECK(plain.state.piecesLocked > 0);
    CHECK(traced == plain.state);
}

}  // namespace minolab::blocks::test
