#include "blocks/editing.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/overloaded.hpp"
#include "blocks/collision.hpp"
#include "blocks/script/script.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {
namespace {

void paintInPlay(State& state, const PaintCell& paint) {
    if (!state.piece || !state.piece->shape().covers(paint.at - state.piece->pose.origin)) {
        setCell(state, paint.at, paint.cell);
    }
}

void setActivePiece(const Rules& rules, State& state, const SetPiece& wanted) {
    if (!state.piece || (wanted.piece != state.piece->id && !rules.has(wanted.piece))) {
        return;
    }
    ActivePiece piece{.id = wanted.piece, .pose = wanted.pose};
    piece.body =
        wanted.piece == state.piece->id ? state.piece->body : rules.piece(wanted.piece).body;
    Point& origin = piece.pose.origin;
    origin.x = keptOnBoard(origin.x, piece.shape(), state.board.width());
    origin.y =
        std::clamp(origin.y, -piece.shape().bottom, state.board.height() - piece.shape().bottom);
    piece.lowestRow = origin.y;
    state.piece = piece;
}

bool dealsAlike(const Spec& a, const Spec& b) {
    DealRules deal = a.settings.deal;
    if (deal.method != DealMethod::ShiftRegister) {
        deal.previews = b.settings.deal.previews;
    }
    deal.hold = b.settings.deal.hold;
    deal.holdAtSpawn = b.settings.deal.holdAtSpawn;
    return deal == b.settings.deal && a.settings.limit.queueOnly == b.settings.limit.queueOnly &&
           std::ranges::equal(a.pieces, b.pieces, [](const PieceSpec& p, const PieceSpec& q) {
               return p.id == q.id && p.weight == q.weight;
           });
}

/// A queue that is not valid as it stands, less the symbols of unknown pieces.
std::string salvagedQueue(const Rules& rules, std::string queue) {
    if (queue.find_first_of("*[!") == std::string::npos) {
        std::erase_if(queue, [&](char symbol) { return !rules.has(pieceId(symbol)); });
        return queue.substr(0, kMaxQueueLength);
    }
    return "";
}

}  // namespace

void apply(const Rules& rules, State& state, const Change& change) {
    std::visit(Overloaded{[&](const PaintCell& paint) { paintInPlay(state, paint); },
                          [&](const SetPiece& piece) { setActivePiece(rules, state, piece); }},
               change);
}

void adopt(const Rules& before, const Rules& after, State& state) {
    adoptColours(after, state);
    adoptScript(before.script.get(), after.script.get(), state.script);
    fitStamps(after, state);
    if (!dealsAlike(before.spec, after.spec)) {
        state.dealer.dealAgain(after);
    }
    if (!after.has(state.held)) {
        state.held = PieceId::None;
    }
    const int levelsUp = after.settings().level.start - before.settings().level.start;
    state.level = std::clamp(state.level + levelsUp, 0, kMaxLevel);
}

void adoptColours(const Rules& rules, State& state) {
    for (const PieceSpec& piece : rules.spec.pieces) {
        state.colours[indexOf(piece.id)] = piece.colour;
    }
}

Diagnostics check(const Rules& rules, const Start& start) {
    Diagnostics faults;
    const auto warn = [&](std::string key, std::string message) {
        faults.push_back({{}, std::move(message), Severity::Warning, std::move(key)});
    };
    try {
        parsePattern(start.queue, rules, "");
    } catch (const InputError& error) {
        const Diagnostic& fault = error.diagnostics().front();
        faults.push_back({.message = fmt::format("at character {} of the queue, {}",
                                                 fault.place.column, fault.message),
                          .key = "start.queue"});
    }
    const Settings& settings = rules.settings();
    if (start.held != PieceId::None && !settings.deal.hold) {
        warn("start.held", "a piece is held, but deal.hold is off");
    }
    if (const RowSet full = start.board.fullRows(); full != 0 && settings.board.clearLines) {
        const int count = std::popcount(full);
        warn("start.board",
             count == 1
                 ? fmt::format("row {} is already full, and clears at the first lock",
                               std::countr_zero(full))
                 : fmt::format("{} rows are already full, and clear at the first lock", count));
    }
    const auto blocked = std::ranges::find_if(rules.pieces, [&](const Piece& piece) {
        const auto hits =
            findHits(start.board, Ceiling::Open, piece.body.shape(Orientation::Spawn), piece.spawn);
        return std::ranges::count(hits, Obstacle::Cell, &Hit::obstacle) > 0;
    });
    if (blocked != rules.pieces.end()) {
        warn("start.board",
             fmt::format("the board blocks the spawn of piece {}", rules.nameOf(blocked->id)));
    }
    if (settings.goal.markedCells && !settings.garbage.marked && start.board.markedCells() == 0) {
        warn("goal.marked_cells", "the goal is to clear the marked cells, but no cell is marked");
    }
    return faults;
}

void fit(const Rules& rules, Start& start) {
    start.board = start.board.resized(rules.spec.boardSize());
    for (int y = 0; y < start.board.height(); ++y) {
        for (int x = 0; x < start.board.width(); ++x) {
            const Cell cell = start.board.at({x, y});
            if (!cell.isEmpty() && !rules.has(cell.piece())) {
                start.board.set({x, y}, Cell::grey().withMark(cell.isMarked()));
            }
        }
    }
    if (!rules.has(start.held)) {
        start.held = PieceId::None;
    }
    if (hasErrors(check(rules, start))) {
        start.queue = salvagedQueue(rules, start.queue);
    }
}

}  // namespace minolab::blocks
