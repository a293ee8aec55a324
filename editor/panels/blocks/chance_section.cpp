#include "panels/blocks/chance_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "panels/shared/job_button.hpp"
#include "search/placements/field.hpp"
#include "search/placements/piece_cells.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr int kMostSuggestedDraws = 7;
constexpr int kFailingRowsShown = 6;

}  // namespace

void ChanceSection::draw(Actions& actions) {
    if (timesOpened_ != file_.timesOpened()) {
        timesOpened_ = file_.timesOpened();
        job_ = {};
        chance_.reset();
        lines_.reset();
    }
    if (!section("Perfect-clear chance")) {
        return;
    }
    const blocks::Board& board = session_.validDocument().start.board;
    const int height = session_.rules()->spec.boardSize().height;
    int lines =
        std::min(lines_.value_or(search::fewestLinesToClear(*session_.rules(), board)), height);
    if (numberRow("Rows to clear", lines, {1, static_cast<double>(height)},
                  "The bottom rows to clear, with every piece inside them")) {
        lines_ = lines;
    }
    const std::string suggested = suggestedPattern(lines);
    fieldLabel("Pattern",
               "The queues to try. * is any piece, [SZL] one of these, [^TI] one of the others; p4 "
               "after one of them draws four in any order, and ! all of them.");
    pattern_ =
        textField("Pattern value", pattern_, Commit::AtEachKey, suggested).value_or(pattern_);
    checkbox("With hold", hold_, "The hold starts empty, and may be played after the queue");
    if (jobButton("Count the queues", {}, job_)) {
        actions.add([this, pattern = trim(pattern_).empty() ? suggested : pattern_,
                     lines](Jobs& jobs) { start(pattern, lines, jobs); });
    }
    if (!fault_.empty()) {
        text(fault_, palette().bad);
    } else if (chance_) {
        drawAnswer(actions);
    }
}

/// One piece more than the rows take, for the hold.
std::string ChanceSection::suggestedPattern(int lines) const {
    const blocks::Rules& rules = *session_.rules();
    const int gaps = lines * rules.settings().board.width -
                     search::Field(session_.validDocument().start.board).filledCells();
    const int most = std::min(static_cast<int>(rules.pieces.size()), kMostSuggestedDraws);
    return fmt::format("*p{}", std::clamp(gaps / search::measurePieces(rules).most + 1, 1, most));
}

void ChanceSection::start(const std::string& pattern, int lines, Jobs& jobs) {
    chance_.reset();
    fault_.clear();
    try {
        asked_ = {session_.rules(), session_.validDocument().start.board,
                  parsePattern(pattern, *session_.rules(), "pattern"), lines};
        search::checkChanceQuestion(*asked_.rules, asked_.pattern, lines);
    } catch (const InputError& error) {
        fault_ = error.what();
        return;
    }
    job_ = jobs.start(
        "Counting perfect clears",
        [asked = asked_, hold = hold_](Progress& progress) {
            return search::perfectClearChance(*asked.rules, asked.board, asked.pattern,
                                              {asked.lines, hold}, progress);
        },
        [this](std::optional<search::Chance> chance) { chance_ = std::move(chance); });
}

void ChanceSection::drawAnswer(Actions& actions) {
    const bool isStale = asked_.board != session_.validDocument().start.board ||
                         asked_.rules->spec != session_.rules()->spec;
    if (isStale) {
        staleNotice();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    gauge(fmt::format("{} of {}: {:.2f}%", chance_->solved(), counted(chance_->queues, "queue"),
                      chance_->percent()),
          chance_->percent() / 100);
    if (!chance_->note.empty()) {
        text(chance_->note);
    } else if (!chance_->failing.empty()) {
        dimText("These fail. Click one to make it the level's queue.");
        drawFailingQueues(actions);
    }
}

void ChanceSection::drawFailingQueues(Actions& actions) {
    const int count = static_cast<int>(chance_->failing.size());
    const auto rows = static_cast<float>(std::min(count, kFailingRowsShown));
    ImGui::BeginChild("Failing queues", {0, rows * ImGui::GetFrameHeightWithSpacing()});
    ImGuiListClipper clipper;
    clipper.Begin(count);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const IdScope id(static_cast<std::size_t>(i));
            const std::string queue = toText(asked_.pattern.queueAt(chance_->failing[i]));
            if (listRow(queue, queue == session_.document().start.queue)) {
                actions.edit<blocks::Game>(
                    "Queue", [queue](io::BlocksDocument& level) { level.start.queue = queue; });
            }
        }
    }
    ImGui::EndChild();
}

}  // namespace minolab::editor
