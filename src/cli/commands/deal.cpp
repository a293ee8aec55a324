#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/drag_output.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "proving/fruit_levels.hpp"

namespace minolab::cli {
namespace {

struct DealOptions {
    Setup setup;
    OutputFile levelFile;
    bool json = false;
};

Exit dealClearable(const DealOptions& options) {
    options.levelFile.check(Holds::Level);
    const io::FruitDocument shape = options.setup.load<fruit::Game>();
    const proving::ClearableLevel dealt =
        proving::dealClearable(shape, shape.seed.value_or(Seed{}));
    const std::vector<std::string> rows = toRows(dealt.level.start.board.value());
    if (options.json) {
        printJson({{"board", rows}, {"moves", dragsJson(dealt.proof)}});
    } else {
        printLines(join(rows, "\n") + "\n# These drags clear every fruit:\n");
        printDrags(dealt.proof, "# ");
    }
    options.levelFile.save(io::AnyDocument(dealt.level));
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
    command.output("--save", options.levelFile,
                   "Save it as a level, with the proof as its solution");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
