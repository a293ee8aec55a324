#include "cli/fruit_answer.hpp"

#include "io/documents/writing.hpp"
#include "io/formats/fruit.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::cli {

Json dragsJson(const std::vector<Rect>& drags) {
    Json json = Json::array();
    for (const Rect drag : drags) {
        json.push_back({drag.left, drag.bottom, drag.right, drag.top});
    }
    return json;
}

void printDrags(const std::vector<Rect>& drags, std::string_view prefix) {
    for (const Rect drag : drags) {
        fmt::print("{}1 {}\n", prefix, io::toWords(fruit::Input::drag(drag)));
    }
}

Recording<fruit::Game> playDrags(const io::FruitDocument& document,
                                 const std::vector<Rect>& drags) {
    Recording<fruit::Game> game = io::newGame(document, document.seed.value_or(Seed{}));
    game.inputs = InputLog<fruit::Input>(
        fruit::paceMoves(*game.rules, beginningOf(game).state, drags, fruit::kWatchablePace));
    return game;
}

void saveFruitLevel(io::FruitDocument document, const std::vector<Rect>& drags,
                    const std::string& file) {
    const Recording<fruit::Game> game = playDrags(document, drags);
    const Score score = endOf(game).state.score;
    if (!game.rules->meetsGoal(score)) {
        document.spec.settings.goal.score =
            static_cast<int>(std::min<Score>(score, fruit::kMaxGoal));
    }
    document.start.board = beginningOf(game).state.grid;
    document.seed = game.seed;
    document.solution = {game.seed, game.inputs};
    io::saveContent(io::AnyDocument(std::move(document)), io::pathFrom(file));
}

}  // namespace minolab::cli
