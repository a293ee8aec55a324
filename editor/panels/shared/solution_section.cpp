#include "panels/shared/solution_section.hpp"

#include "panels/shared/level_rules.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {

template <Playable G>
void SolutionSection<G>::update() {
    const Level& level = context_.workspace.project().level();
    if (level.valid == checked_.valid) {
        return;
    }
    const bool isAnotherLevel = std::exchange(checked_, level).lineage != level.lineage;
    if (isAnotherLevel || !sandbox_.session.validDocument().solution) {
        wins_.reset();
        checking_ = {};
    }
    if (!sandbox_.session.validDocument().solution) {
        return;
    }
    checking_ = context_.jobs.start(
        "",
        [document = level.valid](Progress&) {
            return G::isWon(endOf(io::solutionGame(std::get<io::Document<G>>(*document))).state);
        },
        [this](bool wins) {
            if (std::exchange(wins_, wins) == true && !wins) {
                context_.dialogs.say("After that edit, the level's solution no longer wins");
            }
        });
}

template <Playable G>
void SolutionSection<G>::draw() {
    if (!wins_ || !section("The level's solution")) {
        return;
    }
    text(*wins_ ? "It wins the level." : "It no longer wins the level.",
         *wins_ ? palette().good : palette().warning);
    const float width = shareOfLine(2);
    if (button("Watch", "Play the kept solution (W)", {.width = width, .name = "Watch solution"})) {
        context_.later(watchSolutionCommand<G>(context_).run);
    }
    ImGui::SameLine();
    if (button("Remove", "Take the solution out of the level", {.width = width})) {
        sandbox_.session.edit("Remove the solution", [](auto& level) { level.solution = {}; });
    }
}

template class SolutionSection<blocks::Game>;
template class SolutionSection<fruit::Game>;

}  // namespace minolab::editor
