// The scenarios that test timings: gravity, DAS and lock delay.
#include "blocks/moves.hpp"
#include "conform/suite/scenarios.hpp"

namespace minolab::conform {
namespace {

using blocks::Board;
using blocks::Button;
using blocks::Cell;

/// Where a piece comes to rest after each step down a flight of ledges, which are put on the board.
/// It keeps to one side as long as it can, and falls no further than it must to go on.
std::vector<blocks::Pose> layLedges(const blocks::PieceMoves& moves, Board& board,
                                    blocks::Pose pose, int side, int ledges) {
    const blocks::Shape& shape = moves.body().shape(pose.orientation);
    const auto stepsOff = [&](int way) {
        const std::uint8_t lowest = shape.rows[0];
        const int column = way > 0 ? std::countr_zero(lowest) : std::bit_width(lowest) - 1;
        const Point ledge = pose.origin + Point{shape.left + column, shape.bottom - 1};
        board.set(ledge, Cell::grey());
        const blocks::Pose off = pose.moved({way, 0});
        const bool falls = moves.fits(off) && moves.fits(off.moved(blocks::kDown));
        board.set(ledge, falls ? Cell::grey() : Cell{});
        side = falls ? way : side;
        return falls;
    };
    std::vector<blocks::Pose> rests;
    for (; std::ssize(rests) < ledges && moves.fits(pose.moved(blocks::kDown));
         pose = pose.moved(blocks::kDown)) {
        if (stepsOff(side) || stepsOff(-side)) {
            rests.push_back(pose);
            pose = pose.moved({side, 0});
        }
    }
    rests.push_back(pose);
    return rests;
}

}  // namespace

Case Scenarios::stairs(int level, Frame frames) {
    Case played = blank();
    played.level = level;
    const blocks::State first = engine_.begin(played);
    if (!first.piece) {
        return played;
    }
    const int longestRest = std::max(rules_.settingsAt(level).lock.delay - 1, 1);
    Board board = first.board;
    const std::vector<blocks::Pose> rests =
        layLedges(blocks::PieceMoves(rules_, board, first.piece->id), board, first.piece->pose,
                  random_.percent(50) ? -1 : 1, frames / longestRest + random_.between(1, 2));
    setBoard(played, board);
    Rehearsal rehearsal(engine_, std::move(played));
    for (int step = 1, steps = static_cast<int>(rests.size()) - 1; step <= steps; ++step) {
        rehearsal.hold({}, frames * step / steps - rehearsal.state().frame - 1);
        rehearsal.shiftBy(rests[step].origin.x - rests[step - 1].origin.x);
    }
    rehearsal.awaitRest();
    return std::move(rehearsal.written());
}

Case Scenarios::fall(int level, blocks::Buttons held) {
    Case played = blank();
    played.level = level;
    Rehearsal rehearsal(engine_, std::move(played));
    rehearsal.hold({}, held.any() ? 1 : 0);
    rehearsal.awaitLock(held);
    rehearsal.awaitPiece();
    rehearsal.hold({}, 2);
    return std::move(rehearsal.written());
}

void Scenarios::actAtRandom(Rehearsal& rehearsal) {
    const blocks::Settings& settings = rules_.settingsAt(rehearsal.state().level);
    const Button side = random_.percent(50) ? Button::Left : Button::Right;
    const Button rotation = buttonFor(blocks::kTurns[random_.below(3)]);
    switch (random_.below(14)) {
        case 0:
            rehearsal.hold({side}, settings.repeat.delay +
                                       random_.between(-2, 3 * settings.repeat.interval + 4));
            break;
        case 1: rehearsal.tap(rotation); break;
        case 2: rehearsal.lowerTo(random_.below(6)); break;
        case 3: rehearsal.lock(); break;
        case 4: rehearsal.awaitPiece(anyButtons()); break;
        case 5:
            rehearsal.lowerTo(0);
            rehearsal.awaitLock(random_.percent(50) ? anyButtons() : blocks::Buttons{});
            break;
        case 6: {
            if (settings.drop.softLocks == blocks::SoftDropLock::Never) {
                rehearsal.lowerTo(0);
            }
            rehearsal.awaitRest();
            const int longestPause = random_.below(3);
            for (int moves = random_.between(1, std::min(settings.lock.resetLimit, 200) + 3);
                 moves > 0; --moves) {
                rehearsal.tap(random_.percent(25)
                                  ? rotation
                                  : std::array{Button::Left, Button::Right}[moves % 2]);
                rehearsal.hold({}, random_.between(0, longestPause));
            }
            break;
        }
        case 7:
            rehearsal.hold({rotation});
            rehearsal.awaitLock({rotation, Button::Soft});
            rehearsal.awaitPiece({rotation});
            break;
        case 8:
            // A rotation at the wall may make room while the direction is still held.
            rehearsal.shiftBy((side == Button::Left ? -1 : 1) * settings.board.width / 2);
            rehearsal.tap(side);
            rehearsal.hold({side, rotation}, 3);
            break;
        case 9:
            rehearsal.lowerTo(0);
            rehearsal.hold({side, rotation});
            break;
        case 10: {
            blocks::Buttons held = anyButtons().without({Button::Hard});
            held.set(Button::Hold, random_.percent(50));
            rehearsal.hold(held);
            held.set(Button::Hard, true);
            rehearsal.hold(held, 2);
            break;
        }
        default:
            rehearsal.hold(anyButtons(), random_.between(1, random_.percent(50) ? 4 : 30));
            break;
    }
}

Case Scenarios::onAnyStack() {
    Case played = blank();
    played.level = anyLevel();
    Board& board = played.start.board;
    const int height = rules_.settings().board.height;
    const int stack = std::array{
        0, random_.below(height / 2),
        random_.between(height - 4, std::min(height + 2, board.height()))}[random_.below(3)];
    Board kept(board.size());
    if (Rehearsal first(engine_, played); first.hasPiece() && random_.percent(90)) {
        kept = first.swept();
    }
    fillAround(board, kept, stack - 1, random_.percent(30) ? 6 : random_.between(10, 90));
    return played;
}

Case Scenarios::handling() {
    Rehearsal rehearsal(engine_, onAnyStack());
    for (int acts = random_.between(3, 14); acts > 0; --acts) {
        actAtRandom(rehearsal);
    }
    return std::move(rehearsal.written());
}

Case Scenarios::steering() {
    Rehearsal rehearsal(engine_, blank());
    for (int acts = 0; acts < 5; ++acts) {
        blocks::Buttons held;
        held.set(Button::Left, random_.percent(60));
        held.set(Button::Right, random_.percent(60));
        rehearsal.hold(held, random_.between(1, rules_.settings().repeat.delay + 3));
        held.set(std::array{Button::Hold, Button::Hold, Button::Hard,
                            Button::Clockwise}[random_.below(4)],
                 random_.percent(60));
        rehearsal.hold(held);
    }
    return std::move(rehearsal.written());
}

Case Scenarios::lingering() {
    Rehearsal rehearsal(engine_, onAnyStack());
    // Pieces pile up until one appears at rest.
    for (int pieces = random_.percent(25) ? 12 : 0; pieces > 0 && !rehearsal.isResting();
         --pieces) {
        rehearsal.lock();
        rehearsal.awaitPiece();
    }
    const int limit = std::min(rules_.settingsAt(rehearsal.state().level).lock.resetLimit, 200);
    const int locked = rehearsal.state().piecesLocked;
    const int percentLowered = random_.percent(50) ? 0 : 60;
    const int percentRotated = random_.percent(50) ? 5 : 50;
    const auto rotate = [&] { rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)])); };
    if (percentLowered == 0) {
        // Just above the stack, a rotation is what lands the piece.
        rehearsal.lowerTo(rehearsal.state().board.stackHeight() + random_.between(-1, 1));
        rotate();
    }
    for (int moves = std::array{0, 2, limit + 2, limit * 2}[random_.below(4)];
         moves > 0 && rehearsal.state().piecesLocked == locked; --moves) {
        if (random_.percent(percentLowered)) {
            rehearsal.lowerTo(0);
        }
        rehearsal.hold({}, random_.below(3));
        if (random_.percent(percentRotated)) {
            rotate();
        } else {
            rehearsal.tap(std::array{Button::Left, Button::Right}[moves % 2]);
        }
    }
    if (rehearsal.state().piecesLocked == locked) {
        rehearsal.lowerTo(0);
        rehearsal.awaitLock();
    }
    return std::move(rehearsal.written());
}

}  // namespace minolab::conform
