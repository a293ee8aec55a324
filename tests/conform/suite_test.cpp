#include "conform/suite/suite.hpp"

#include "conform/files.hpp"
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
    for (const Gap& gap : suite.unreached) {
        INFO(gap.what);
        CHECK(gap.why != "no case was found");
    }
}

TEST_CASE("docs/rules.schema.json is up to date") {
    INFO("To mend it: minolab-cli rules --schema > docs/rules.schema.json");
    const bool same =
        io::readText(io::pathFrom(MINOLAB_SOURCE_DIR "/docs/rules.schema.json")).text ==
        io::resolvedSchema();
    CHECK(same);
}

}  // namespace minolab::conform::test
