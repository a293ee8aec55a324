#include "panels/shared/pack_check_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "panels/shared/job_button.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

Colour colourOf(proving::Standing standing) {
    switch (standing) {
        case proving::Standing::Solved: return palette().good;
        case proving::Standing::SomeDeals:
        case proving::Standing::OutOfBudget: return palette().warning;
        case proving::Standing::NoGoal: return palette().dimText;
        case proving::Standing::Impossible:
        case proving::Standing::Invalid: break;
    }
    return palette().bad;
}

void PackCheckSection::draw(Actions& actions) {
    const Project& project = file_.project();
    if (timesOpened_ != file_.timesOpened()) {
        timesOpened_ = file_.timesOpened();
        job_ = {};
        check_.reset();
    }
    if (!project.isPack || !section("Check the pack", false)) {
        return;
    }
    numberRow("Seconds a level", seconds_, {0.1, 600}, "How long the solver may take over each");
    if (jobButton("Check every level",
                  "Play each level's solution, and solve those that have none that wins", job_)) {
        actions.add([this](Jobs& jobs) { start(jobs); });
    }
    if (!check_) {
        return;
    }
    const bool isStale = !sameContent(project, checked_);
    if (isStale) {
        staleNotice();
    }
    text(fmt::format("{} of {} solved", check_->count(proving::Standing::Solved),
                     counted(std::ssize(check_->levels), "level")),
         check_->passes() ? palette().good : palette().warning);
    drawLevels(isStale, actions);
    const auto found =
        std::ranges::count(check_->levels, true, &proving::LevelCheck::isNewSolution);
    if (found > 0 &&
        button("Keep " + counted(found, "new solution"), "Store each in its level",
               {.enabled = !isStale, .width = kFullWidth, .name = "Keep the new solutions"})) {
        actions.add([this](OpenFile& file) { keepSolutions(file); });
    }
}

void PackCheckSection::start(Jobs& jobs) {
    check_.reset();
    checked_ = file_.project();
    job_ = jobs.start(
        "Checking the pack",
        [project = checked_, seconds = seconds_](Progress& progress) {
            return proving::checkPack(std::get<io::Pack>(contentOf(project)), {.seconds = seconds},
                                      kAllCores, progress);
        },
        [this](proving::PackCheck check) { check_ = std::move(check); }, OnCancel::Deliver);
}

void PackCheckSection::drawLevels(bool isStale, Actions& actions) {
    constexpr int kMostRowsInView = 6;
    const int count = static_cast<int>(check_->levels.size());
    const auto rowsInView = static_cast<float>(std::min(count, kMostRowsInView));
    ImGui::BeginChild("Answers", {0, rowsInView * ImGui::GetTextLineHeightWithSpacing()});
    drawVisibleRows(check_->levels.size(),
                    [&](std::size_t row) { drawLevel(row, isStale, actions); });
    ImGui::EndChild();
}

void PackCheckSection::drawLevel(std::size_t index, bool isStale, Actions& actions) {
    const proving::LevelCheck& level = check_->levels[index];
    const IdScope id(index);
    if (listRow(fmt::format("{}. {}", index + 1, io::titleOf(check_->solved.levels[index])),
                !isStale && index == file_.project().current, describe(level.standing),
                colourOf(level.standing))) {
        actions.add([index](OpenFile& file) { file.selectLevel(index); });
    }
    tooltip(level.summary + "\n" + join(level.assumptions, "\n"));
}

void PackCheckSection::keepSolutions(OpenFile& file) {
    file.editProject("Keep the solutions", [this](Project& project) {
        for (std::size_t i = 0; i < project.levels.size(); ++i) {
            // A draft with errors is not what was solved, and must not be lost.
            const bool wasSolved = *project.levels[i].draft == *project.levels[i].valid;
            if (std::exchange(check_->levels[i].isNewSolution, false) && wasSolved) {
                project.levels[i].replace(check_->solved.levels[i]);
            }
        }
    });
    checked_ = file_.project();
}

}  // namespace minolab::editor
