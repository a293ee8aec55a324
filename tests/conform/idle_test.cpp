#include "conform/suite/idle.hpp"

#include "conform/suite/scenarios.hpp"
#include "games.hpp"

namespace minolab::conform::test {
namespace {

bool isIdleIn(const std::string& preset, Texts changes, const std::string& slip) {
    const auto rules = blocks::compile(specOf(preset, changes)).orThrow();
    changes.push_back(slip);
    return !whyIdle(*rules, *blocks::compile(specOf(preset, changes)).orThrow()).empty();
}

}  // namespace

TEST_CASE("A change stops being idle with the rule that made it so") {
    const auto [preset, slip, waking] = GENERATE(table<std::string, std::string, std::string>({
        {"srs-modern", "drop.hard_on=held-until-lock", "timing.clear_delay=5"},
        {"srs-modern", "pieces.O.kicks=I", "game_over.blocked_spawn=false"},
        {"srs-modern", "goal.attack=1", "attack.enabled=true"},
        {"tgm1", "board.hidden_rows=2", "garbage.interval=60"},
        {"tgm1", "repeat.in_clear=paused", "timing.entry_delay=10"},
        {"tgm1", "turn.floor_kicks=1", "kicks.ARS.0-R=[[0,0],[0,1]]"},
        {"nes-ntsc", "gravity.restart_on_spawn=false", "drop.hard=lock"},
        {"master-20g", "drop.hard=off", "board.height=30"},
        {"bombs", "timing.entry_cancel=true",
         "script.lua='function on_lock() game.entry_delay = 9 end'"},
        {"cheese-race", "score.perfect_clear=[799,1200,1800,2000]", "goal.lines=30"},
        {"canvas-classic", "score.back_to_back=101", "score.lines=[10,20,30,100]"},
    }));
    INFO(preset << ": " << slip);
    CHECK(isIdleIn(preset, {}, slip));
    CHECK_FALSE(isIdleIn(preset, {waking}, slip));
}

TEST_CASE("No case tells an idle change from the rules") {
    const std::string preset =
        GENERATE("cascade", "tgm1-exact", "nes-exact", "lockpick", "slide-lock", "wide-arena");
    const blocks::Spec spec = specOf(preset);
    Engine engine = Engine::of(spec).value();
    Scenarios scenarios(engine, Seed{1});
    std::vector<Evidence> games;
    for (int round = 0; round < 10; ++round) {
        for (const Case& played :
             {scenarios.handling(), scenarios.clears().value_or(scenarios.deal(0))}) {
            Log log = logOf(engine, played);
            std::ranges::for_each(log, [](Report& told) { told.events.reset(); });
            games.push_back({played, std::move(log)});
        }
    }
    std::vector<Change> changes = switchesOf(spec);
    std::erase_if(changes, [](const Change& change) { return change.row.has_value(); });
    for (const Quantity& quantity : quantitiesOf(spec)) {
        changes.push_back(quantity.changedTo(quantity.value + 1));
    }
    const Engine usual = Engine::of(spec).value();
    int idle = 0;
    for (const Change& change : changes) {
        blocks::Spec changed = spec;
        change.apply(changed);
        std::optional<Engine> other = Engine::of(changed);
        if (other && !whyIdle(usual.rules(), other->rules()).empty()) {
            INFO(preset << ": " << change.words);
            ++idle;
            CHECK(std::ranges::none_of(games, [&](const Evidence& game) {
                return firstDifferingFrame(*other, game).has_value();
            }));
        }
    }
    CHECK(idle > 10);
}

}  // namespace minolab::conform::test
