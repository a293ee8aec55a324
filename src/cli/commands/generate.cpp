#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "io/documents/writing.hpp"
#include "proving/generator.hpp"

namespace minolab::cli {
namespace {

struct GenerateArguments {
    Setup setup;
    proving::GeneratorOptions options;
    std::string difficulty = "medium";
    std::optional<Seed> seed;
    OutputFile packFile;
    bool json = false;
};

Exit runGenerate(const GenerateArguments& arguments) {
    const Stopwatch stopwatch;
    const auto* const name = std::ranges::find(proving::kDifficultyNames, arguments.difficulty);
    if (name == proving::kDifficultyNames.end()) {
        throw InputError({"--difficulty"}, "it may be easy, medium or hard");
    }
    arguments.packFile.check(Holds::NewPack);
    proving::GeneratorOptions options = arguments.options;
    options.difficulty = static_cast<proving::Difficulty>(name - proving::kDifficultyNames.begin());
    options.seed = arguments.seed.value_or(Seed{});
    Progress progress;
    const std::vector<io::BlocksDocument> levels =
        generatePuzzles(arguments.setup.load<blocks::Game>(), options, progress);
    if (!levels.empty()) {
        arguments.packFile.save(packOf(levels, options));
    }
    if (arguments.json) {
        Json list = Json::array();
        for (const io::BlocksDocument& level : levels) {
            list.push_back({{"board", toRows(level.start.board)},
                            {"queue", level.start.queue},
                            {"notes", level.notes}});
        }
        printJson({{"levels", list}, {"seconds", stopwatch.seconds()}});
    } else if (!levels.empty() && !arguments.packFile) {
        printLines(io::writeContent(packOf(levels, options)));
    }
    const bool isWhole = std::ssize(levels) == options.levels;
    printMessage("{} with one solution{}\n", counted(std::ssize(levels), "puzzle"),
                 isWhole ? "" : "; for more, raise --seconds or change --pieces");
    return isWhole ? Exit::Done : Exit::Negative;
}

}  // namespace

void addGenerate(Command program) {
    Command command = program.subcommand(
        "generate", "Make a pack of puzzles, each proved to have one solution",
        {"generate srs-modern --set goal.perfect_clear=true --pieces 4 --save pack.toml",
         "generate srs-modern --set 'goal.clears=T-spin double' --pieces 3 --difficulty hard"});
    GenerateArguments& arguments = command.define(runGenerate);
    proving::GeneratorOptions& options = arguments.options;
    arguments.setup.addRules(command);
    command.option("--pieces", options.pieces, {1, proving::kMostPuzzlePieces},
                   "The pieces of each puzzle (3)");
    command.option("--count", options.levels, {1, proving::kMostPuzzles}, "How many puzzles (10)");
    command.option("--difficulty", arguments.difficulty,
                   "easy, medium or hard: which third to keep of the puzzles made (medium)");
    command.option("--seed", arguments.seed, "Gives the same puzzles each time (0)");
    command.option("--seconds", options.seconds, {0.001, 86400}, "The most time to spend (60)");
    command.threadsOption(options.threads);
    command.output("--save", arguments.packFile,
                   "Write the pack to this file, not to standard output");
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
