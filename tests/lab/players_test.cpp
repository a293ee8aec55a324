#include "search/bots/autopilot.hpp"
#include "search/playtest/statistics.hpp"
#include "support/catch.hpp"
#include "trials.hpp"

namespace minolab::playtest {
namespace {

double meanFor(const Trial& trial, Metric metric = Metric::Lines) {
    return summarise(play(trial, {1, 40})).metrics[metric].mean.value;
}

}  // namespace

TEST_CASE("Better players clear more lines") {
    const blocks::Spec spec = test::quickening();
    const double novice = meanFor(test::trialOf(spec, "novice"));
    const double casual = meanFor(test::trialOf(spec, "casual"));
    CHECK(novice > 1);
    CHECK(casual > 1.2 * novice);
    CHECK(meanFor(test::trialOf(spec, "expert")) > 1.2 * casual);
}

TEST_CASE("Each trait of a player matters") {
    const Trial usual = test::trialOf(test::quickening(), "casual");
    const double lines = meanFor(usual);
    Trial worse = usual;
    SECTION("reaction") {
        worse.player.skill.reactionMs *= 2;
    }
    SECTION("taps") {
        worse.player.skill.tapsASecond /= 2;
    }
    SECTION("errors") {
        worse.player.skill.errorRate = 60;
    }
    CHECK(meanFor(worse) < 0.9 * lines);
}

TEST_CASE("Look-ahead helps only when there are previews to look at") {
    blocks::Spec spec = test::tetrominoes();
    spec.settings.board.height = 7;
    const auto gain = [&] {
        Trial trial = test::trialOf(spec, "casual");
        trial.player.skill.errorRate = 0;
        const double looking = meanFor(trial);
        trial.player.skill.lookAhead = 0;
        return looking / meanFor(trial);
    };
    CHECK(gain() > 1.5);
    spec.settings.deal.previews = 0;
    CHECK(gain() == 1);
}

TEST_CASE("Gravity and the lock delay matter to those who press buttons, and only to them") {
    blocks::Spec spec = test::tetrominoes();
    spec.settings.board.height = 8;
    const Rows slowly = play(test::trialOf(spec, "dellacherie"), {1, 5});
    spec.settings.gravity.intervalMs = 200;
    CHECK(play(test::trialOf(spec, "dellacherie"), {1, 5}) == slowly);

    spec = test::quickening();
    const double lines = meanFor(test::trialOf(spec, "casual"));
    SECTION("drop interval") {
        spec.settings.gravity.intervalMs *= 2;
    }
    SECTION("lock delay") {
        spec.settings.lock = {.when = blocks::LockWhen::AfterDelay, .delay = 120};
    }
    CHECK(meanFor(test::trialOf(spec, "casual")) > 1.1 * lines);
}

TEST_CASE("A model of a person presses buttons only, and no faster than its taps a second") {
    Trial trial = test::trialOf(test::tetrominoes(), "casual");
    trial.cap.pieces = 200;
    int presses = 0;
    int placements = 0;
    blocks::Buttons before;
    const Recording<blocks::Game> game = record(trial, 3);
    for (Frame frame = 1; frame <= game.inputs.length(); ++frame) {
        const blocks::Input input = game.inputs.at(frame);
        placements += input.placement() ? 1 : 0;
        presses += input.buttons().without(before).any() ? 1 : 0;
        before = input.buttons();
    }
    CHECK(placements == 0);
    CHECK(presses > 400);
    CHECK(presses < trial.player.skill.tapsASecond * game.inputs.length() / 60);
}

TEST_CASE("The expert builds for big clears when they pay") {
    Trial trial = test::trialOf(test::tetrominoes(), "expert");
    trial.cap.pieces = 200;
    const double building = meanFor(trial, Metric::Score);
    trial.player.skill.buildHeight = 0;
    CHECK(building > 1.15 * meanFor(trial, Metric::Score));
}

TEST_CASE("Every player copes with any setting of the controls") {
    Random random(Seed{11});
    for (int round = 0; round < 40; ++round) {
        blocks::Spec spec = test::tetrominoes();
        for (const Rule<blocks::Settings>& rule : blocks::ruleTable()) {
            const bool isControl = rule.section == "drop" || rule.section == "lock" ||
                                   rule.section == "repeat" || rule.section == "timing";
            if (isControl && rule.type == RuleType::Choice) {
                const int option = random.below(static_cast<int>(rule.options.size()));
                rule.set(spec.settings, std::string(rule.options[option].key));
            } else if (isControl && rule.type == RuleType::Flag) {
                rule.set(spec.settings, random.percent(50));
            }
        }
        spec.settings.repeat.interval = random.below(4);
        spec.settings.timing.entryDelay = 10 * random.below(2);
        spec.settings.turn.anticlockwise = random.percent(50);
        spec.settings.turn.atSpawn = random.percent(50);
        spec.settings.deal.hold = random.percent(50);
        spec.settings.deal.holdAtSpawn = random.percent(50);
        for (const bots::Profile& profile : bots::profiles()) {
            Trial trial = test::trialOf(spec, profile.name);
            trial.player.skill.errorRate = 0;
            trial.player.skill.effort = std::min(trial.player.skill.effort, 200);
            trial.cap.pieces = 100;
            const GameRow row = play(trial, {1, 1}).at(0);
            CAPTURE(round, profile.name);
            CHECK(row.pieces == 100);
            CHECK(row.lines >= 33);
        }
    }
}

TEST_CASE("An autopilot plays the batch's game, and carries on through edits and rewinds") {
    blocks::Spec spec = test::tetrominoes();
    Trial trial = test::trialOf(spec, "casual");
    blocks::State state = begin(*trial.rules, trial.start, Seed{5});
    bots::Autopilot pilot(trial.player, Seed{5});
    const auto fly = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            tick(*trial.rules, state, pilot.next(trial.rules, state));
        }
    };
    fly(3000);
    trial.cap.seconds = 50;
    REQUIRE(state == endOf(record(trial, 5)).state);

    const blocks::State earlier = state;
    fly(137);
    state = earlier;
    // The active piece is no longer one of the rules' pieces.
    std::erase_if(spec.pieces, [&](const auto& piece) { return piece.id == state.piece->id; });
    const auto edited = blocks::compile(spec).orThrow();
    adopt(*trial.rules, *edited, state);
    trial.rules = edited;
    fly(6000);
    CHECK_FALSE(state.isOver());
    CHECK(state.lines > earlier.lines + 15);
}

TEST_CASE("A watched bot shows each piece for a moment, but never loses one to gravity") {
    blocks::Spec spec = test::tetrominoes();
    spec.settings.gravity = {.intervalMs = 1, .remainder = blocks::TimerRemainder::Carry};
    const Trial trial = test::trialOf(spec, "bcts");
    blocks::State state = begin(*trial.rules, trial.start, Seed{1});
    bots::Autopilot pilot(trial.player, Seed{1});
    for (int frame = 0; frame < 600; ++frame) {
        tick(*trial.rules, state, pilot.next(trial.rules, state));
    }
    CHECK_FALSE(state.isOver());
    CHECK(state.piecesLocked > 50);
    CHECK(state.piecesLocked <= 300);
}

TEST_CASE("An unknown player is refused with the list of players") {
    CHECK_THROWS_WITH(bots::findProfile("pro"), test::contains("novice, casual, expert"));
}

}  // namespace minolab::playtest
