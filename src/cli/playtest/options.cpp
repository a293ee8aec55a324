#include "cli/playtest/options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/saving.hpp"
#include "io/limits.hpp"
#include "search/playtest/dial.hpp"

namespace minolab::cli {
namespace {

constexpr int kMaxLabThreads = 1024;

bool isPlayerTrait(std::string_view assignment) {
    return trim(assignment).starts_with("player.");
}

playtest::Trial withTrait(const playtest::Trial& trial, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError({"--set"}, fmt::format("'{}' has no value; write KEY=VALUE", assignment));
    }
    const playtest::Dial dial(trial, trim(assignment.substr(0, equals)), {"--set"});
    return dial.trialAt(dial.parse(assignment.substr(equals + 1), {"--set"}));
}

blocks::PieceId parseDroughtPiece(const std::string& name, const blocks::Rules& rules) {
    const auto queues = blocks::parsePattern(name, rules, "--drought");
    Random unused;
    const blocks::Queue pieces = queues.sample(unused);
    if (pieces.size() != 1 || queues.size() != 1) {
        throw InputError({"--drought"}, fmt::format("'{}' must name one piece", name));
    }
    return pieces.front();
}

std::string extensionOf(const std::string& path) {
    return lowerCase(io::toText(io::pathFrom(path).extension()));
}

}  // namespace

void LabOutput::add(Command& command) {
    command.option("--export", exports,
                   "Write a row for each game to this .csv or .json file; may be repeated");
    command.flag("--json", json, "Print the statistics as JSON");
}

void LabOutput::check() const {
    for (const std::string& path : exports) {
        if (extensionOf(path) != ".csv" && extensionOf(path) != ".json") {
            throw InputError({"--export"}, fmt::format("'{}' must end in .csv or .json", path));
        }
        checkWritable("--export", path);
    }
}

void LabOutput::write(const std::function<std::string()>& asCsv,
                      const std::function<std::string()>& asJson) const {
    for (const std::string& path : exports) {
        io::writeAtomically(io::pathFrom(path), extensionOf(path) == ".csv" ? asCsv() : asJson());
    }
}

void LabOptions::add(Command& command) {
    command.option("--player", player, "novice, casual (the default), expert, dellacherie or bcts");
    command.option("--games", games, {1, playtest::kMaxGames}, "How many games (1000)");
    command.option("--seed", firstSeed, "The first game's seed; the rest count up from it (1)");
    command.option("--threads", threads, {1, kMaxLabThreads}, "How many threads (one a core)");
    command.option("--set", setup.assignments,
                   "Change a rule, or a trait such as player.reaction_ms, as KEY=VALUE; may be "
                   "repeated");
    command.option("--level", setup.level, {1, io::kMaxLevels}, "Which level of a pack, from 1");
    command.option("--board", setup.boardFile, "A file with the starting board, top row first");
    command.option("--queue", setup.queue, "The first pieces, such as TZS");
    command.option("--cap-seconds", cap.seconds, {1, playtest::kMaxCapSeconds},
                   "Stop a game after this much game time (3600)");
    command.option("--cap-pieces", cap.pieces, {1, playtest::kMaxCapPieces},
                   "Stop a game after this many pieces (100000)");
    command.option("--drought", droughtPiece, "Count droughts of this piece (the longest one)");
    command.flag("--any-deal", anyDeal, "Deal each game afresh, though the level fixes its seed");
    output.add(command);
}

io::BlocksDocument LabOptions::document() const {
    Setup rulesOnly = setup;
    std::erase_if(rulesOnly.assignments, isPlayerTrait);
    return rulesOnly.load<blocks::Game>();
}

playtest::Trial LabOptions::trial() const {
    output.check();
    const io::BlocksDocument loaded = document();
    const Recording<blocks::Game> game = io::newGame(loaded, Seed{});
    playtest::Trial made{.rules = game.rules,
                         .start = game.start,
                         .player = bots::findProfile(player, {"--player"}),
                         .cap = cap,
                         .fixedDeal = anyDeal ? std::nullopt : loaded.seed};
    if (!droughtPiece.empty()) {
        made.droughtPiece = parseDroughtPiece(droughtPiece, *made.rules);
    }
    for (const std::string& assignment : setup.assignments) {
        if (isPlayerTrait(assignment)) {
            made = withTrait(made, assignment);
        }
    }
    return made;
}

playtest::Seeds LabOptions::seeds() const {
    return {static_cast<std::uint64_t>(firstSeed.value_or(Seed{playtest::Seeds{}.first})), games};
}

std::string LabOptions::label() const {
    std::string name = io::toText(io::pathFrom(setup.preset).stem());
    if (setup.level != 0) {
        name += fmt::format(" level {}", setup.level);
    }
    for (const std::string& assignment : setup.assignments) {
        name.append(" ").append(assignment);
    }
    return name;
}

playtest::Metric parseMetric(const std::string& key) {
    std::vector<std::string> keys;
    for (const playtest::MetricName& name : playtest::kMetrics) {
        if (name.key == lowerCase(key)) {
            return name.metric;
        }
        keys.emplace_back(name.key);
    }
    throw InputError({"--metric"},
                     fmt::format("the value is '{}'; it must be one of {}", key, join(keys, ", ")));
}

}  // namespace minolab::cli
