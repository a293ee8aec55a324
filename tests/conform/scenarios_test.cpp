#include "conform/suite/scenarios.hpp"

#include "games.hpp"

namespace minolab::conform::test {
namespace {

blocks::State endOf(Engine& engine, const Case& played) {
    return engine.play(played, [](const blocks::State& /*state*/) { return true; });
}

}  // namespace

TEST_CASE("A piece climbs by kicks to the top of twenty hidden rows") {
    Engine engine = Engine::of(specOf("srs-modern")).value();
    Engine roofed = Engine::of(specOf("srs-modern", {"board.ceiling=solid"})).value();
    Scenarios scenarios(engine, Seed{1});
    bool shown = false;
    for (int tries = 0; tries < 100 && !shown; ++tries) {
        const Case played = scenarios.climb();
        shown = firstDifferingFrame(roofed, {played, logOf(engine, played)}).has_value();
    }
    CHECK(shown);
}

TEST_CASE("On stairs, 1/256 G more shows in frame 256 at 5 G") {
    Engine engine = Engine::of(specOf("tgm1", {"gravity.speed_table=[[0,1280]]"})).value();
    Engine faster = Engine::of(specOf("tgm1", {"gravity.speed_table=[[0,1281]]"})).value();
    Scenarios scenarios(engine, Seed{1});
    std::optional<Frame> frame;
    for (int tries = 0; tries < 100 && !frame; ++tries) {
        const Case played = scenarios.stairs(0, 256);
        frame = firstDifferingFrame(faster, {played, logOf(engine, played)});
    }
    CHECK(frame == 256);
}

TEST_CASE("A dig through all the garbage ends in a perfect clear") {
    Engine engine = Engine::of(specOf("cheese-race", {"board.width=6", "garbage.total=4",
                                                      "garbage.refill_height=2"}))
                        .value();
    const std::vector<Case> digs = Scenarios(engine, Seed{1}).digs();
    REQUIRE_FALSE(digs.empty());
    for (const Case& played : digs) {
        const blocks::State last = endOf(engine, played);
        CHECK(last.perfectClears == 1);
        CHECK(last.garbage.risen == 4);
        CHECK(last.ending == blocks::Ending::Won);
    }
}

}  // namespace minolab::conform::test
