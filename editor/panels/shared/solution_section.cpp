#include "panels/shared/solution_section.hpp"

#include <utility>

#include "panels/command_names.hpp"
#include "panels/shared/level_rules.hpp"
#include "proving/verdicts.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
void SolutionSection<G>::update(Jobs& jobs, Dialogs& dialogs) {
    const Level& level = file_.project().level();
    if (level.valid == checked_.valid) {
        return;
    }
    const bool isAnotherLevel = std::exchange(checked_, level).lineage != level.lineage;
    if (isAnotherLevel || !session_.validDocument().solution) {
        wins_.reset();
        checking_ = {};
    }
    if (!session_.validDocument().solution) {
        return;
    }
    checking_ = jobs.start(
        "",
        [document = level.valid](Progress&) {
            return proving::checkSolution(std::get<io::Document<G>>(*document)).wins;
        },
        [this, &dialogs](bool wins) {
            if (std::exchange(wins_, wins) == true && !wins) {
                dialogs.say("After that edit, the level's solution no longer wins");
            }
        });
}

template <Playable G>
void SolutionSection<G>::draw(Actions& actions) {
    if (!wins_ || !section("The level's solution")) {
        return;
    }
    text(*wins_ ? "It wins the level."
                : "It no longer wins the level, or cannot be played with buttons.",
         *wins_ ? palette().good : palette().warning);
    const float width = shareOfLine(2);
    if (button("Watch", withKey("Play the kept solution", command_name::kWatchSolution),
               {.width = width, .name = "Watch solution"})) {
        actions.add(watchSolutionCommand(session_).run);
    }
    ImGui::SameLine();
    if (button("Remove", "Take the solution out of the level", {.width = width})) {
        actions.edit<G>("Remove the solution", [](auto& level) { level.solution = {}; });
    }
}

template class SolutionSection<blocks::Game>;
template class SolutionSection<fruit::Game>;

}  // namespace minolab::editor
