// The scenarios that steer a piece into a kick.
#include "blocks/moves.hpp"
#include "conform/suite/routes.hpp"
#include "conform/suite/scenarios.hpp"
#include "conform/suite/traits.hpp"

namespace minolab::conform {
namespace {

using blocks::Board;
using blocks::Cell;

void mark(Board& board, const blocks::Shape& shape, Point origin) {
    shape.forEachCell(origin, [&](Point cell) { board.set(cell, Cell::grey()); });
}

}  // namespace

void Scenarios::approach(Rehearsal& rehearsal, blocks::Orientation orientation, int lift) {
    const int width = rules_.settings().board.width;
    // A piece that slides or rotates into place leaves the cells above it free to be filled.
    const int slide = random_.percent(30) ? 0 : random_.between(-width / 2 - 1, width / 2 + 1);
    rehearsal.rotateTo(random_.percent(70) ? orientation : blocks::kOrientations[random_.below(4)]);
    rehearsal.shiftBy(random_.percent(70) ? -slide / 2 : random_.between(-width / 2, width / 2));
    if (random_.percent(90)) {
        rehearsal.lowerTo(floor_ + lift + random_.between(0, 4));
    }
    const bool rotatesLast = random_.percent(30);
    rehearsal.shiftBy(rotatesLast ? slide : 0);
    rehearsal.rotateTo(orientation);
    rehearsal.shiftBy(rotatesLast ? 0 : slide);
}

/// Fills a cell that is not `kept` for each earlier test that fits. Returns whether it could.
bool Scenarios::blockEarlierTests(Board& board, const Board& kept, Point origin, KickAim aim) {
    const blocks::Shape& shape = rules_.piece(aim.piece).body.shape(turned(aim.from, aim.turn));
    const blocks::Kicks& kicks = rules_.kicks(aim.piece, aim.from, aim.turn);
    for (std::size_t test = 0; test < std::min(aim.test, kicks.size()); ++test) {
        std::vector<Point> cells = shape.cells(origin + kicks[test].offset);
        std::erase_if(cells, [&](Point cell) { return !kept.at(cell).isEmpty(); });
        if (fits(board, rules_.settings().board.ceiling, shape, origin + kicks[test].offset)) {
            if (cells.empty()) {
                return false;
            }
            board.set(cells[random_.below(static_cast<int>(cells.size()))], Cell::grey());
        }
    }
    return true;
}

/// All of `kick` but the rotation, `lift` rows higher.
std::optional<Case> Scenarios::beforeKick(KickAim aim, int lift) {
    Rehearsal rehearsal(engine_, blank({aim.piece}));
    approach(rehearsal, aim.from, lift);
    if (!rehearsal.hasPiece() || rehearsal.state().piecesLocked > 0 ||
        rehearsal.state().piece->pose.orientation != aim.from) {
        return std::nullopt;
    }
    const blocks::ActivePiece piece = *rehearsal.state().piece;
    const blocks::Shape& shape = piece.body.shape(turned(aim.from, aim.turn));
    const blocks::Kicks& kicks = rules_.kicks(aim.piece, aim.from, aim.turn);
    Case played = rehearsal.written();
    Board board = rehearsal.state().board;
    Board kept = rehearsal.swept();
    // With the next test free as well, the case tells their order.
    const std::size_t lastFree = aim.test + (random_.percent(30) ? 1 : 0);
    for (std::size_t test = aim.test; test <= lastFree && test < kicks.size(); ++test) {
        mark(kept, shape, piece.pose.origin + kicks[test].offset);
    }
    if (!blockEarlierTests(board, kept, piece.pose.origin, aim)) {
        return std::nullopt;
    }
    if (random_.percent(80)) {
        fillAround(board, kept, piece.pose.origin.y + random_.between(-1, 2),
                   std::array{15, 50, 80}[random_.below(3)]);
        fillAround(board, kept, piece.pose.origin.y + random_.between(-5, 1), 100);
    }

    setBoard(played, board);
    return played;
}

std::optional<Case> Scenarios::kick(KickAim aim) {
    std::optional<Case> played = beforeKick(aim, 0);
    if (!played) {
        return std::nullopt;
    }
    Rehearsal again(engine_, std::move(*played));
    again.tap(buttonFor(aim.turn));
    if (again.state().piecesLocked == 0) {
        again.lock();
    }
    return std::move(again.written());
}

KickAim Scenarios::anyAimOf(blocks::PieceId piece) {
    const blocks::Orientation from = blocks::kOrientations[random_.below(4)];
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const int tests = static_cast<int>(rules_.kicks(piece, from, turn).size());
    return {piece, from, turn, static_cast<std::size_t>(random_.between(0, tests))};
}

std::optional<Case> Scenarios::anyKick() {
    return kick(anyAimOf(anyPiece()));
}

/// A rotation, and where one of its tests would have to start to end at `pose`.
Scenarios::Rotation Scenarios::anyRotationTo(blocks::PieceId piece, blocks::Pose pose) {
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const blocks::Orientation from = turned(turned(turned(pose.orientation, turn), turn), turn);
    const blocks::Kicks& kicks = rules_.kicks(piece, from, turn);
    const Point offset =
        kicks.empty() ? Point{} : kicks[random_.below(static_cast<int>(kicks.size()))].offset;
    return {{pose.origin - offset, from}, turn, pose};
}

std::optional<Case> Scenarios::witnessed(const KickDispute& dispute, const Witness& witness) {
    const Size size = rules_.spec.boardSize();
    const blocks::Pose pose{{random_.between(-2, size.width - 1), floor_ + random_.between(1, 6)},
                            dispute.row.from};
    Board board = witness.boardAround(pose.origin, size);
    const blocks::PieceMoves moves(rules_, board, witness.piece);
    std::vector<Rotation> wayIn;
    const auto works = [&](const Rotation& rotation) {
        const std::optional<blocks::Arrival> arrival =
            moves.rotate(rotation.from, rotation.turn).arrival;
        return rules_.allows(rotation.turn) && moves.fits(rotation.from) && arrival &&
               arrival->pose == rotation.to;
    };
    const auto shows = [&] {
        return dispute.showsOn(board, witness.piece, pose.origin) &&
               std::ranges::all_of(wayIn, works);
    };
    if (!moves.fits(pose) || !shows()) {
        return std::nullopt;
    }
    // Some poses are reached only by kicks, which are carved backward from there.
    for (int tries = random_.below(20); tries > 0; --tries) {
        const Board uncarved = board;
        wayIn.push_back(anyRotationTo(witness.piece, wayIn.empty() ? pose : wayIn.back().from));
        const blocks::Pose from = wayIn.back().from;
        moves.body().shape(from.orientation).forEachCell(from.origin, [&](Point cell) {
            board.set(cell, {});
        });
        if (!shows()) {
            board = uncarved;
            wayIn.pop_back();
        }
    }
    std::vector<Point> cells;
    for (int cell = 0; cell < size.width * size.height; ++cell) {
        cells.insert(cells.begin() + random_.between(0, cell),
                     {cell % size.width, cell / size.width});
    }
    // The cells that are left may be what the piece needs to kick off on its way in.
    const int percentLeft = random_.below(4) * 12;
    for (const Point at : cells) {
        const Point offset = at - pose.origin;
        if (std::abs(offset.x) + std::abs(offset.y) > blocks::kMaxShapeSide ||
            !random_.percent(percentLeft)) {
            const Cell cell = board.at(at);
            board.set(at, {});
            board.set(at, shows() ? Cell{} : cell);
        }
    }
    Case played = blank({witness.piece});
    setBoard(played, board);
    Rehearsal rehearsal(engine_, std::move(played));
    const Routes routes(rehearsal);
    if (board.fullRows() != 0 || !routes.reach(pose)) {
        return std::nullopt;
    }
    routes.follow(rehearsal, pose);
    rehearsal.tap(buttonFor(dispute.row.turn));
    rehearsal.lock();
    return std::move(rehearsal.written());
}

/// The case with one more rotation, by a test that does not go down, and perhaps a move before it.
std::optional<Case> Scenarios::withRung(const Case& played) {
    Rehearsal rehearsal(engine_, played);
    if (random_.percent(25)) {
        rehearsal.shiftBy(random_.between(-2, 2));
    } else if (random_.percent(30)) {
        rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)]));
    }
    if (!rehearsal.hasPiece()) {
        return std::nullopt;
    }
    const blocks::ActivePiece piece = *rehearsal.state().piece;
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const blocks::Kicks& kicks = rules_.kicks(piece.id, piece.pose.orientation, turn);
    if (kicks.empty() || !rules_.allows(turn)) {
        return std::nullopt;
    }
    const auto test = static_cast<std::size_t>(random_.below(static_cast<int>(kicks.size())));
    Board board = rehearsal.state().board;
    Board kept = rehearsal.swept();
    mark(kept, piece.body.shape(turned(piece.pose.orientation, turn)),
         piece.pose.origin + kicks[test].offset);
    if (kicks[test].offset.y < 0 ||
        !blockEarlierTests(board, kept, piece.pose.origin,
                           {piece.id, piece.pose.orientation, turn, test})) {
        return std::nullopt;
    }
    rehearsal.tap(buttonFor(turn));
    setBoard(rehearsal.written(), board);
    return std::move(rehearsal.written());
}

