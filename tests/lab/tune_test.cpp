#include "search/playtest/tune.hpp"

#include "support/catch.hpp"
#include "trials.hpp"

namespace minolab::playtest {

TEST_CASE("A dial turns numbers, options, tables and the player's traits") {
    blocks::Spec spec = test::quickening();
    spec.settings.gravity.curve = blocks::GravityCurve::FramesTable;
    spec.settings.gravity.framesTable = {{0, 48}, {5, 3}};
    const Trial trial = test::trialOf(spec, "casual");

    const Dial table(trial, "gravity.frames_table");
    CHECK(table.trialAt(0.5).rules->settings().gravity.framesTable == Steps{{0, 24}, {5, 1.5}});
    const Dial method(trial, "deal.method");
    CHECK(method.textAt(method.parse("bag", {})) == "Shuffled bags");
    CHECK(method.positions({}, 2).size() == method.rule().options.size());
    const Dial width(trial, "board.width");
    CHECK(width.positions({6, 8}, 9) == std::vector<double>{6, 7, 8});
    CHECK(width.trialAt(6).start.board.width() == 6);
    CHECK(Dial(trial, "player.reaction_ms").trialAt(70).player.skill.reactionMs == 70);

    CHECK_THROWS_WITH(width.parse("6.5", {}), test::contains("a whole number from 4 to 32"));
    CHECK_THROWS_WITH(Dial(trial, "board.widht"), test::contains("did you mean 'board.width'"));
    CHECK_THROWS_WITH(Dial(trial, "gravity.interval_ms"),
                      test::contains("no effect") && test::contains("gravity.frames_table"));
    CHECK_THROWS_WITH(Dial(test::trialOf(spec, "bcts"), "player.error_rate"),
                      test::contains("places at once"));
}

TEST_CASE("A sweep plays the same seeds at each value, and skips one that the rules refuse") {
    const Trial trial = test::trialOf(test::quickening(), "novice");
    const Samples samples =
        sweep(Dial(trial, "board.height"), std::vector<double>{20, 10, 64}, {1, 20});
    REQUIRE(samples.size() == 3);
    CHECK(samples[1].rows == play(trial, {1, 20}));
    CHECK(samples[0].summary.pieces < samples[1].summary.pieces);
    CHECK(samples[2].rows.empty());
    CHECK_THAT(samples[2].fault, test::contains("64"));
}

TEST_CASE("Tuning finds the value that meets a target") {
    const Trial trial = test::trialOf(test::quickening(), "casual");
    // One rule makes games longer as it rises, and the other makes them shorter.
    const Dial dial(trial, GENERATE("gravity.factor", "player.reaction_ms"));
    const Target target{.value = dial.belongsToPlayer() ? 50.0 : 180.0};
    const Tuning tuning = tune(dial, dial.limits(), target, {1, 30});
    CAPTURE(describe(tuning, dial, target));
    REQUIRE(tuning.verdict == Verdict::Met);
    const Trial tuned = dial.trialAt(tuning.samples.at(*tuning.best).position);
    CHECK(target.in(summarise(play(tuned, {500, 100}))).value ==
          Approx(target.value).epsilon(0.15));
    CHECK(tuning.check->value == target.in(summarise(play(tuned, {31, 30}))).value);
}

TEST_CASE("Tuning says why it has no answer") {
    Trial trial = test::trialOf(test::quickening(), "casual");
    const auto verdictFor = [&](const char* key, Target target) {
        const Dial dial(trial, key);
        return tune(dial, dial.limits(), target, {1, 10}).verdict;
    };
    CHECK(verdictFor("score.hard_drop", {.value = 900}) == Verdict::OutOfReach);
    CHECK(verdictFor("limit.pieces", {.metric = Metric::Pieces, .value = 0.5}) ==
          Verdict::OutOfReach);
    CHECK_THROWS_WITH(verdictFor("deal.hold", {}), test::contains("sweep it instead"));
    trial.cap.seconds = 30;
    CHECK(verdictFor("gravity.factor", {.value = 180}) == Verdict::Capped);

    const Dial limit(trial, "limit.pieces");
    CHECK(tune(limit, {1, 9}, {.metric = Metric::Pieces, .value = 4.5}, {1, 5}).verdict ==
          Verdict::JumpsOver);
    Progress progress;
    progress.cancel();
    CHECK(tune(limit, {1, 9}, {}, {1, 5}, {.progress = &progress}).verdict == Verdict::Cancelled);
}

}  // namespace minolab::playtest
