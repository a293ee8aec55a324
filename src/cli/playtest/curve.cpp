#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/subcommands.hpp"

namespace minolab::cli {
namespace {

/// A player or a rule is of one game, so in a pack of both it leaves the other's levels alone.
LabOptions optionsForOtherGame(LabOptions options) {
    options.player.clear();
    options.botCommand.clear();
    options.droughtPiece.clear();
    options.setup.assignments.clear();
    return options;
}

Exit runCurve(const LabOptions& options) {
    options.output.check();
    const io::Source source = io::findSourceOrFumen(options.setup.preset);
    const io::Imported imported = io::importContent(source);
    const auto* pack = std::get_if<io::Pack>(&imported.content);
    if (pack == nullptr || options.setup.level != 0) {
        throw InputError(
            {source.name},
            "a difficulty curve is of a whole pack; for one level, use 'playtest' alone");
    }
    const auto subjectOf = [&](const io::AnyDocument& level, const LabOptions& chosen) {
        return chosen.subjectOf(chosen.rulesOnly().loadFrom({level}, source.name),
                                playtest::StudyKind::Curve);
    };
    std::vector<playtest::NamedSubject> levels;
    for (const io::AnyDocument& level : pack->levels) {
        try {
            levels.push_back({io::titleOf(level), subjectOf(level, options)});
        } catch (const InputError& error) {
            if (level.index() == pack->levels.front().index()) {
                throw;
            }
            levels.push_back({io::titleOf(level), subjectOf(level, optionsForOtherGame(options))});
            printMessage("Level {} is played as it is, by the usual player: {}\n", levels.size(),
                         error.diagnostics().front().message);
        }
    }
    options.runAndDeliver(planCurve(options.label(), levels), levels.front().subject);
    return Exit::Done;
}

}  // namespace

void addCurve(Command playtest) {
    Command command = playtest.subcommand(
        "curve", "Play each level of a pack for its goal, and show the difficulty curve",
        {"playtest curve my-pack.toml --player novice --export curve.html"});
    LabOptions& options = command.define(runCurve);
    options.seeksGoals = true;
    command.required("PACK", options.setup.preset, "The name of a shipped pack, or a file");
    options.add(command);
}

}  // namespace minolab::cli
