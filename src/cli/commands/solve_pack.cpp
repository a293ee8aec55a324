#include "base/text.hpp"
#include "cli/commands/solve.hpp"
#include "cli/output.hpp"
#include "proving/pack_check.hpp"

namespace minolab::cli {
namespace {

void refuseOptionsOfOneLevel(const SolveArguments& arguments) {
    const Setup& setup = arguments.setup;
    for (const auto& [name, given] : {std::pair{"--set", !setup.assignments.empty()},
                                      {"--board", !setup.boardFile.empty()},
                                      {"--queue", !setup.queue.empty()},
                                      {"--seed", setup.seed.has_value()},
                                      {"--drags", arguments.mostDrags > 0},
                                      {"--replay", !arguments.replayFile.path.empty()}}) {
        if (given) {
            throw InputError({name}, "this is for one level of the pack; choose one with --level");
        }
    }
}

}  // namespace

Exit solvePack(io::Pack pack, const SolveArguments& arguments) {
    refuseOptionsOfOneLevel(arguments);
    Progress progress;
    const proving::PackCheck check =
        proving::checkPack(std::move(pack), arguments.forBlocks(), arguments.threads, progress);
    Json levels = Json::array();
    for (std::size_t i = 0; i < check.levels.size(); ++i) {
        const proving::LevelCheck& level = check.levels[i];
        const std::string& title = io::titleOf(check.solved.levels[i]);
        levels.push_back({{"title", title},
                          {"verdict", describe(level.standing)},
                          {"summary", level.summary},
                          {"assumptions", level.assumptions},
                          {"new_solution", level.isNewSolution}});
        if (!arguments.json) {
            print("{:>3}  {:<13}  {}{}{}\n", i + 1, describe(level.standing), title,
                  title.empty() ? "" : ": ", level.summary);
            for (const std::string& assumption : level.assumptions) {
                print("{:20}Assumed: {}\n", "", assumption);
            }
        }
    }
    if (arguments.json) {
        printJson({{"ok", check.passes()}, {"levels", levels}});
    } else {
        print("{} of {} solved\n", check.count(proving::Standing::Solved),
              counted(std::ssize(check.levels), "level"));
    }
    arguments.levelFile.save(check.solved);
    return check.passes() ? Exit::Done : Exit::Negative;
}

}  // namespace minolab::cli
