#include "cli/playtest/options.hpp"
#include "cli/playtest/subcommands.hpp"

namespace minolab::cli {
namespace {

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
    std::vector<playtest::NamedSubject> levels;
    for (const io::AnyDocument& level : pack->levels) {
        const io::AnyDocument changed = options.rulesOnly().loadFrom({level}, source.name);
        levels.push_back(
            {io::titleOf(level), options.subjectOf(changed, playtest::StudyKind::Curve)});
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
