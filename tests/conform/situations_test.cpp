#include "conform/suite/situations.hpp"

#include "conform/suite/scenarios.hpp"
#include "games.hpp"

namespace minolab::conform::test {
namespace {

bool checksSituation(const blocks::Spec& spec, Case played, const std::string& name) {
    Engine engine = Engine::of(spec).value();
    Situations().note(engine, played);
    return std::ranges::count(played.checks, name) == 1;
}

}  // namespace

TEST_CASE("A situation counts only if a lapse of memory there would show") {
    const blocks::Spec spec = specOf("srs-modern");
    const std::string name = "whether hold is used at a hold";
    CHECK_FALSE(checksSituation(spec, caseOf(spec, "TIOSZJLT", "1 hold;5"), name));
    CHECK(checksSituation(spec, caseOf(spec, "TIOSZJLT", "1 hold;1;1 hold"), name));
}

TEST_CASE("A case has no news once it is noted") {
    const blocks::Spec spec = specOf("srs-modern");
    Engine engine = Engine::of(spec).value();
    Case played = caseOf(spec, "TIOSZJLT", "1 hold;1;1 hold;5");
    Situations situations;
    CHECK(situations.framesOfNews(engine, played) == 3);
    situations.note(engine, played);
    CHECK(situations.shown() == std::ssize(played.checks));
    CHECK(situations.framesOfNews(engine, played) == 0);
}

TEST_CASE("A twist between clears tests back-to-back at a mini spin") {
    const blocks::Spec spec = specOf("srs-modern");
    Engine engine = Engine::of(spec).value();
    Scenarios scenarios(engine, Seed{1});
    bool shown = false;
    for (int tries = 0; tries < 5000 && !shown; ++tries) {
        const std::optional<Case> twist = scenarios.twist();
        const std::optional<Case> chain = twist ? scenarios.betweenClears(*twist) : std::nullopt;
        shown = chain && checksSituation(spec, *chain, "back-to-back at a mini spin that clears");
    }
    CHECK(shown);
}

}  // namespace minolab::conform::test
