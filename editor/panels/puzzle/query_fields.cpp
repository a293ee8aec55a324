#include "panels/puzzle/query_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "search/chance/chance.hpp"
#include "search/placements/piece_cells.hpp"
#include "search/solver/solver.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

constexpr int kMostSuggestedDraws = 7;

}  // namespace

void QueryFields::forgetLevel() {
    prefersRows_.reset();
    lines_.reset();
    hold_.reset();
}

bool QueryFields::asksForGoals() const {
    const blocks::Rules& rules = *session_.rules();
    return !prefersRows_.value_or(search::rowsNamedBy(rules.settings()) > 0) &&
           search::hasWayToWin(rules);
}

int QueryFields::lines() const {
    const blocks::Rules& rules = *session_.rules();
    const int named = search::rowsNamedBy(rules.settings());
    const int fewest = search::fewestLinesToClear(rules, session_.validDocument().start.board);
    return std::min(lines_.value_or(named > 0 ? named : fewest), rules.spec.boardSize().height);
}

/// One piece more than the rows take, for the hold.
std::string QueryFields::suggestedPattern(bool isForSetup) const {
    const blocks::Rules& rules = *session_.rules();
    const blocks::Start& start = session_.validDocument().start;
    const int most = std::min(static_cast<int>(rules.pieces.size()), kMostSuggestedDraws);
    if (isForSetup) {
        return fmt::format("*p{}", most);
    }
    if (!start.queue.empty()) {
        return "";
    }
    const int gaps =
        lines() * rules.settings().board.width - search::Field(start.board).filledCells();
    const int limit = rules.settings().limit.pieces;
    const int pieces =
        asksForGoals() && limit > 0 ? limit : gaps / search::measurePieces(rules).most;
    return fmt::format("*p{}", std::clamp(pieces + 1, 1, most));
}

search::Query QueryFields::query(bool isForSetup) const {
    return {.pattern = trim(pattern_).empty() ? suggestedPattern(isForSetup) : pattern_,
            .lines = asksForGoals() ? 0 : lines(),
            // For the level's goals, the search asks the rules itself.
            .hold = hold_.value_or(asksForGoals() || session_.rules()->settings().deal.hold),
            .drop = hardDrop_ ? search::Drop::Hard : search::Drop::Soft};
}

void QueryFields::draw(bool isForSetup) {
    if (!isForSetup && search::hasWayToWin(*session_.rules())) {
        const std::vector<std::string> aims{"The level's goals", "Clear the bottom rows"};
        fieldLabel("Aim", "What counts as a solution");
        if (const auto picked = choice("Aim value", aims[asksForGoals() ? 0 : 1], aims)) {
            prefersRows_ = *picked == 1;
        }
    }
    const auto height = static_cast<double>(session_.rules()->spec.boardSize().height);
    if (int rows = lines(); !isForSetup && !asksForGoals() &&
                            numberRow("Rows to clear", rows, {1, height},
                                      "The bottom rows to clear, with every piece inside them")) {
        lines_ = rows;
    }
    const std::string suggested = suggestedPattern(isForSetup);
    fieldLabel("Pattern",
               "The queues to try. * is any piece, [SZL] one of these, [^TI] one of the others; p4 "
               "after one of them draws four in any order, and ! all of them.");
    pattern_ = textField("Pattern value", pattern_, Commit::AtEachKey,
                         suggested.empty() ? session_.validDocument().start.queue : suggested)
                   .value_or(pattern_);
    const bool isRuledOut = asksForGoals() && !session_.rules()->settings().deal.hold;
    ImGui::BeginDisabled(isRuledOut);
    if (bool hold = !isRuledOut && query(isForSetup).hold;
        checkbox("With hold", hold,
                 isRuledOut ? "These rules have no hold"
                            : "The held piece may be played after the queue runs out")) {
        hold_ = hold;
    }
    ImGui::EndDisabled();
    sameLineIfFits("Hard drops only     ");
    checkbox("Hard drops only", hardDrop_, "Allow no tucks and no spins");
}

bool isOutdated(const io::BlocksDocument& asked, const search::Query& query,
                const BlocksSession& session) {
    const io::BlocksDocument& now = session.validDocument();
    return asked.start.board != now.start.board || asked.spec != now.spec ||
           (query.pattern.empty() && (asked.start != now.start || asked.seed != now.seed));
}

}  // namespace minolab::editor
