// A beam search that keeps the tidiest boards for each count of cells. Over the last row of
// garbage, those that are one piece short of full rows are the ones that it can clear.
#include "conform/suite/digging.hpp"

#include <map>

#include "blocks/moves.hpp"
#include "conform/suite/rehearsal.hpp"

namespace minolab::conform {
namespace {

struct Drop {
    blocks::PieceId piece = blocks::PieceId::None;
    blocks::Pose pose;
};

struct Dig {
    blocks::State state;
    std::vector<Drop> drops;
};

/// Holes, height and edges between cells side by side.
using Mess = std::array<int, 3>;
/// By rows of garbage cleared, and cells above the rest.
using Beam = std::map<std::pair<int, int>, std::map<Mess, Dig>>;

void admit(Beam& beam, const Dig& dig, int mostCells) {
    constexpr std::size_t kKeptOfAKind = 3;
    const blocks::Board& board = dig.state.board;
    Mess mess{0, board.stackHeight(), 0};
    int cleared = dig.state.garbage.risen;
    int cells = 0;
    blocks::RowBits above = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        const blocks::RowBits row = board.row(y);
        const bool isGarbage = board.at({0, y}).isGrey() || board.at({1, y}).isGrey();
        cleared -= isGarbage ? 1 : 0;
        cells += isGarbage ? 0 : std::popcount(row);
        mess[0] += std::popcount(above & ~row);
        mess[2] += std::popcount((row ^ row >> 1U) & board.fullRow() >> 1U);
        above |= row;
    }
    if (cells <= mostCells) {
        std::map<Mess, Dig>& kept = beam[{cleared, cells}];
        if (kept.size() < kKeptOfAKind || mess < kept.rbegin()->first) {
            kept.emplace(mess, dig);
        }
        if (kept.size() > kKeptOfAKind) {
            kept.erase(std::prev(kept.end()));
        }
    }
}

/// Calls `visit` with what each straight drop of each piece makes of `dig`.
template <class Visit>
void forEachDrop(const blocks::Rules& rules, const Dig& dig, Visit visit) {
    Dig next;
    for (const blocks::Piece& piece : rules.pieces) {
        const blocks::PieceMoves moves(rules, dig.state.board, piece.id);
        for (const blocks::Orientation orientation : blocks::kOrientations) {
            for (int x = -blocks::kMaxShapeSide; x < dig.state.board.width(); ++x) {
                if (const blocks::Pose pose{{x, piece.spawn.y}, orientation}; moves.fits(pose)) {
                    next = dig;
                    next.state.piece = {.id = piece.id, .body = piece.body};
                    next.drops.push_back({piece.id, moves.landing(pose)});
                    place(rules, next.state, {.arrival = {next.drops.back().pose}});
                    visit(next);
                }
            }
        }
    }
}

Case caseOfDrops(Engine& engine, Case played, const std::vector<Drop>& drops) {
    played.start.queue.clear();
    for (const Drop& drop : drops) {
        played.start.queue += symbolOf(drop.piece);
    }
    Rehearsal rehearsal(engine, std::move(played));
    for (const Drop& drop : drops) {
        rehearsal.awaitPiece();
        rehearsal.rotateTo(drop.pose.orientation);
        if (rehearsal.hasPiece()) {
            rehearsal.shiftBy(drop.pose.origin.x - rehearsal.state().piece->pose.origin.x);
        }
        rehearsal.lock();
    }
    return std::move(rehearsal.written());
}

}  // namespace

std::vector<Case> perfectDigs(Engine& engine, const Case& empty) {
    constexpr int kMostPieces = 100;
    constexpr int kMostRowsBehind = 1;
    const int mostCells = 4 * engine.rules().settings().board.width;
    std::map<int, Case> byLines;
    Beam beam;
    admit(beam, {engine.begin(empty)}, mostCells);
    for (int pieces = 0; pieces < kMostPieces && !beam.empty(); ++pieces) {
        Beam next;
        const auto keep = [&](const Dig& dig) {
            const blocks::FrameEvents& events = dig.state.events;
            if (events.has(blocks::Event::PerfectClear) && !byLines.contains(events.lines)) {
                byLines[events.lines] = caseOfDrops(engine, empty, dig.drops);
            } else if (!dig.state.isOver()) {
                admit(next, dig, mostCells);
            }
        };
        const int deepest = beam.rbegin()->first.first;
        for (auto kind = beam.lower_bound({deepest - kMostRowsBehind, 0}); kind != beam.end();
             ++kind) {
            for (const auto& [mess, dig] : kind->second) {
                forEachDrop(engine.rules(), dig, keep);
            }
        }
        beam = std::move(next);
    }
    std::vector<Case> cases;
    for (auto& [lines, played] : byLines) {
        cases.push_back(std::move(played));
    }
    return cases;
}

}  // namespace minolab::conform
