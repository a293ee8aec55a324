// The scenarios that earn awards: clears, spins and their chains.
#include "conform/suite/digging.hpp"
#include "conform/suite/scenarios.hpp"
#include "conform/suite/traits.hpp"

namespace minolab::conform {
namespace {

using blocks::Board;
using blocks::Button;
using blocks::Cell;

/// A piece as it stands in one column.
struct Pillar {
    blocks::PieceId piece = blocks::PieceId::None;
    blocks::Orientation orientation = blocks::Orientation::Spawn;
    int height = 0;
};

Pillar tallestPillar(const blocks::Rules& rules) {
    Pillar tallest;
    for (const blocks::Piece& piece : rules.pieces) {
        for (const blocks::Orientation orientation : blocks::kOrientations) {
            const blocks::Shape& shape = piece.body.shape(orientation);
            if (shape.width == 1 && shape.height > tallest.height) {
                tallest = {piece.id, orientation, shape.height};
            }
        }
    }
    return tallest;
}

void layWell(Board& board, const Pillar& pillar, Point foot) {
    for (int y = foot.y; y < foot.y + pillar.height; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            board.set({x, y}, x == foot.x ? Cell{} : Cell(pillar.piece));
        }
    }
}

void dropInWell(Rehearsal& rehearsal, const Pillar& pillar, int column) {
    rehearsal.rotateTo(pillar.orientation);
    if (rehearsal.hasPiece()) {
        rehearsal.shiftBy(column - rehearsal.state().piece->cells().front().x);
        rehearsal.lock();
    }
}

}  // namespace

std::optional<Case> Scenarios::twist() {
    blocks::PieceId piece = anyPiece();
    for (int tries = 0; tries < 30 && !rules_.pieceSpec(piece).spins; ++tries) {
        piece = anyPiece();
    }
    const KickAim aim = anyAimOf(piece);
    std::optional<Case> played = beforeKick(aim, tallestPillar(rules_).height);
    if (!played) {
        return std::nullopt;
    }
    Rehearsal rehearsal(engine_, std::move(*played));
    rehearsal.tap(buttonFor(aim.turn));
    switch (random_.below(6)) {
        case 0: rehearsal.tap(Button::Left); break;
        case 1: rehearsal.tap(Button::Right); break;
        case 2: rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)])); break;
        case 3: rehearsal.lowerTo(0); break;
        default: break;
    }
    if (rehearsal.state().piecesLocked == 0) {
        rehearsal.lock();
    }
    return std::move(rehearsal.written());
}

std::optional<Case> Scenarios::betweenClears(const Case& middle) {
    const Pillar pillar = tallestPillar(rules_);
    const std::optional<blocks::ActivePiece> piece = engine_.begin(middle).piece;
    if (pillar.height == 0 || !piece) {
        return std::nullopt;
    }
    const bool clearsFirst = random_.percent(70);
    Case played = blank(clearsFirst ? blocks::Queue{pillar.piece, piece->id, pillar.piece}
                                    : blocks::Queue{piece->id, pillar.piece});
    Board& board = played.start.board;
    board = middle.start.board;

    // The last well is under the middle piece's rows, and open once they have cleared.
    const blocks::FrameEvents events = Rehearsal(engine_, middle).state().events;
    const auto* clear = std::ranges::find(events, blocks::Event::Clear, &blocks::GameEvent::kind);
    const blocks::RowSet cleared = clear != events.end() ? clear->rows >> floor_ : 0;
    const int well = events.lockedAt.origin.x < board.width() / 2 ? board.width() - 1 : 0;
    for (int y = 0; y < board.height(); ++y) {
        if ((cleared >> y & 1U) == 0) {
            board.set({well, y}, {});
        }
    }
    layWell(board, pillar, {well, 0});
    // The first is a lid on top, which leaves nothing behind.
    Point lid{0, board.stackHeight()};
    while (lid.x + 1 < board.width() && board.at(lid + blocks::kDown).isEmpty()) {
        ++lid.x;
    }
    if (clearsFirst) {
        layWell(board, pillar, lid);
    }
    const bool holds = rules_.settings().deal.hold && random_.percent(20);
    played.start.held = holds ? pillar.piece : blocks::PieceId::None;

    Rehearsal rehearsal(engine_, std::move(played));
    if (clearsFirst) {
        dropInWell(rehearsal, pillar, lid.x);
        rehearsal.awaitPiece();
    }
    for (const blocks::Input input : middle.inputs) {
        rehearsal.hold(input.buttons());
    }
    rehearsal.awaitPiece();
    if (holds) {
        rehearsal.tap(Button::Hold);
    }
    dropInWell(rehearsal, pillar, well);
    return std::move(rehearsal.written());
}

