#include "cli/playtest/options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/playtest/progress_meter.hpp"
#include "cli/playtest/report.hpp"
#include "io/limits.hpp"
#include "lab/player_files.hpp"

namespace minolab::cli {
namespace {

bool isPlayerTrait(std::string_view assignment) {
    return trim(assignment).starts_with("player.");
}

playtest::Subject withTrait(const playtest::Subject& subject, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError({"--set"}, fmt::format("'{}' has no value; write KEY=VALUE", assignment));
    }
    const playtest::Dial dial(subject, trim(assignment.substr(0, equals)), {"--set"});
    return dial.subjectAt(dial.parse(assignment.substr(equals + 1), {"--set"}));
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

lab::ExportFormat formatOf(const OutputFile& file) {
    const std::string extension = lowerCase(io::toText(io::pathFrom(file.path).extension()));
    const auto* const found = std::ranges::find(lab::kExportExtensions, extension);
    if (found == lab::kExportExtensions.end()) {
        throw InputError({"--export"},
                         fmt::format("'{}' must end in .csv, .json or .html", file.path));
    }
    return static_cast<lab::ExportFormat>(found - lab::kExportExtensions.begin());
}

playtest::Seeds partOf(playtest::Seeds whole, const std::string& text) {
    const std::vector<std::string_view> numbers = split(text, '/');
    const std::int64_t part = parseWhole(numbers.front()).value_or(0);
    const std::int64_t parts = numbers.size() == 2 ? parseWhole(numbers.back()).value_or(0) : 0;
    if (part < 1 || part > parts || parts > whole.count) {
        throw InputError({"--part"},
                         fmt::format("the value is '{}'; it must be such as 3/8, counted from "
                                     "1, with no more parts than the {} games",
                                     text, whole.count));
    }
    const std::int64_t before = whole.count * (part - 1) / parts;
    return {whole.first + before, static_cast<int>(whole.count * part / parts - before)};
}

}  // namespace

void LabOutput::add(Command& command) {
    command.option("--metric", metric,
                   "The figure to plot, such as duration, score, win_rate, attack or points.spins "
                   "(the one that best says how hard the game is)");
    command.output("--export", exports,
                   "Write a row for each game to this .csv or .json file, or the report with its "
                   "charts to this .html file; may be repeated");
    command.flag("--json", json, "Print the statistics as JSON");
}

void LabOutput::check() const {
    for (const OutputFile& file : exports) {
        formatOf(file);
        file.check(Holds::Other);
    }
}

playtest::Metric LabOutput::metricFor(const playtest::Setup& setup, playtest::Metric usual) const {
    if (metric.empty()) {
        return usual;
    }
    const playtest::Measures otherGame =
        setup.isFruit() ? playtest::Measures::Blocks : playtest::Measures::Fruit;
    std::vector<std::string> keys;
    for (const playtest::MetricName& name : playtest::kMetrics) {
        if (name.measures == otherGame) {
            continue;
        }
        if (name.key == lowerCase(metric)) {
            return name.metric;
        }
        keys.emplace_back(name.key);
    }
    throw InputError({"--metric"}, fmt::format("the value is '{}'; it must be one of {}", metric,
                                               join(keys, ", ")));
}

void LabOutput::deliver(const lab::Answer& answer) const {
    for (const OutputFile& file : exports) {
        const std::string text = exportText(answer, formatOf(file));
        file.write(text);
        if (formatOf(file) == lab::ExportFormat::Json && text.size() > io::kMaxFileBytes) {
            printMessage("warning: {} is too large to merge, at over {} MB; use more parts\n",
                         file.path, io::kMaxFileBytes >> 20U);
        }
    }
    if (json) {
        printLines(toJson(answer, playtest::JsonDetail::report(clock.seconds())));
    } else {
        printReport(answer.report, answer.study);
    }
}

void LabOptions::add(Command& command) {
    command.option("--player", player,
                   "novice, casual (the default) or expert; for falling blocks also champion, "
                   "dellacherie or bcts; or a player's .json file");
    command.option("--bot-command", botCommand,
                   "Starts a bot that speaks the Tetris Bot Protocol, as the player");
    command.option(
        "--games", games, {1, playtest::kMaxGames},
        "How many games (1000; fewer for a player who plans, or a study of many versions)");
    command.option("--seed", firstSeed, "The first game's seed; the rest count up from it (1)");
    command.option("--part", part, "Play only one share of the games, such as 3/8, to merge later");
    command.threadsOption(threads);
    command.option("--set", setup.assignments,
                   "Change a rule, or a trait such as player.reaction_ms, as KEY=VALUE; may be "
                   "repeated");
    command.option("--level", setup.level, {1, io::kMaxLevels}, "Which level of a pack, from 1");
    command.option("--board", setup.boardFile, "A file with the starting board, top row first");
    command.option("--queue", setup.queue, "The first pieces, such as TZS");
    command.option("--cap-seconds", cap.seconds, {1, playtest::kMaxCapSeconds},
                   "Stop a game after this much game time (3600)");
    command.option(
        "--cap-pieces", cap.pieces, {1, playtest::kMaxCapPieces},
        "Stop a game after this many pieces (100000; for the champion 200, or 2000 with a goal)");
    command.option("--drought", droughtPiece, "Count droughts of this piece (the longest one)");
    command.flag("--any-deal", anyDeal, "Deal each game afresh, though the level fixes its seed");
    output.add(command);
}

Setup LabOptions::rulesOnly() const {
    Setup rules = setup;
    std::erase_if(rules.assignments, isPlayerTrait);
    return rules;
}

io::AnyDocument LabOptions::document() const {
    return rulesOnly().load();
}

bool LabOptions::choosesPlayer() const {
    return !player.empty() || !botCommand.empty() ||
           std::ranges::any_of(setup.assignments, isPlayerTrait);
}

playtest::NamedSubject LabOptions::subject(playtest::StudyKind kind) const {
    output.check();
    return {label(), subjectOf(document(), kind)};
}

playtest::Subject LabOptions::subjectOf(const io::AnyDocument& loaded,
                                        playtest::StudyKind kind) const {
    const auto* level = std::get_if<io::BlocksDocument>(&loaded);
    lab::Conditions conditions{.cap = cap, .anyDeal = anyDeal, .seeksGoals = seeksGoals};
    if (!botCommand.empty() && (level == nullptr || !player.empty())) {
        throw InputError({"--bot-command"},
                         "it names the player of a falling-block game, in place of --player");
    }
    if (!botCommand.empty()) {
        conditions.blocksPlayer = bots::outsideBot(botCommand);
    } else if (!player.empty()) {
        lab::choosePlayer(conditions, level == nullptr, player, {"--player"});
    }
    if (!droughtPiece.empty()) {
        const auto rules =
            blocks::compile(io::expectGame<blocks::Game>(loaded, "--drought").spec).orThrow();
        conditions.droughtPiece = parseDroughtPiece(droughtPiece, *rules);
    }
    playtest::Subject made = lab::subjectOf(loaded, conditions);
    for (const std::string& assignment : setup.assignments) {
        if (isPlayerTrait(assignment)) {
            made = withTrait(made, assignment);
        }
    }
    return made.withCap(
        {cap.seconds, cap.pieces > 0 ? cap.pieces : lab::usualBudget(kind, made).pieces});
}

playtest::Seeds LabOptions::seeds(playtest::StudyKind kind, const playtest::Subject& played) const {
    const playtest::Seeds whole{
        static_cast<std::uint64_t>(firstSeed.value_or(Seed{playtest::Seeds{}.first})),
        games > 0 ? games : lab::usualBudget(kind, played).games};
    return part.empty() ? whole : partOf(whole, part);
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

void LabOptions::runAndDeliver(playtest::Study study, const playtest::Subject& played) const {
    study.target.metric = output.metricFor(study.setup, study.target.metric);
    const playtest::Seeds asked = seeds(study.kind, played);
    ProgressMeter meter(ProgressMeter::OnInterrupt::Cancel);
    run(study, asked, {threads, meter.progress()});
    meter.stop();
    const int done = study.games();
    if (study.isPart) {
        printMessage(
            "Stopped after {} of {} games. For the rest, add --seed {} --games {}, and merge.\n",
            done, asked.count, asked.first + done, asked.count - done);
    }
    // An export of nothing would only replace an earlier one.
    if (!study.isPart || done > 0) {
        output.deliver(lab::answerOf(std::move(study)));
    }
    endIfInterrupted();
}

}  // namespace minolab::cli
