#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"

namespace minolab::cli {
namespace {

struct DiffOptions {
    std::string first;
    std::string second;
    std::vector<std::string> assignments;
    bool json = false;
};

Json changesJson(const std::vector<io::RuleChange>& changes) {
    Json json = Json::array();
    for (const io::RuleChange& change : changes) {
        json.push_back(
            {{"key", io::dotted(change.key)}, {"first", change.first}, {"second", change.second}});
    }
    return json;
}

void printChanges(const std::vector<io::RuleChange>& changes) {
    const auto orNone = [](const std::string& value) { return value.empty() ? "none" : value; };
    for (const io::RuleChange& change : changes) {
        print("  {}: {} -> {}\n", io::dotted(change.key), orNone(change.first),
              orNone(change.second));
    }
}

template <Playable G>
typename G::Spec secondSpec(const io::Document<G>& first, const DiffOptions& options) {
    if (options.second.empty() && options.assignments.empty()) {
        throw InputError({"diff"}, "there is nothing to compare with; name a preset, or use --set");
    }
    io::Document<G> second = options.second.empty() ? first : Setup{options.second}.load<G>();
    const auto seed = second.seed;
    typename G::Start start = second.start;
    io::applyAssignments(second, options.assignments, "--set");
    G::fit(*G::compile(second.spec).orThrow(), start);
    if (second.start != start || second.seed != seed) {
        throw InputError({"--set"}, "diff compares rules, so it cannot change the start");
    }
    return second.spec;
}

template <Playable G>
Exit diffOne(const io::Document<G>& first, const DiffOptions& options) {
    const auto changes = io::compareRules<G>(first.spec, secondSpec(first, options));
    if (options.json) {
        printJson({{"same", changes.empty()}, {"rules", changesJson(changes)}});
    } else {
        print("{}\n", changes.empty() ? "The rules are the same." : "The rules differ:");
        printChanges(changes);
    }
    return changes.empty() ? Exit::Done : Exit::Negative;
}

Json whatIfJson(const io::WhatIf& result) {
    Json json{{"same", !result.divergence}, {"rules", changesJson(result.changes)}};
    if (result.divergence) {
        json["frame"] = result.divergence->frame;
        json["causes"] = changesJson(result.causes);
        for (const FactChange& fact : result.divergence->facts) {
            json["differences"].push_back(
                {{"what", fact.label}, {"first", fact.first}, {"second", fact.second}});
        }
    }
    return json;
}

template <Playable G>
Exit diffOne(const io::Replay<G>& replay, const DiffOptions& options) {
    const Recording<G>& game = replay.recording;
    const RulesPtr<G> rules = G::compile(secondSpec(io::documentOf(replay), options)).orThrow();
    const Recording<G> other = options.second.empty()
                                   ? io::withChange(game, game.rules->spec, rules->spec)
                                   : underRules(game, rules);
    const io::WhatIf result = io::whatIf(game, other, Progress());
    if (options.json) {
        printJson(whatIfJson(result));
    } else if (!result.divergence) {
        print("The two games are the same in every frame.\n");
        if (!result.changes.empty()) {
            print("These rules differ, but change only what is shown, or nothing in this game:\n");
            printChanges(result.changes);
        }
    } else {
        print("The games first differ at frame {}:\n", result.divergence->frame);
        for (const FactChange& fact : result.divergence->facts) {
            print("  {}: {} -> {}\n", fact.label, fact.first, fact.second);
        }
        print("{}\n",
              result.causes.empty() ? "No one rule is behind it. These differ:" : "Because of:");
        printChanges(result.causes.empty() ? result.changes : result.causes);
    }
    return result.divergence ? Exit::Negative : Exit::Done;
}

Exit diff(const DiffOptions& options) {
    const io::Content content = io::readContent(io::findSource(options.first)).content;
    const auto compare = [&](const auto& held) { return diffOne(held, options); };
    if (const auto* replay = std::get_if<io::AnyReplay>(&content)) {
        return std::visit(compare, *replay);
    }
    return std::visit(compare, io::documentIn(content, options.first));
}

}  // namespace

void addDiff(Command program) {
    Command command = program.subcommand(
        "diff", "Play a replay under other rules to the first difference, or compare two presets",
        {"diff game.toml --set lock.delay=20", "diff game.toml srs-plus",
         "diff srs-modern srs-plus"});
    DiffOptions& options = command.define(diff);
    command.required("FIRST", options.first, "A replay, or a preset");
    command.option("SECOND", options.second,
                   "The other preset (by default, the first's own rules)");
    command.option("--set", options.assignments, "Change a rule of the second, as KEY=VALUE");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
