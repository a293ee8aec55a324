#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/subcommands.hpp"

namespace minolab::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> files;
    LabOutput output;
};

void warnOfGaps(const playtest::Study& whole) {
    const auto played = std::ranges::find(whole.arms, "", &playtest::Arm::fault);
    if (played == whole.arms.end() || played->rows.empty()) {
        return;
    }
    if (const auto gaps = playtest::missingSeeds(played->rows); !gaps.empty()) {
        printMessage("warning: no part has these seeds: {}\n", join(gaps, ", "));
    }
    if (!played->rows.front().hasTally()) {
        printMessage("warning: a part has only the basic figures, so there is no breakdown\n");
    }
}

Exit runMerge(const MergeOptions& options) {
    options.output.check();
    std::vector<playtest::StudyPart> parts;
    for (const std::string& file : options.files) {
        const io::Source source = readArgument(file);
        parts.push_back({source.name, playtest::parseStudy(source.text, source.name)});
    }
    playtest::Study whole = merge(std::move(parts));
    warnOfGaps(whole);
    whole.target.metric = options.output.metricFor(whole.setup, whole.target.metric);
    options.output.deliver(lab::answerOf(std::move(whole)));
    return Exit::Done;
}

}  // namespace

void addMerge(Command playtest) {
    Command command = playtest.subcommand(
        "merge", "Join the .json exports of runs over different seeds into the result of one run",
        {"playtest merge part-*.json --export all.csv --export report.html"});
    MergeOptions& options = command.define(runMerge);
    command.required("FILE", options.files, "The parts, in any order");
    options.output.add(command);
}

}  // namespace minolab::cli
