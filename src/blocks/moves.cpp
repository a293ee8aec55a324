#include "blocks/moves.hpp"

#include <algorithm>

namespace minolab::blocks {

RotationTry PieceMoves::rotate(Pose from, Turn turn) const {
    const Orientation to = turned(from.orientation, turn);
    RotationTry rotation;
    for (const Kick& kick : rules_.kicks(piece_, from.orientation, turn)) {
        const Pose tried{from.origin + kick.offset, to};
        ++rotation.testsTried;
        if (fits(tried)) {
            rotation.arrival = {tried, kick.fullSpin ? LastMove::FullSpinKick : LastMove::Turn};
            break;
        }
        if (rotation.testsTried == 1 && centreColumnForbidsKicks(from, tried)) {
            rotation.stoppedByCentreColumn = true;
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

bool PieceMoves::centreColumnForbidsKicks(Pose from, Pose tried) const {
    const Shape& shape = body_.shape(from.orientation);
    if (!rules_.has(piece_) || !rules_.pieceSpec(piece_).centreColumnRule || shape.width != 3) {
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
