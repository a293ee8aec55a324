#include "blocks/moves.hpp"

#include "blocks/play.hpp"

namespace minolab::blocks::test {
namespace {

std::string eventKeys(const State& state) {
    std::string keys;
    for (const GameEvent& event : state.events) {
        keys += (keys.empty() ? "" : " ") + std::string(keyOf(event.kind));
    }
    return keys;
}

GameEvent firstEvent(const State& state, Event kind) {
    const auto* found = std::ranges::find(state.events, kind, &GameEvent::kind);
    REQUIRE(found != state.events.end());
    return *found;
}

}  // namespace

TEST_CASE("A frame lists its events in order") {
    Play play(specOf("srs-modern"), "IO", "XXXX....XX");
    play.run("1 right hard");
    CHECK(eventKeys(play.state) ==
          "move hard_drop land points lock clear perfect_clear points points spawn");
    CHECK(firstEvent(play.state, Event::Move).count == 1);
    CHECK(firstEvent(play.state, Event::Lock).piece == pieceId('I'));
    CHECK(firstEvent(play.state, Event::Spawn).piece == pieceId('O'));
    CHECK(firstEvent(play.state, Event::Points).award == Award::HardDrop);
    play.run("1 cw");
    CHECK(eventKeys(play.state) == "rotate");
    play.run("1");
    CHECK(eventKeys(play.state).empty());
}

TEST_CASE("A clear names its rows, though there is no clear delay") {
    Play play(specOf("srs-modern", {"timing.clear_delay=0"}), "I", "XXX....XXX/XXXXXXXXX.");
    play.run("1 hard");
    CHECK(firstEvent(play.state, Event::Clear).rows == 0b10);
}

TEST_CASE("A back-to-back bonus is an award of its own") {
    Play play(specOf("srs-modern", {"score.combo=0"}));
    play.clear(4);
    CHECK(play.clear(4) == 1200);
    CHECK(firstEvent(play.state, Event::BackToBack).count == 1);
    CHECK(firstEvent(play.state, Event::Combo).count == 1);
    const auto* bonus = std::ranges::find(play.state.events, Award::BackToBack, &GameEvent::award);
    REQUIRE(bonus != play.state.events.end());
    CHECK(bonus->points == 400);
}

TEST_CASE("A full list of events loses no points") {
    FrameEvents events;
    for (int i = 0; i < 3 * EventList::kCapacity; ++i) {
        events.add({.kind = Event::Points, .award = Award::Script, .points = 2});
    }
    Score total = 0;
    for (const GameEvent& event : events) {
        total += event.points;
    }
    CHECK(total == 6 * EventList::kCapacity);
}

TEST_CASE("A placement scores a spin") {
    Play play(specOf("srs-modern"), "TO", "XX......../X...XXXXXX/XX.XXXXXXX");
    const Pose slot{{1, 2}, Orientation::Reverse};
    State plain = play.state;
    REQUIRE(place(play.rules, plain, {.arrival = {slot}}));
    REQUIRE(place(play.rules, play.state, {.arrival = {slot, LastMove::Turn}}));
    CHECK(plain.score == 300);
    CHECK(play.state.score == 1200);
    CHECK(play.symbol() == 'O');
    CHECK_FALSE(place(play.rules, play.state, {.arrival = {Pose{{-5, 0}}}}));
}

TEST_CASE("Placing each piece where buttons locked it gives the same game") {
    const std::string preset = GENERATE("srs-modern", "srs-plus", "pentomino");
    Spec spec = specOf(preset, {"score.soft_drop=0", "game_over.enabled=false", "board.width=5",
                                "timing.entry_delay=2", "gravity.curve=speed-table",
                                "gravity.speed_table=[[0,5120]]", "turn.spins=\"corners\""});
    for (PieceSpec& piece : spec.pieces) {
        piece.spins = true;
    }
    Play play(spec);
    State placed = play.state;
    int spins = 0;
    for (const Input input : mashing(Seed{9}, 60'000)) {
        if (play.state.board.stackHeight() > 14) {
            play.state.board = placed.board = Board(placed.board.size());
        }
        const Trace<Moment> trace = [&] {
            State next = play.state;
            tick(play.rules, next, input);
            next = next.events.has(Event::Lock) ? play.state : State{};
            return next.piece ? tickTraced(play.rules, next, input) : Trace<Moment>{};
        }();
        const bool hadPiece = play.state.piece.has_value();
        tick(play.rules, play.state, input);
        if (play.state.events.has(Event::Hold)) {
            REQUIRE(pressHold(play.rules, placed));
        }
        if (!play.state.events.has(Event::Lock)) {
            continue;
        }
        LastMove lastMove = LastMove::Other;
        if (hadPiece) {
            const auto lock = std::ranges::find(trace, "Lock", &TraceStep<Moment>::text);
            lastMove = lock->moment.state.piece->lastMove;
        }
        const bool dropped = play.state.events.has(Event::HardDrop);
        REQUIRE(place(play.rules, placed,
                      {.arrival = {play.state.events.lockedAt, lastMove},
                       .hardRows = dropped ? firstEvent(play.state, Event::HardDrop).count : 0}));
        REQUIRE(placed.score == play.state.score);
        REQUIRE(placed.board == play.state.board);
        spins += placed.events.has(Event::Spin) ? 1 : 0;
    }
    CHECK(placed.lines > 10);
    CHECK(spins > 0);
}

}  // namespace minolab::blocks::test
