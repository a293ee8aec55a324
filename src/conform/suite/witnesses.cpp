// If some board tells two rows of kicks apart, so does the fullest one that has room for the piece
// and for where each row takes it, and at most one corner open for a mini spin: more cells only
// block the tests that had failed already. So only those boards need to be tried, and only if
// that room fits between the walls.
#include "conform/suite/witnesses.hpp"

#include "blocks/moves.hpp"
#include "blocks/script/script.hpp"

namespace minolab::conform {
namespace {

constexpr Size kWitnessBoard{blocks::kMaxBoardWidth, blocks::kMaxBoardWidth};

std::set<Point> offsetsIn(const KickDispute& dispute) {
    std::set<Point> offsets;
    for (const blocks::Rules* rules : {&dispute.rules, &dispute.changed}) {
        const KickRow row = dispute.row;
        for (const blocks::Kick& kick :
             rules->spec.kickTables[row.table].turns.of(row.from, row.turn)) {
            offsets.insert(kick.offset);
        }
    }
    return offsets;
}

void addWitnesses(const KickDispute& dispute, const blocks::Piece& piece,
                  std::vector<Witness>& witnesses) {
    constexpr Point kMiddle{kWitnessBoard.width / 2, kWitnessBoard.height / 2};
    const blocks::Shape& shape = piece.body.shape(turned(dispute.row.from, dispute.row.turn));
    const auto tryWith = [&](Point offset, std::vector<Point> room) {
        const auto add = [&](Point cell) { room.push_back(cell); };
        piece.body.shape(dispute.row.from).forEachCell({}, add);
        shape.forEachCell(offset, add);
        const auto [left, right] = std::ranges::minmax(room, {}, &Point::x);
        Witness witness{piece.id, std::move(room)};
        if (right.x - left.x < dispute.rules.settings().board.width &&
            dispute.showsOn(witness.boardAround(kMiddle, kWitnessBoard), piece.id, kMiddle)) {
            witnesses.push_back(std::move(witness));
        }
    };
    const std::set<Point> offsets = offsetsIn(dispute);
    for (auto first = offsets.begin(); first != offsets.end(); ++first) {
        for (auto second = first; second != offsets.end(); ++second) {
            tryWith(*first, shape.cells(*second));
        }
        for (const Point corner : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
            tryWith(*first, {*first + piece.body.pivot.cell() + corner});
        }
    }
}

}  // namespace

bool KickDispute::showsOn(const blocks::Board& board, blocks::PieceId piece, Point origin) const {
    const auto outcomeUnder = [&](const blocks::Rules& either) {
        const blocks::PieceMoves moves(either, board, piece);
        const blocks::Arrival from{{origin, row.from}};
        const blocks::Arrival to = moves.rotate(from.pose, row.turn).arrival.value_or(from);
        const bool rests = !moves.fits(to.pose.moved(blocks::kDown));
        return std::pair(to.pose, rests ? moves.spinAt(to) : blocks::Spin::None);
    };
    return outcomeUnder(rules) != outcomeUnder(changed);
}

blocks::Board Witness::boardAround(Point origin, Size size) const {
    blocks::Board board(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            board.set({x, y}, blocks::Cell::grey());
        }
    }
    for (const Point cell : room) {
        board.set(origin + cell, {});
    }
    return board;
}

std::vector<Witness> witnessesOf(const KickDispute& dispute) {
    std::vector<Witness> witnesses;
    for (const blocks::Piece& piece : dispute.rules.pieces) {
        if (piece.kickTable == dispute.row.table) {
            addWitnesses(dispute, piece, witnesses);
        }
    }
    return witnesses;
}

bool witnessesAreComplete(const KickDispute& dispute) {
    const blocks::Rules& rules = dispute.rules;
    const blocks::Settings& settings = rules.settings();
    const EventMask rotations = maskOf(blocks::Event::Rotate) | maskOf(blocks::Event::Kick);
    const auto staysOnBoard = [](Point offset) {
        return std::max(std::abs(offset.x), std::abs(offset.y)) + blocks::kMaxShapeSide <
               kWitnessBoard.width / 2;
    };
    // Nothing but the first test that fits may decide what a rotation does.
    return settings.turn.kicksOff == blocks::KicksOff::Anything && settings.turn.floorKicks == 0 &&
           !settings.lock.kickResets &&
           std::ranges::none_of(rules.spec.pieces, &blocks::PieceSpec::centreColumnRule) &&
           !(rules.script && (rules.script->eventsHeard & rotations) != 0) &&
           std::ranges::all_of(offsetsIn(dispute), staysOnBoard);
}

}  // namespace minolab::conform
