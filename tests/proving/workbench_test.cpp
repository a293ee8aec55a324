#include "base/text.hpp"
#include "io/fumen/codec.hpp"
#include "levels.hpp"
#include "proving/generator.hpp"
#include "proving/hints.hpp"
#include "proving/setups.hpp"
#include "proving/smallest_cover.hpp"
#include "proving/solution_files.hpp"
#include "proving/soundness.hpp"
#include "proving/verdicts.hpp"

namespace minolab::proving {
namespace {

struct Listed {
    io::BlocksDocument level;
    Progress progress;
    search::Question question;
    search::Solutions found;

    explicit Listed(io::BlocksDocument asked, const search::Query& query = {})
        : level(std::move(asked)),
          question(search::ask(io::newGame(level).rules, level.start, Seed{}, query, progress)),
          found(findSolutions(question, {.threads = 1}, progress)) {}

    std::string write(SolutionFormat format) {
        io::Notes notes;
        return writeSolutions(level, question, found.list, format, notes, progress);
    }
};

Soundness soundnessOf(const io::BlocksDocument& level) {
    Progress progress;
    return assess(level, {.threads = 1}, progress);
}

}  // namespace

TEST_CASE("The smallest cover serves every solved queue") {
    Listed opener(levelWith("", kOpener), {"*p4", 4});
    const SmallestCover cover = findSmallestCover(opener.found.list, 600, opener.progress);
    search::QueueSet served(opener.question.queues.size());
    for (const std::size_t place : cover.chosen) {
        served.unite(opener.found.list[place].queues);
    }
    CHECK(served.count() == 514);
    CHECK((cover.isProved ? cover.chosen.size() == 16 : cover.chosen.size() >= 16));
}

TEST_CASE("Solutions are exported as pages, rows, and levels whose solutions win") {
    Listed opener(levelWith("", kOpener), {"*p4", 4});
    CHECK(io::fumen::decode(opener.write(SolutionFormat::Fumen), {}).size() == 18);
    CHECK(splitLines(opener.write(SolutionFormat::Csv)).size() == 19);
    const auto pack =
        std::get<io::Pack>(io::readContent({opener.write(SolutionFormat::Pack), "pack"}).content);
    REQUIRE(pack.levels.size() == 18);
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        CHECK(authorsSolutionOf(std::get<io::BlocksDocument>(pack.levels[i])) ==
              opener.found.list[i].pieces);
    }
}

TEST_CASE("A painted setup is covered as its fumen would be") {
    const auto game = io::newGame(levelWith("", "OO......../OO......../IIII....XX"));
    const blocks::Rules& rules = *game.rules;
    using io::fumen::Mino;
    io::fumen::Pages pages{{.piece = io::fumen::Piece{Mino::I, {}, {1, 0}}},
                           {.piece = io::fumen::Piece{Mino::O, {}, {0, 1}}}};
    Progress progress;
    const Cover cover =
        findCover(rules, {setupOf(game.start.board, rules, ""), setupOf(pages, rules, "")},
                  parsePattern("[IOT]!", rules, ""), {}, progress);
    CHECK(cover.covered == std::vector<std::int64_t>{4, 4});
    CHECK(cover.all == 4);
    CHECK(cover.failing.size() == 2);

    pages[1].piece->centre = {0, 0};
    CHECK_THROWS_WITH(setupOf(pages, rules, ""), test::contains("page 2"));
    CHECK_THROWS_WITH(setupOf(levelWith("", "OOO.......").start.board, rules, ""),
                      test::contains("whole pieces"));
}

TEST_CASE("The badge counts solutions, and rates a forced move as no difficulty") {
    CHECK(headlineOf(soundnessOf(perfectClearOf("IOST", kOpener))) == "No solution");
    const Soundness four = soundnessOf(perfectClearOf("TILJ", kOpener));
    CHECK(headlineOf(four) == "4 solutions");
    CHECK(four.fewestPieces == 3);
    CHECK(four.difficulty.value_or(0) > 1);
    const Soundness forced = soundnessOf(perfectClearOf("I", "XXX....XXX"));
    CHECK(headlineOf(forced) == "Exactly one solution");
    CHECK(forced.difficulty == 0);
}

TEST_CASE("The badge claims nothing of a level that allows more pieces than were tried") {
    CHECK(headlineOf(soundnessOf(levelWith("goal.lines = 40"))) == "Unknown");
}

TEST_CASE("Hints follow a solution, and stop when the board leaves it") {
    const io::BlocksDocument level = perfectClearOf("OSO", "XXXXXX..../XXXXXX....");
    Progress progress;
    const std::vector<Hint> hints = hintsFor(level, Seed{}, {}, progress);
    REQUIRE(hints.size() == 2);
    CHECK(hints[1].clears);
    CHECK((hints[0].holds || hints[1].holds));
    const auto game = io::newGame(level);
    blocks::State state = beginningOf(game).state;
    CHECK(hintsAhead(hints, state).size() == 2);
    tick(*game.rules, state, {blocks::Button::Hard});
    CHECK(hintsAhead(hints, state).empty());
}

TEST_CASE("Each repair leaves only the solution that was meant") {
    Listed loose(perfectClearOf("TILJ", kOpener));
    const search::Arrangement meant = loose.found.list.front().pieces;
    std::vector<Repair> repairs;
    CHECK(findRepairs(
        loose.level, meant, 600, [&](Repair repair) { repairs.push_back(std::move(repair)); },
        loose.progress));
    REQUIRE(!repairs.empty());
    for (const Repair& repair : repairs) {
        io::BlocksDocument level = loose.level;
        repair.applyTo(level);
        CHECK(authorsSolutionOf(level) == meant);
        const Listed repaired(level);
        REQUIRE(repaired.found.count == 1);
        CHECK(repaired.found.list.front().pieces == meant);
    }
}

TEST_CASE("Generated puzzles have one solution, which can be played") {
    const std::string goal =
        GENERATE("goal.perfect_clear = true", "goal.clears = \"TSD\"", "goal.combo = 1");
    INFO(goal);
    Progress progress;
    GeneratorOptions options{.pieces = 2, .levels = 2, .seconds = 600, .threads = 1};
    const std::vector<io::BlocksDocument> levels =
        generatePuzzles(levelWith(goal), options, progress);
    REQUIRE(levels.size() == 2);
    for (const io::BlocksDocument& level : levels) {
        const Soundness soundness = soundnessOf(level);
        CHECK(headlineOf(soundness) == "Exactly one solution");
        CHECK(soundness.fewestPieces == 2);
        CHECK(checkSolution(level).wins);
    }
    options.threads = 2;
    CHECK(generatePuzzles(levelWith(goal), options, progress) == levels);
    CHECK_THROWS_WITH(generatePuzzles(levelWith("goal.combo = 3"), options, progress),
                      test::contains("at least 4 pieces"));
}

}  // namespace minolab::proving
