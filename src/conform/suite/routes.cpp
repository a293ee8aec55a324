#include "conform/suite/routes.hpp"

#include "blocks/moves.hpp"

namespace minolab::conform {

Routes::Routes(const Rehearsal& rehearsal) {
    if (!rehearsal.hasPiece()) {
        return;
    }
    const blocks::PieceMoves moves(rehearsal.rules(), rehearsal.state());
    legs_.push_back({rehearsal.state().piece->pose});
    // By orientation, and by the bottom left of the cells, which is never left of or below the
    // board.
    std::array<std::vector<blocks::RowBits>, blocks::kOrientations.size()> seen;
    seen.fill(std::vector<blocks::RowBits>(blocks::kMaxBoardHeight + blocks::kMaxShapeSide));
    const auto add = [&](std::optional<blocks::Arrival> arrival, std::size_t after,
                         blocks::Button button) {
        if (!arrival) {
            return;
        }
        const blocks::Shape& shape = moves.body().shape(arrival->pose.orientation);
        const Point corner = arrival->pose.origin + Point{shape.left, shape.bottom};
        std::vector<blocks::RowBits>& rows = seen[indexOf(arrival->pose.orientation)];
        const auto column = blocks::RowBits{1} << corner.x;
        if (corner.y < std::ssize(rows) && (rows[corner.y] & column) == 0) {
            rows[corner.y] |= column;
            legs_.push_back({arrival->pose, after, button});
        }
    };
    for (std::size_t leg = 0; leg < legs_.size(); ++leg) {
        const blocks::Pose from = legs_[leg].to;
        for (const blocks::Turn turn : blocks::kTurns) {
            if (rehearsal.rules().allows(turn)) {
                add(moves.rotate(from, turn).arrival, leg, buttonFor(turn));
            }
        }
        add(moves.shift(from, {-1, 0}), leg, blocks::Button::Left);
        add(moves.shift(from, {1, 0}), leg, blocks::Button::Right);
        add(moves.shift(from, blocks::kDown), leg, blocks::Button::Soft);
    }
}

bool Routes::reach(blocks::Pose pose) const {
    return std::ranges::count(legs_, pose, &Leg::to) > 0;
}

void Routes::follow(Rehearsal& rehearsal, blocks::Pose pose) const {
    std::vector<Leg> route;
    for (auto leg = std::ranges::find(legs_, pose, &Leg::to); leg != legs_.begin();
         leg = legs_.begin() + static_cast<std::ptrdiff_t>(leg->after)) {
        route.insert(route.begin(), *leg);
    }
    for (const Leg& leg : route) {
        if (leg.button != blocks::Button::Soft) {
            rehearsal.tap(leg.button);
        } else if (rehearsal.hasPiece()) {
            rehearsal.lowerTo(leg.to.origin.y + rehearsal.state().piece->shape().bottom);
        }
    }
}

}  // namespace minolab::conform
