#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/subcommands.hpp"

namespace minolab::cli {
namespace {

using playtest::StudyKind;

struct CompareOptions {
    LabOptions lab;
    std::string secondPreset;
    std::string secondPlayer;
    std::vector<std::string> changes;

    LabOptions second() const {
        LabOptions other = lab;
        other.setup.preset = secondPreset.empty() ? lab.setup.preset : secondPreset;
        if (!secondPlayer.empty()) {
            other.player = secondPlayer;
            other.botCommand.clear();
        }
        for (const std::string& change : changes) {
            const std::string key = change.substr(0, change.find('=') + 1);
            std::erase_if(other.setup.assignments, [&](const std::string& shared) {
                return !key.empty() && shared.starts_with(key);
            });
            other.setup.assignments.push_back(change);
        }
        return other;
    }
};

/// The usual player ignores points, so it cannot tell what a change of the scoring does to play.
bool needsChampion(const CompareOptions& options, const playtest::Study& study) {
    const auto isScoring = [](const std::string& rule) { return rule.starts_with("score."); };
    return !options.lab.choosesPlayer() && !options.second().choosesPlayer() &&
           options.lab.games == 0 && !study.setup.isFruit() && !study.changedRules.empty() &&
           std::ranges::all_of(study.changedRules, isScoring);
}

Exit runCompare(const CompareOptions& options) {
    if (options.secondPreset.empty() && options.secondPlayer.empty() && options.changes.empty()) {
        throw InputError({"playtest compare"},
                         "there is nothing to compare with; name a second "
                         "preset, or use --change or --second-player");
    }
    playtest::NamedSubject first = options.lab.subject();
    playtest::NamedSubject second = options.second().subject();
    // Both sides get the budget of the slower player.
    const auto gamesOf = [](const playtest::NamedSubject& side) {
        return lab::usualBudget(StudyKind::Compare, side.subject).games;
    };
    const playtest::Subject slower = (gamesOf(second) < gamesOf(first) ? second : first).subject;
    first.subject = first.subject.withCap(slower.setup("").cap);
    second.subject = second.subject.withCap(slower.setup("").cap);
    playtest::Study study = planComparison(first, second);
    if (needsChampion(options, study)) {
        printMessage(
            "Only the scoring differs, so the champion plays; --player chooses another.\n");
        CompareOptions byChampion = options;
        byChampion.lab.player = "champion";
        return runCompare(byChampion);
    }
    options.lab.runAndDeliver(std::move(study), slower);
    return Exit::Done;
}

}  // namespace

void addCompare(Command playtest) {
    Command command = playtest.subcommand(
        "compare", "Play two presets on the same seeds, and say what differs and why",
        {"playtest compare canvas-classic srs-modern",
         "playtest compare srs-modern --change lock.delay=15 --player expert",
         "playtest compare srs-modern --change 'score.spin=[40000,80000,120000,160000]'"});
    CompareOptions& options = command.define(runCompare);
    command.required("PRESET", options.lab.setup.preset, kPresetHelp);
    command.option("SECOND", options.secondPreset, "The other preset (the first again)");
    command.option("--change", options.changes, "Like --set, but for the second only");
    command.option("--second-player", options.secondPlayer, "Another player for the second");
    options.lab.add(command);
}

}  // namespace minolab::cli
