#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/progress_meter.hpp"
#include "cli/playtest/subcommands.hpp"
#include "io/limits.hpp"
#include "search/bots/player_file.hpp"
#include "search/training/training.hpp"

namespace minolab::cli {
namespace {

struct TrainOptions {
    LabOptions lab;
    training::Course course;
    OutputFile playerFile;
};

void printGraduate(const TrainOptions& options, const playtest::Trial& trial,
                   const training::Graduate& graduate) {
    const std::optional<training::Graduate::Exam>& exam = graduate.exam;
    if (!options.lab.output.json) {
        print("{}\n", describe(graduate, trial));
        print("Saved {}; play it with --player {}\n", options.playerFile.path,
              options.playerFile.path);
        return;
    }
    Json json = {{"rounds", graduate.rounds},
                 {"file", options.playerFile.path},
                 {"seconds", options.lab.output.clock.seconds()}};
    if (exam) {
        json["exam"] = {{"games", exam->games},
                        {"before", exam->before},
                        {"after", exam->after},
                        {"margin", exam->margin}};
    }
    printJson(json);
}

Exit runTrain(const TrainOptions& options) {
    if (!options.playerFile.path.ends_with(".json")) {
        throw InputError({"--save"}, "name a file that ends in .json, for the trained player");
    }
    options.playerFile.check(Holds::Other);
    const playtest::Subject subject = options.lab.subject().subject;
    const playtest::Trial* trial = subject.blocksTrial();
    if (trial == nullptr) {
        throw InputError({options.lab.setup.preset},
                         "only players of falling blocks can be trained");
    }
    training::Course course = options.course;
    course.firstSeed =
        static_cast<std::uint64_t>(options.lab.firstSeed.value_or(Seed{course.firstSeed}));
    ProgressMeter meter(ProgressMeter::OnInterrupt::Cancel);
    const training::Graduate graduate =
        train(*trial, course, {options.lab.threads, meter.progress()}, [&](int round, double mean) {
            printMessage("Round {} of {}. {}: {:.1f}\n", round, course.rounds,
                         training::successLabel(*trial), mean);
        });
    meter.stop();
    if (graduate.rounds > 0) {
        options.playerFile.write(toPlayerFile(graduate.player));
        printGraduate(options, *trial, graduate);
    }
    endIfInterrupted();
    return Exit::Done;
}

}  // namespace

void addTrain(Command playtest) {
    Command command = playtest.subcommand(
        "train",
        "Improve a player for one preset, and save it. Ctrl+C saves it as far as it has got",
        {"playtest train pentomino --save pentomino-player.json",
         "playtest train my-game.toml --player my-player.json --rounds 200 --save my-player.json"});
    TrainOptions& options = command.define(runTrain);
    LabOptions& lab = options.lab;
    training::Course& course = options.course;
    lab.player = "champion";
    lab.cap.pieces = training::kUsualPieces;
    lab.anyDeal = true;
    command.required("PRESET", lab.setup.preset, kPresetHelp);
    command.output("--save", options.playerFile, "The .json file for the trained player");
    command.option("--player", lab.player, "Who starts: a name or a player's file (champion)");
    command.option("--set", lab.setup.assignments,
                   "Change a rule, or a trait such as player.aim, as KEY=VALUE; may be repeated");
    command.option("--level", lab.setup.level, {1, io::kMaxLevels}, "Which level of a pack");
    command.option("--rounds", course.rounds, {1, training::kMaxRounds},
                   fmt::format("How many rounds ({})", course.rounds));
    command.option("--games", course.gamesARound, {4, training::kMaxRounds},
                   fmt::format("How many games in each round ({})", course.gamesARound));
    command.option("--cap-pieces", lab.cap.pieces, {1, playtest::kMaxCapPieces},
                   fmt::format("How long a game may be, in pieces ({})", lab.cap.pieces));
    command.option("--effort", course.effort, {1, bots::kMaxEffort},
                   fmt::format("Positions for each piece while it trains ({})", course.effort));
    command.option("--boldness", course.boldness, {0.01, 4},
                   "How far a round may move the weights; less polishes a good player (1)");
    command.option("--seed", lab.firstSeed,
                   fmt::format("The first game's seed ({})", course.firstSeed));
    command.threadsOption(lab.threads);
    command.flag("--json", lab.output.json, kJsonHelp);
}

}  // namespace minolab::cli
