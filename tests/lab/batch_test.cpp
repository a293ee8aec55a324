#include "search/playtest/csv.hpp"
#include "search/playtest/json.hpp"
#include "support/catch.hpp"
#include "trials.hpp"

namespace minolab::playtest {
namespace {

Results resultsOf(const Trial& trial, Seeds seeds) {
    return {setupOf(trial, "quick"), play(trial, seeds)};
}

std::string exportOf(const Results& results) {
    return toJson(results, JsonDetail::exported());
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

}  // namespace

TEST_CASE("Threads never change a result") {
    for (const char* player : {"casual", "bcts"}) {
        Trial trial = test::trialOf(test::quickening(), player);
        trial.cap.pieces = 300;
        const Rows alone = play(trial, {10, 30}, {.threads = 1});
        REQUIRE(alone.size() == 30);
        CHECK(alone.back().seed == 39);
        CHECK(play(trial, {10, 30}, {.threads = 5}) == alone);
    }
}

TEST_CASE("A recorded game ends just as its row says") {
    const Trial trial = test::trialOf(test::quickening(), "expert");
    const GameRow row = play(trial, {1, 6}).back();
    const blocks::State end = endOf(record(trial, row.seed)).state;
    CHECK(end.isOver());
    CHECK(std::tie(end.frame, end.score, end.ending) ==
          std::tie(row.frames, row.score, row.ending));
}

TEST_CASE("With a fixed deal, games differ only in the player's errors") {
    Trial trial = test::trialOf(test::quickening(), "novice");
    trial.fixedDeal = Seed{9};
    const Recording<blocks::Game> first = record(trial, 1);
    const Recording<blocks::Game> second = record(trial, 2);
    CHECK(beginningOf(first).state == beginningOf(second).state);
    CHECK_FALSE(first.inputs == second.inputs);
    CHECK(endOf(second).state.frame == play(trial, {2, 1}).at(0).frames);
}

TEST_CASE("Either cap stops a game, which is counted as such") {
    Trial trial = test::trialOf(test::tetrominoes(), "casual");
    trial.cap = {.seconds = 20, .pieces = 1000};
    const Summary byTime = summarise(play(trial, {1, 4}));
    CHECK(byTime.capped == 4);
    CHECK(toText(Metric::Duration, byTime.metrics[Metric::Duration].median) == "≥ 20 s");
    trial.cap.pieces = 3;
    CHECK(play(trial, {1, 1}).at(0).pieces == 3);
}

TEST_CASE("A cancelled batch keeps an unbroken run of its first games") {
    const Trial trial = test::trialOf(test::quickening(), "casual");
    Progress progress;
    Rows heard;
    const Rows rows = play(trial, {1, 100'000}, {.threads = 3, .progress = &progress},
                           [&](std::span<const GameRow> soFar) {
                               heard.assign(soFar.begin(), soFar.end());
                               progress.cancel();
                           });
    REQUIRE(!heard.empty());
    REQUIRE(rows.size() < 100'000);
    CHECK(heard == play(trial, {1, static_cast<int>(heard.size())}));
    CHECK(rows == play(trial, {1, static_cast<int>(rows.size())}));
}

TEST_CASE("A drought is counted in pieces dealt, whatever is held") {
    blocks::Spec spec = test::tetrominoes();
    spec.settings.deal = {.method = blocks::DealMethod::Sequence, .sequence = "OITSZJLOOI"};
    spec.settings.deal.hold = GENERATE(false, true);
    Trial trial = test::trialOf(spec, "expert");
    trial.cap.pieces = 80;
    CHECK(play(trial, {1, 1}).at(0).drought == 7);
    trial.droughtPiece = blocks::pieceId('T');
    CHECK(play(trial, {1, 1}).at(0).drought == 9);
}

TEST_CASE("Parts merged in any order are the whole run, byte for byte") {
    const Trial trial = test::trialOf(test::quickening(), "novice");
    const auto part = [&](Seeds seeds) {
        return Part{"part", parseResults(exportOf(resultsOf(trial, seeds)), "part")};
    };
    const std::array parts = {part({21, 10}), part({1, 7}), part({8, 13})};
    CHECK(exportOf(merge(parts)) == exportOf(resultsOf(trial, {1, 30})));
    CHECK(missingSeeds(merge(std::span(parts).first(2)).rows) ==
          std::vector<std::string>{"8 to 20"});
}

TEST_CASE("Parts that do not belong together are refused") {
    blocks::Spec spec = test::quickening();
    Trial trial = test::trialOf(spec, "novice");
    const Part first{"a.json", resultsOf(trial, {1, 3})};
    const auto mergeWith = [&](Seeds seeds) {
        return merge(std::array{first, Part{"b.json", resultsOf(trial, seeds)}});
    };
    CHECK_THROWS_WITH(mergeWith({3, 2}), test::contains("b.json: seed 3 is also in a.json"));
    trial.player.skill.errorRate = 1;
    CHECK_THROWS_WITH(mergeWith({4, 2}), test::contains("another player"));
    spec.pieces[1].weight = 2;
    trial = test::trialOf(spec, "novice");
    CHECK_THROWS_WITH(mergeWith({4, 2}), test::contains("other rules"));
}

TEST_CASE("A damaged export is refused with its place") {
    const Results results = resultsOf(test::trialOf(test::quickening(), "novice"), {1, 3});
    const std::string good = exportOf(results);
    const auto read = [](const std::string& text) { return parseResults(text, "p.json"); };
    CHECK(read(good) == results);
    CHECK_THROWS_WITH(read(good.substr(0, good.size() - 20)),
                      test::contains("p.json:4:") && test::contains("cut off"));
    CHECK_THROWS_WITH(read(toCsv({&results, 1})), test::contains("p.json:1:1: this is not JSON"));
    CHECK_THROWS_WITH(read(toJson(results, JsonDetail::report(1))), test::contains("--export"));
    CHECK_THROWS_WITH(read(replaced(good, "\"seed\":2", "\"seed\":-2")),
                      test::contains("row 2: 'seed' is -2"));
    CHECK_THROWS_WITH(read(replaced(good, "\"seed\":3", "\"sede\":3")),
                      test::contains("row 3: key 'seed' not found"));
    CHECK_THROWS_WITH(read(std::string(100'000, '[')), test::contains("nested"));
}

TEST_CASE("CSV has a row for each game, and users' text stays text") {
    const Results results{{.preset = "=cmd(\"x\",1)", .player = bots::findProfile("casual")},
                          {{7, 1.5, 900, 90, 12, 3, 2, 8, blocks::Ending::TopRow}}};
    CHECK(toCsv({&results, 1}) ==
          "preset,player,seed,ending,duration,frames,pieces,lines,score,level,drought\n"
          "\"'=cmd(\"\"x\"\",1)\",casual,7,top-row,1.5,90,12,3,900,2,8\n");
    for (const char* formula : {"+1", "-1", "@A1", " =1", "\t1"}) {
        CHECK(csvCell(formula) == std::string("\"'").append(formula).append("\""));
    }
    CHECK(csvCell("a;=b") == "\"a;=b\"");
    CHECK(csvCell("srs-modern") == "srs-modern");
}

}  // namespace minolab::playtest
