#include "search/placements/plan.hpp"

#include "search/placements/field.hpp"

namespace minolab::search {
namespace {

std::array<Form, kForms> formsOf(const blocks::Body& body, int boardWidth) {
    std::array<Form, kForms> forms;
    for (int index = 0; index < kForms; ++index) {
        Form& form = forms[index];
        form.shape = body.shapes[index];
        form.cells = form.shape.cells(form.originOf({}));
        for (const Point cell : form.cells) {
            form.columnCells[cell.x] |= bitOfRow(cell.y);
        }
        form.columns = std::max(boardWidth - form.shape.width + 1, 0);
        while (!body.shapes[form.twin].sameCellsAs(form.shape)) {
            ++form.twin;
        }
    }
    return forms;
}

std::vector<TurnPlan> turnsOf(const blocks::Rules& rules, blocks::PieceId piece,
                              const std::array<Form, kForms>& forms) {
    std::vector<TurnPlan> turns;
    for (const blocks::Orientation from : blocks::kOrientations) {
        for (const blocks::Turn turn : blocks::kTurns) {
            TurnPlan plan{.from = static_cast<int>(from),
                          .to = static_cast<int>(turned(from, turn))};
            const Form& source = forms[plan.from];
            for (const blocks::Kick& kick : rules.kicks(piece, from, turn)) {
                plan.fullSpinTests |= kick.fullSpin ? 1U << plan.tests.size() : 0;
                plan.tests.push_back(forms[plan.to].cornerOf(source.originOf({}) + kick.offset));
            }
            plan.centreColumnRule =
                rules.pieceSpec(piece).centreColumnRule && source.shape.width == 3;
            if (rules.allows(turn) && !plan.tests.empty()) {
                turns.push_back(std::move(plan));
            }
        }
    }
    const auto changesNothing = [&](const TurnPlan& turn) {
        return forms[turn.from].twin == forms[turn.to].twin && turn.tests.front() == Point{};
    };
    return std::ranges::all_of(turns, changesNothing) ? std::vector<TurnPlan>{} : turns;
}

/// Whether some column lets the turn's first test pass between the walls.
bool turnsInOpenAir(const PiecePlan& plan, const TurnPlan& turn) {
    const int step = turn.tests.front().x;
    return std::max(0, -step) <
           std::min(plan.forms[turn.from].columns, plan.forms[turn.to].columns - step);
}

/// How far the corner sinks and rises on the ways from any orientation to every other, in open
/// air. Nothing if there is not always a way.
std::optional<std::pair<int, int>> swingOf(const PiecePlan& plan) {
    int sink = 0;
    int rise = 0;
    for (int start = 0; start < kForms; ++start) {
        std::array<std::optional<int>, kForms> rows;
        rows[start] = 0;
        for (int round = 1; round < kForms; ++round) {
            for (const TurnPlan& turn : plan.turns) {
                if (rows[turn.from] && !rows[turn.to] && turnsInOpenAir(plan, turn)) {
                    rows[turn.to] = *rows[turn.from] + turn.tests.front().y;
                    sink = std::max(sink, -*rows[turn.to]);
                    rise = std::max(rise, *rows[turn.to]);
                }
            }
        }
        if (std::ranges::count(rows, std::optional<int>()) > 0) {
            return std::nullopt;
        }
    }
    return std::pair{sink, rise};
}

SkyNeeds skyNeedsOf(const PiecePlan& plan) {
    const auto swing = plan.turns.empty() ? std::pair{0, 0} : swingOf(plan);
    if (!swing) {
        return {};
    }
    int deepest = 1;  // A step down enters the stack from the row above it.
    int margin = 1;
    for (const TurnPlan& turn : plan.turns) {
        int highest = 0;
        for (const Point test : turn.tests) {
            highest = std::max(highest, test.y);
            deepest = std::max(deepest, -test.y);
            margin = std::max(margin, highest - test.y);
        }
    }
    const int clearance = deepest - 1 + swing->first;
    return {.possible = true,
            .margin = margin,
            .clearance = clearance,
            .headroom = std::max(clearance + swing->second, margin - 1) + plan.tallest};
}

}  // namespace

int PiecePlan::highestStackUnderSky(blocks::Pose from) const {
    const Form& form = forms[indexOf(from.orientation)];
    const Point corner = form.cornerOf(from.origin);
    const bool solid = ceiling == blocks::Ceiling::Solid;
    if (!sky.possible || corner.x < 0 || corner.x >= form.columns ||
        (solid && corner.y + form.shape.height > board.height)) {
        return -1;
    }
    const int underStart = corner.y - sky.clearance;
    return solid ? std::min(underStart, board.height - sky.headroom) : underStart;
}

PiecePlan planPiece(const blocks::Rules& rules, blocks::PieceId piece) {
    PiecePlan plan{.board = rules.spec.boardSize(),
                   .ceiling = rules.settings().board.ceiling,
                   .spawn = {rules.piece(piece).spawn}};
    plan.forms = formsOf(rules.piece(piece).body, plan.board.width);
    plan.turns = turnsOf(rules, piece, plan.forms);
    for (const Form& form : plan.forms) {
        plan.tallest = std::max(plan.tallest, form.shape.height);
    }
    for (const TurnPlan& turn : plan.turns) {
        for (const Point test : turn.tests) {
            // Each form's last column depends on its width, so a test may go further past it.
            const int narrower = plan.forms[turn.from].columns - plan.forms[turn.to].columns;
            plan.beyondWall = std::max({plan.beyondWall, -test.x, test.x + narrower});
        }
    }
    plan.sky = skyNeedsOf(plan);
    return plan;
}

}  // namespace minolab::search
