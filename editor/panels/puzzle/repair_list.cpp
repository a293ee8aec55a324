#include "panels/puzzle/repair_list.hpp"

#include <algorithm>
#include <utility>

#include "panels/shared/job_button.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr double kRepairSeconds = 60;
constexpr std::size_t kRepairRowsShown = 4;

}  // namespace

void RepairList::start(const search::Arrangement& meant, Jobs& jobs) {
    meant_ = meant;
    revision_ = session_.revision();
    found_ = std::make_shared<Found>();
    triedAll_ = false;
    job_ = jobs.start(
        "Trying changes",
        [level = session_.validDocument(), meant, found = found_](Progress& progress) {
            const auto keep = [&](proving::Repair repair) {
                const std::scoped_lock lock(found->mutex);
                found->repairs.push_back(std::move(repair));
            };
            return proving::findRepairs(level, meant, kRepairSeconds, keep, progress);
        },
        [this](bool triedAll) { triedAll_ = triedAll; });
}

bool RepairList::draw(const search::Arrangement& meant, const std::string& name, Actions& actions) {
    if (found_ && (meant != meant_ || revision_ != session_.revision())) {
        job_ = {};
        found_.reset();
    }
    if (jobButton(
            "Leave only " + name,
            "Find single changes to the hold, a cell or the queue that remove every other solution",
            job_)) {
        actions.add([this, meant](Jobs& jobs) { start(meant, jobs); });
    }
    if (!found_) {
        return false;
    }
    const std::scoped_lock lock(found_->mutex);
    if (found_->repairs.empty()) {
        if (!job_.running()) {
            text(triedAll_ ? "No single change does it." : "None was found in the time.");
            dimText(proving::kAdviceWithoutRepairs);
        }
        return false;
    }
    dimText("Click a change to make it.");
    const auto rows = static_cast<float>(std::min(found_->repairs.size(), kRepairRowsShown));
    ImGui::BeginChild("Changes", {0, rows * ImGui::GetTextLineHeightWithSpacing()});
    bool changes = false;
    for (const proving::Repair& repair : found_->repairs) {
        if (listRow(repair.change, false)) {
            actions.edit<blocks::Game>(
                repair.change, [repair](io::BlocksDocument& level) { repair.applyTo(level); });
            changes = true;
        }
    }
    ImGui::EndChild();
    return changes;
}

}  // namespace minolab::editor
