#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/progress_meter.hpp"
#include "cli/playtest/subcommands.hpp"
#include "lab/people/people_report.hpp"
#include "lab/player_files.hpp"

namespace minolab::cli {
namespace {

struct PeopleOptions {
    std::vector<std::string> files;
    std::string preset;
    std::string player;
    int games = 0;
    int threads = kAllCores;
    bool fit = false;
    OutputFile playerFile;
    LabOutput output;
};

lab::People readPeople(const PeopleOptions& options, Progress* progress) {
    std::optional<io::Content> rules;
    if (!options.preset.empty()) {
        rules = io::importContent(io::findSourceOrFumen(options.preset)).content;
    }
    std::vector<io::Path> paths;
    for (const std::string& file : options.files) {
        paths.push_back(io::pathFrom(file));
    }
    lab::People people = lab::readPeople(paths, rules, progress);
    printMessages(people.passedOver);
    if (people.games.empty()) {
        throw InputError(
            {"playtest people"},
            "no game could be read; name replays, folders of them, or what testers sent back");
    }
    return people;
}

Exit runPeople(const PeopleOptions& options) {
    options.output.check();
    options.playerFile.check(Holds::Other);
    ProgressMeter meter;
    const lab::People people = readPeople(options, meter.progress());
    const playtest::Subject usual = lab::subjectOf(people.games.front().recording);
    const playtest::Setup setup = usual.setup("");
    lab::ReferenceBot referenceBot{.conditions = {.seeksGoals = true},
                                   .games = options.games,
                                   .crew = {options.threads, meter.progress()},
                                   .metric = options.output.metricFor(setup, mainMetricOf(setup))};
    if (!options.player.empty()) {
        lab::choosePlayer(referenceBot.conditions, setup.isFruit(), options.player, {"--player"});
    }
    std::optional<lab::Fit> fit;
    if (options.fit || options.playerFile) {
        fit = fitPlayer(people, referenceBot.crew);
        options.playerFile.write(lab::playerFileOf(fit->player));
    }
    const lab::Answer answer = answerOn(people, referenceBot, fit ? &*fit : nullptr);
    meter.stop();
    options.output.deliver(answer);
    return Exit::Done;
}

}  // namespace

void addPeople(Command playtest) {
    Command command = playtest.subcommand(
        "people", "Measure people's games, from replays and from what testers sent back",
        {"playtest people inbox/ --export report.html",
         "playtest people ann/ bo/ --preset mine.toml --save-player testers.json"});
    PeopleOptions& options = command.define(runPeople);
    command.required("FILE", options.files,
                     "Files or folders. The replays in one folder are one person's");
    command.option("--preset", options.preset,
                   "Count only games of this preset or pack (of the rules played most)");
    command.option("--player", options.player, "The bot to show beside them (casual)");
    command.option("--games", options.games, {1, playtest::kMaxGames},
                   "How many games the bot plays (200)");
    command.threadsOption(options.threads);
    command.flag("--fit", options.fit,
                 "Fit a player to these people, and test it on games held out");
    command.output("--save-player", options.playerFile,
                   "Fit a player, and save it in this .json file for --player");
    options.output.add(command);
}

}  // namespace minolab::cli