std::vector<Case> Scenarios::digs() {
    const bool runsOut = garbageOnlyRefills(rules_) && rules_.settings().garbage.total > 0;
    return runsOut ? perfectDigs(engine_, blank()) : std::vector<Case>();
}

std::optional<Case> Scenarios::clears() {
    return clearsFrom(random_.percent(20) ? std::max(rules_.settings().level.max - 1, 0)
                                          : anyLevel());
}

std::optional<Case> Scenarios::clearsUpTo(int level) {
    return clearsFrom(std::max(level - random_.between(1, 2), 0));
}

std::optional<Case> Scenarios::leapToLastLevel() {
    std::optional<Case> played = clearsUpTo(rules_.settings().level.max);
    if (played) {
        played->headStart = blocks::kMaxHeadStart;
    }
    return played;
}

std::optional<Case> Scenarios::clearsFrom(std::optional<int> level) {
    const blocks::PieceId piece = anyPiece();
    const blocks::Orientation orientation = blocks::kOrientations[random_.below(4)];
    const int columns = random_.percent(60) ? 0 : random_.between(-3, 3);
    const auto drop = [&](Rehearsal& rehearsal, blocks::Buttons meanwhile) {
        rehearsal.hold({}, meanwhile.any() && !rehearsal.hasPiece() ? random_.below(2) : 0);
        rehearsal.awaitPiece(meanwhile);
        rehearsal.rotateTo(orientation);
        rehearsal.shiftBy(columns);
        rehearsal.lock();
    };
    Case played = blank(blocks::Queue(kQueueLength / 4, piece));
    played.level = level;
    Rehearsal rehearsal(engine_, played);
    drop(rehearsal, {});
    if (rehearsal.state().piecesLocked != 1) {
        return std::nullopt;
    }
    // Each copy of the piece's rows is full but for the columns in which the piece has a cell.
    const blocks::Pose landed = rehearsal.state().events.lockedAt;
    const blocks::Shape& shape = rules_.piece(piece).body.shape(landed.orientation);
    Board& board = played.start.board;
    const int room = rules_.settings().board.height - (random_.percent(25) ? 0 : 4);
    const int base = random_.percent(50) ? 0 : random_.below(room + 1);
    const int copies = random_.between(1, std::max((room - base) / shape.height, 1));
    const int rows =
        random_.percent(70) ? shape.height * copies : random_.between(1, shape.height * copies);
    Board kept(board.size());
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Point offset{x - landed.origin.x,
                               shape.bottom + (copies > 1 ? shape.height - 1 : y)};
            kept.set({x, base + y}, shape.covers(offset) ? Cell::grey() : Cell{});
        }
    }
    fillAround(board, kept, base + rows - 1, 100);
    if (random_.percent(50)) {
        board.set({random_.percent(50) ? 0 : board.width() - 1, base + rows}, Cell::grey());
    }
    Rehearsal again(engine_, std::move(played));
    const bool fidgets = random_.percent(40);
    for (int copy = 0; copy <= copies; ++copy) {
        drop(again, fidgets ? anyButtons() : blocks::Buttons{});
    }
    return std::move(again.written());
}

}  // namespace minolab::conform
