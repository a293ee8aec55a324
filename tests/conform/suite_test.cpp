#include "conform/suite/suite.hpp"

#include "conform/files.hpp"
#include "conform/suite/witnesses.hpp"
#include "games.hpp"
#include "io/disk/files.hpp"
#include "io/resolved/format.hpp"

namespace minolab::conform::test {

TEST_CASE("A suite's file passes under its own rules, and fails under each slip") {
    const blocks::Spec spec = specOf("tgm1");
    Progress progress;
    const Suite suite = makeSuite(spec, {}, progress);
    const std::string text = writeCases(spec, suite.cases);
    CHECK(holdsCases(text));
    const std::vector<Evidence> cases = readCases(text, "suite", *blocks::compile(spec).orThrow());
    const auto passesUnder = [&](const Texts& changes) {
        Engine engine = Engine::of(specOf("tgm1", changes)).value();
        return std::ranges::none_of(cases, [&](const Evidence& one) {
            return firstDifferingFrame(engine, one).has_value();
        });
    };
    CHECK(passesUnder({}));
    for (const std::string slip :
         {"lock.delay=31", "repeat.delay=13", "timing.clear_delay=40", "timing.order=shift-first",
          "turn.at_spawn=false", "pieces.J.centre_column=false", "kicks.ARS.R-2=[[0,0],[1,0]]",
          "deal.history_rolls=5", "level.max=998"}) {
        INFO(slip);
        CHECK_FALSE(passesUnder({slip}));
    }
    CHECK(suite.uncaught == Texts{});
    for (const Gap& gap : suite.unreached) {
        INFO(gap.what);
        CHECK(gap.why != "no case was found");
    }
}

TEST_CASE("A suite's file reaches the NES's last level, which is 9,930 lines away") {
    const blocks::Spec spec = specOf("nes-ntsc");
    Progress progress;
    const Suite suite = makeSuite(spec, {}, progress);
    CHECK(suite.uncaught == Texts{});
    const std::vector<Evidence> cases =
        readCases(writeCases(spec, suite.cases), "suite", *blocks::compile(spec).orThrow());
    Engine lower = Engine::of(specOf("nes-ntsc", {"level.max=998"})).value();
    const auto caught = std::ranges::find_if(
        cases, [&](const Evidence& one) { return firstDifferingFrame(lower, one).has_value(); });
    REQUIRE(caught != cases.end());
    Engine same = Engine::of(spec).value();
    CHECK_FALSE(firstDifferingFrame(same, *caught).has_value());
    CHECK(endOf(recordingOf(spec, caught->played)).state.level == 999);
}

TEST_CASE("A change to a kick is called harmless only if no board can show it") {
    blocks::Spec spec = specOf("srs-modern");
    const auto isHarmless = [&](const std::string& words) {
        const std::vector<Change> slips = kickSlipsOf(spec);
        const auto slip = std::ranges::find(slips, words, &Change::words);
        REQUIRE(slip != slips.end());
        blocks::Spec changed = spec;
        slip->apply(changed);
        const auto rules = blocks::compile(spec).orThrow();
        const auto others = blocks::compile(changed).orThrow();
        const KickDispute dispute{*rules, *others, slip->row.value()};
        return witnessesOf(dispute).empty() && witnessesAreComplete(dispute);
    };
    // Where the I fits one to the left and two to the right, it fits in place.
    CHECK(isHarmless("kick 2 of R→2 (table I) is tried after the next"));
    CHECK_FALSE(isHarmless("kick 3 of R→2 (table I) is tried after the next"));
    CHECK_FALSE(isHarmless("kick 5 of 0→R (table JLSTZ) does not make a spin full"));
    CHECK_FALSE(isHarmless("kick 5 of L→2 (table I) is missing"));
    // Those two tests fit together only in seven columns.
    spec.settings.board.width = 7;
    CHECK_FALSE(isHarmless("kick 3 of R→2 (table I) is tried after the next"));
    spec.settings.board.width = 6;
    CHECK(isHarmless("kick 3 of R→2 (table I) is tried after the next"));
}

TEST_CASE("docs/rules.schema.json is up to date") {
    INFO("To mend it: minolab-cli rules --schema > docs/rules.schema.json");
    const bool same =
        io::readText(io::pathFrom(MINOLAB_SOURCE_DIR "/docs/rules.schema.json")).text ==
        io::resolvedSchema();
    CHECK(same);
}

}  // namespace minolab::conform::test
