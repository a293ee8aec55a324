#include "search/solutions/solutions.hpp"

#include <map>

#include "blocks/game.hpp"
#include "random_rules.hpp"
#include "search/placements/route.hpp"
#include "search/solutions/walkthrough.hpp"
#include "support/catch.hpp"
#include "tetrominoes.hpp"

namespace minolab::search {
namespace {

Question questionOf(const blocks::Spec& spec, const blocks::Start& start, const Query& query) {
    return ask(compile(spec).orThrow(), start, Seed{}, query, Progress());
}

Solutions solutionsOf(const Question& question, const SolutionsOptions& options = {.threads = 1}) {
    Progress progress;
    return findSolutions(question, options, progress);
}

blocks::Start startOn(const blocks::Spec& spec, const std::vector<std::string>& rows) {
    return {testing::boardOf(spec, rows)};
}

/// Every win of one game, by every move of the engine, with its own hold.
void listEveryWin(const blocks::Rules& rules, const blocks::State& state, const RowNumbers& rows,
                  const Arrangement& placed, std::set<Arrangement>& wins) {
    if (state.isOver()) {
        if (blocks::Game::isWon(state)) {
            wins.insert(placed);
        }
        return;
    }
    for (const bool hold : {false, true}) {
        blocks::State chosen = state;
        if (hold && (!pressHold(rules, chosen) || chosen.isOver())) {
            continue;
        }
        const blocks::ActivePiece& piece = *chosen.piece;
        for (const Arrival& arrival :
             Mover(rules, chosen.board, piece.id).restingArrivals(piece.pose)) {
            blocks::State after = chosen;
            place(rules, after, {arrival});
            Arrangement more = placed;
            more.push_back(rows.placed(
                piece.id, piece.body.shape(arrival.pose.orientation).cells(arrival.pose.origin)));
            std::ranges::sort(more);
            RowNumbers rowsAfter = rows;
            rowsAfter.follow(after.events);
            listEveryWin(rules, after, rowsAfter, more, wins);
        }
    }
}

std::map<Arrangement, QueueSet> plainSolutions(const Question& question) {
    std::map<Arrangement, QueueSet> all;
    for (std::size_t queue = 0; queue < question.queues.size(); ++queue) {
        const blocks::Start start{question.board, toText(question.queues.at(queue))};
        std::set<Arrangement> wins;
        listEveryWin(*question.rules, begin(*question.rules, start, Seed{}), {}, {}, wins);
        for (const Arrangement& win : wins) {
            all.try_emplace(win, question.queues.size()).first->second.add(queue);
        }
    }
    std::map<Arrangement, QueueSet> needed = all;
    std::erase_if(needed, [&](const auto& solution) {
        QueueSet servedWithin(question.queues.size());
        for (const auto& [other, queues] : all) {
            if (other != solution.first && std::ranges::includes(solution.first, other)) {
                servedWithin.unite(queues);
            }
        }
        return servedWithin.includes(solution.second);
    });
    return needed;
}

}  // namespace

TEST_CASE("Solutions gives the known counts of an opener, on any number of threads") {
    const blocks::Spec spec = testing::tetrominoSpec();
    const blocks::Start start =
        startOn(spec, {"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"});
    const auto counts = [&](const Query& query, int threads) {
        const Solutions found = solutionsOf(questionOf(spec, start, query), {.threads = threads});
        CHECK(found.isComplete());
        return std::pair<int, int>(found.count, found.solved.count());
    };
    CHECK(counts({"*p4", 4}, 1) == std::pair(18, 514));
    CHECK(counts({"*p4", 4}, 3) == std::pair(18, 514));
    CHECK(counts({.pattern = "*p3", .lines = 4, .hold = false}, 1) == std::pair(18, 36));
    CHECK(counts({.pattern = "*p4", .lines = 4, .drop = Drop::Hard}, 1) == std::pair(5, 222));
    CHECK(counts({"IOST;IOST", 4}, 1) == std::pair(0, 0));
}

TEST_CASE("Solutions with one picture are two if the pieces divide it differently") {
    const blocks::Spec spec = testing::tetrominoSpec();
    const Question question =
        questionOf(spec, startOn(spec, std::vector<std::string>(4, "XXXXXX....")), {"IIII", 4});
    const Solutions found = solutionsOf(question);
    REQUIRE(found.count == 2);
    CHECK(pictureOf(question.board, found.list[0].pieces) ==
          pictureOf(question.board, found.list[1].pieces));
    const Solutions some = solutionsOf(question, {.most = 1, .threads = 1});
    CHECK(some.count == 1);
    CHECK(!some.isComplete());
}

TEST_CASE("A solution of a spin has no piece to spare, and can be played") {
    blocks::Spec spec = testing::tetrominoSpec();
    spec.settings.goal = {.spin = blocks::SpinGoal::Full, .spinLines = 2};
    spec.settings.limit.queueOnly = true;
    blocks::Start start = startOn(spec, {"XXXX......", "XXX...XX..", "XXXX.XXX.."});
    start.queue = "TOS";
    const Question question = questionOf(spec, start, {});
    const Solutions found = solutionsOf(question);
    REQUIRE(found.count > 0);
    CHECK(toRows(pictureOf(question.board, found.list[0].pieces)) ==
          std::vector<std::string>{"XXXX......", "XXXTTTXXOO", "XXXXTXXXOO"});

    const blocks::State state = begin(*question.rules, start, Seed{});
    const std::optional<Presses> inputs = playOut(*question.rules, state, found.list[0].pieces);
    REQUIRE(inputs);
    const Recording<blocks::Game> game{question.rules, start, Seed{},
                                       InputLog<blocks::Input>(*inputs)};
    CHECK(std::ranges::is_permutation(piecesOfWin(game), found.list[0].pieces));
}

TEST_CASE("Solutions and chance agree with playing every queue, under random rules and goals") {
    Random random(Seed{5});
    int solved = 0;
    for (int round = 0; round < 60; ++round) {
        blocks::Spec spec = testing::randomSpec(random);
        blocks::Settings& settings = spec.settings;
        settings.board.width = random.between(4, 5);
        settings.board.height = 18;
        settings.deal.hold = random.percent(50);
        settings.limit = {.pieces = 2, .queueOnly = true};
        settings.goal.perfectClear = random.percent(50);
        settings.goal.lines = settings.goal.perfectClear ? 0 : random.between(1, 2);
        const blocks::Start start{testing::randomBoard(spec.boardSize(), 2, random), "*,*"};
        const Question question = questionOf(spec, start, {});

        const Solutions found = solutionsOf(question);
        std::map<Arrangement, QueueSet> listed;
        for (const DistinctSolution& solution : found.list) {
            listed.emplace(solution.pieces, solution.queues);
        }
        INFO("round " << round);
        CHECK(found.isComplete());
        CHECK(listed.size() == found.list.size());
        CHECK((listed == plainSolutions(question)));
        Progress progress;
        CHECK(findWinnable(question, {.threads = 1}, progress).solved.words() ==
              found.solved.words());
        solved += found.count > 0 ? 1 : 0;
    }
    CHECK(solved > 15);
}

TEST_CASE("Solutions of spins agree with playing every queue") {
    Random random(Seed{9});
    int solved = 0;
    for (int round = 0; round < 30; ++round) {
        blocks::Spec spec = testing::tetrominoSpec();
        spec.settings.board.width = 5;
        spec.settings.limit = {.pieces = 2, .queueOnly = true};
        spec.settings.goal = {.spin = blocks::SpinGoal::Any, .spinLines = random.between(0, 2)};
        const blocks::Start start{testing::randomBoard(spec.boardSize(), 3, random), "T,[TL]"};
        const Question question = questionOf(spec, start, {});
        std::map<Arrangement, QueueSet> listed;
        const Solutions found = solutionsOf(question);
        for (const DistinctSolution& solution : found.list) {
            listed.emplace(solution.pieces, solution.queues);
        }
        INFO("round " << round);
        CHECK((listed == plainSolutions(question)));
        solved += listed.empty() ? 0 : 1;
    }
    CHECK(solved > 5);
}

TEST_CASE("A setup is built only by queues that can place each piece on its support") {
    const blocks::Spec spec = testing::tetrominoSpec();
    const auto rules = compile(spec).orThrow();
    const std::vector<Point> bar{{0, 0}, {1, 0}, {2, 0}, {3, 0}};
    const std::vector<Point> square{{0, 1}, {1, 1}, {0, 2}, {1, 2}};
    const Arrangement tower{{blocks::pieceId('I'), bar}, {blocks::pieceId('O'), square}};
    const auto building = [&](std::string_view pattern, bool hold) {
        const Progress progress;
        const Queues queues(parsePattern(pattern, *rules, ""), hold, 2, progress);
        return queuesThatBuild(*rules, testing::boardOf(spec, {}), tower, queues, Drop::Soft,
                               progress)
            .count();
    };
    CHECK(building("[IO]!", false) == 1);
    CHECK(building("[IO]!", true) == 2);
    CHECK(building("[IOT]!", true) == 4);
    CHECK(building("I", true) == 0);
}

}  // namespace minolab::search
