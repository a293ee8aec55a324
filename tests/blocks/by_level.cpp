// Rules that take a table by level in place of their number.
#include "io/documents/reading.hpp"
#include "io/documents/writing.hpp"
#include "play.hpp"

namespace minolab::blocks::test {

TEST_CASE("By level: the lock delay follows the level, from the lock that raises it") {
    Play play(
        specOf("srs-modern", {"lock.delay=[[0,30],[2,10]]", "level.every=1", "drop.hard=sonic"}));
    CHECK(play.run("1 hard").framesUntil(Event::Lock) == 29);
    play.clear(1);
    REQUIRE(play.state.level == 2);
    CHECK(play.run("1 hard").framesUntil(Event::Lock) == 9);
}

TEST_CASE("By level: a table plays at each level as its number there would") {
    const std::vector<Input> inputs = mashing(Seed{3}, 600);
    const Texts common{"level.advance=never", "garbage.interval=200", "board.fade_after=20",
                       "lock.delay=8"};
    const std::string soft = GENERATE("steps", "multiply", "speed");
    for (const Rule<Settings>& rule : ruleTable()) {
        if (!rule.variesByLevel) {
            continue;
        }
        INFO(rule.key());
        Spec curved = specOf("srs-modern", common);
        findRule(ruleTable(), "drop.soft")->set(curved.settings, soft);
        curved.settings.level.start = 12;
        Spec plain = curved;
        const Steps curve{{0, 7}, {10, 3}, {13, 5}};
        rule.set(curved.settings, curve);
        rule.set(plain.settings, valueAtLevel(rule, curve, 12));
        Play first(curved);
        Play second(plain);
        for (const Input input : inputs) {
            tick(first.rules, first.state, input);
            tick(second.rules, second.state, input);
        }
        CHECK(first.state == second.state);
        CHECK(previews(first.rules, first.state).size() ==
              previews(second.rules, second.state).size());
    }
}

TEST_CASE("By level: the first row covers lower levels, and the last all higher ones") {
    const Play play(
        specOf("srs-modern", {"repeat.delay=[[5,12],[9,6]]", "deal.previews=[[0,5],[7,1]]"}));
    CHECK(play.rules.settingsAt(0).repeat.delay == 12);
    CHECK(play.rules.settingsAt(8).repeat.delay == 12);
    CHECK(play.rules.settingsAt(6).deal.previews == 5);
    CHECK(play.rules.settingsAt(8).deal.previews == 1);
    CHECK(play.rules.settingsAt(kMaxLevel).repeat.delay == 6);
}

TEST_CASE("By level: a table survives a file, and a number replaces it") {
    io::BlocksDocument document{.spec = specOf("tgm1", {"drop.soft_speed=[[0,0.5],[100,2]]"})};
    document.start.board = Board(document.spec.boardSize());
    const io::Opened saved =
        io::readContent({io::writeContent(io::AnyDocument(document)), "saved"});
    CHECK(std::get<io::BlocksDocument>(io::documentIn(saved.content, "")).spec == document.spec);
    findRule(ruleTable(), "drop.soft_speed")->set(document.spec.settings, 1.0);
    CHECK(document.spec == specOf("tgm1"));
}

TEST_CASE("By level: a bad table is refused with what is allowed") {
    const std::string table =
        GENERATE("[]", "[[0,2.5]]", "[[5,10],[5,9]]", "[[0,0]]", "[30]", "[[1000,5]]");
    CHECK_THROWS_WITH(specOf("srs-modern", {"lock.delay=" + table}),
                      contains("or pairs [level, value]"));
    CHECK_THROWS(specOf("srs-modern", {"board.width=[[0,10]]"}));
}

TEST_CASE("A rule's usual name leads to its key") {
    const auto [word, key] =
        GENERATE(table<std::string, std::string>({{"das", "repeat.delay"},
                                                  {"ARR", "repeat.interval"},
                                                  {"timing.are", "timing.entry_delay"},
                                                  {"irs", "turn.at_spawn"},
                                                  {"7-bag", "deal.method"}}));
    CHECK_THROWS_WITH(specOf("srs-modern", {word + "=5"}), contains("did you mean '" + key + "'"));
    CHECK(isFoundBy(*findRule(ruleTable(), "lock.reset"), "infinity"));
}

}  // namespace minolab::blocks::test
