#include "cli/commands.hpp"
#include "cli/fruit_answer.hpp"
#include "cli/setup.hpp"
#include "fruit/generator.hpp"

namespace minolab::cli {
namespace {

struct DealOptions {
    Setup setup;
    std::string levelFile;
    bool json = false;
};

Exit dealClearable(const DealOptions& options) {
    io::FruitDocument document = options.setup.load<fruit::Game>();
    // A goal would end the game before the last fruit.
    document.spec.settings.goal = {};
    const Recording<fruit::Game> game = playDrags(document, {});
    const fruit::ClearableBoard dealt =
        fruit::generateClearable(*game.rules, beginningOf(game).state.grid, game.seed);

    if (options.json) {
        printJson({{"board", toRows(dealt.board)}, {"moves", dragsJson(dealt.proof)}});
    } else {
        for (const std::string& row : toRows(dealt.board)) {
            fmt::print("{}\n", row);
        }
        fmt::print("# These drags clear every fruit:\n");
        printDrags(dealt.proof, "# ");
    }
    if (!options.levelFile.empty()) {
        document.start.board = dealt.board;
        saveFruitLevel(document, dealt.proof, options.levelFile);
    }
    return Exit::Done;
}

}  // namespace

void addDeal(Command program) {
    Command command = program.subcommand(
        "deal", "Deal a Fruit Box board that can be cleared completely, with its proof",
        {"deal fruit-box --seed 7 > board.txt",
         "deal tomato-box --set digits.target=12 --board heart.txt --save heart.toml"});
    DealOptions& options = command.define(dealClearable);
    options.setup.addRules(command);
    command.option("--board", options.setup.boardFile,
                   "A board that gives the shape: its gaps stay, and its digits are dealt anew");
    command.option("--seed", options.setup.seed, "Each seed deals another board");
    command.option("--save", options.levelFile,
                   "Save it as a level, with the proof as its solution");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
