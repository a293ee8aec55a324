#include "blocks/moves.hpp"

#include <algorithm>

namespace minolab::blocks {

RotationTry PieceMoves::rotate(Pose from, Turn turn, int floorKicks) const {
    const TurnRules& turning = rules_.settings().turn;
    const Orientation to = turned(from.orientation, turn);
    const bool mayRise = turning.floorKicks == 0 || floorKicks < turning.floorKicks;
    bool maySidestep = true;
    RotationTry rotation;
    for (const Kick& kick : rules_.kicks(piece_, from.orientation, turn)) {
        const Pose tried{from.origin + kick.offset, to};
        ++rotation.testsTried;
        if ((kick.offset.y > 0 && !mayRise) || (kick.offset.x != 0 && !maySidestep)) {
            rotation.skipped |= 1U << (rotation.testsTried - 1);
            continue;
        }
        if (fits(tried)) {
            rotation.arrival = {tried, kick.fullSpin ? LastMove::FullSpinKick : LastMove::Turn};
            break;
        }
        if (rotation.testsTried > 1) {
            continue;
        }
        if (turning.kicksOff == KicksOff::OffCentre) {
            maySidestep = !hasCentreColumnRule() || isBlockedOffCentre(tried);
            continue;
        }
        rotation.stoppedByCentreColumn = centreColumnForbidsKicks(from, tried);
        rotation.stoppedByStack = turning.kicksOff == KicksOff::Walls && !hitsWall(tried);
        if (rotation.stoppedByCentreColumn || rotation.stoppedByStack) {
            break;
        }
    }
    return rotation;
}

Pose PieceMoves::landing(Pose from) const {
    while (fits(from.moved(kDown))) {
        from = from.moved(kDown);
    }
    return from;
}

bool PieceMoves::canSpin() const {
    return rules_.settings().turn.spins != SpinRule::Off && rules_.has(piece_) &&
           rules_.pieceSpec(piece_).spins;
}

SpinCorners PieceMoves::cornersAt(Pose pose) const {
    const Shape& shape = body_.shape(pose.orientation);
    const Point pivot = body_.pivot.cell();
    SpinCorners corners;
    for (const Point corner : {Point{-1, 1}, Point{1, 1}, Point{-1, -1}, Point{1, -1}}) {
        const bool inFront =
            shape.covers(pivot + Point{corner.x, 0}) && shape.covers(pivot + Point{0, corner.y});
        if (isBlocked(pose.origin + pivot + corner)) {
            ++corners.filled;
        } else if (inFront) {
            ++corners.openInFront;
        }
    }
    return corners;
}

Spin PieceMoves::spinAt(Arrival arrival) const {
    if (arrival.lastMove == LastMove::Other || !canSpin()) {
        return Spin::None;
    }
    if (rules_.settings().turn.spins != SpinRule::Corners) {
        const auto isOpen = [&](Point way) { return fits(arrival.pose.moved(way)); };
        return std::ranges::any_of(kWaysOut, isOpen) ? Spin::None : Spin::Full;
    }
    const SpinCorners corners = cornersAt(arrival.pose);
    if (corners.filled < 3) {
        return Spin::None;
    }
    const bool mini = corners.openInFront > 0 && arrival.lastMove != LastMove::FullSpinKick;
    return mini ? Spin::Mini : Spin::Full;
}

bool PieceMoves::isBlocked(Point cell) const {
    return obstacleAt(board_, rules_.settings().board.ceiling, cell) != Obstacle::None;
}

bool PieceMoves::hitsWall(Pose pose) const {
    const Shape& shape = body_.shape(pose.orientation);
    const Point corner = pose.origin + Point{shape.left, shape.bottom};
    return corner.x < 0 || corner.x + shape.width > board_.width() || corner.y < 0;
}

bool PieceMoves::hasCentreColumnRule() const {
    return rules_.has(piece_) && rules_.pieceSpec(piece_).centreColumnRule;
}

bool PieceMoves::isBlockedOffCentre(Pose pose) const {
    const int centre = pose.origin.x + body_.pivot.cell().x;
    bool blocked = false;
    body_.shape(pose.orientation).forEachCell(pose.origin, [&](Point cell) {
        blocked = blocked || (cell.x != centre && isBlocked(cell));
    });
    return blocked;
}

bool PieceMoves::centreColumnForbidsKicks(Pose from, Pose tried) const {
    const Shape& shape = body_.shape(from.orientation);
    if (!hasCentreColumnRule() || shape.width != 3) {
        return false;
    }
    std::optional<int> firstBlockedColumn;
    body_.shape(tried.orientation).forEachCell(tried.origin, [&](Point cell) {
        if (!firstBlockedColumn && isBlocked(cell)) {
            firstBlockedColumn = cell.x;
        }
    });
    return firstBlockedColumn == from.origin.x + shape.left + 1;
}

}  // namespace minolab::blocks