/// The highest of some tries at another rung, and the quickest of those, if any is higher.
std::optional<Case> Scenarios::withBestRung(const Case& played) {
    const auto meritOf = [&](const Case& tried) {
        const blocks::State last = engine_.play(tried, [](const blocks::State&) { return true; });
        return last.piece && last.piecesLocked == 0
                   ? std::array{last.piece->pose.origin.y, last.piece->shape().top(), -last.frame}
                   : std::array{0, 0, 0};
    };
    std::optional<Case> best;
    auto most = meritOf(played);
    for (int tries = 0; tries < 40; ++tries) {
        if (std::optional<Case> next = withRung(played); next && meritOf(*next) > most) {
            most = meritOf(*next);
            best = std::move(next);
        }
    }
    return best;
}

Case Scenarios::climb() {
    const auto isAtTop = [&](const Case& tried) {
        const Rehearsal rehearsal(engine_, tried);
        return rehearsal.hasPiece() &&
               rehearsal.state().piece->cells().front().y >= tried.start.board.height();
    };
    std::vector<Case> ladder{blank()};
    for (int steps = kicksUpward(rules_) ? 40 : 1; steps > 0 && !isAtTop(ladder.back()); --steps) {
        if (std::optional<Case> next = withBestRung(ladder.back())) {
            ladder.push_back(std::move(*next));
        } else {
            ladder.resize(std::max<std::ptrdiff_t>(std::ssize(ladder) - random_.between(1, 3), 1));
        }
    }
    Case played = std::move(ladder.back());
    // Cells under the piece make it lock up there.
    if (const Rehearsal top(engine_, played); top.hasPiece()) {
        Board board = top.state().board;
        for (const Point cell : top.state().piece->cells()) {
            if (top.swept().at(cell + blocks::kDown).isEmpty()) {
                board.set(cell + blocks::kDown, Cell::grey());
            }
        }
        setBoard(played, board);
    }
    Rehearsal rehearsal(engine_, std::move(played));
    rehearsal.lock();
    return std::move(rehearsal.written());
}

}  // namespace minolab::conform
