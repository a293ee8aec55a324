#include "search/placements/route.hpp"

#include <bitset>

namespace minolab::search {

using blocks::Pose;

blocks::Button buttonFor(Move move) {
    using blocks::Button;
    constexpr std::array kButtonOfMove = {Button::Clockwise, Button::Flip,  Button::Anticlockwise,
                                          Button::Left,      Button::Right, Button::Soft};
    return kButtonOfMove[static_cast<std::size_t>(move)];
}

struct Mover::Visit {
    Pose pose;
    int previous = -1;
    Move move = Move::Down;
};

Mover::Mover(const blocks::Rules& rules, const blocks::Board& board, blocks::PieceId piece)
    : moves_(rules, board, piece) {}

bool Mover::fits(Pose pose) const {
    return moves_.fits(pose);
}

std::optional<Arrival> Mover::apply(Pose pose, Move move) const {
    switch (move) {
        case Move::Clockwise: return turn(pose, blocks::Turn::Clockwise);
        case Move::Half: return turn(pose, blocks::Turn::Half);
        case Move::Anticlockwise: return turn(pose, blocks::Turn::Anticlockwise);
        case Move::Left: return moves_.shift(pose, {-1, 0});
        case Move::Right: return moves_.shift(pose, {1, 0});
        case Move::Down: break;
    }
    return moves_.shift(pose, blocks::kDown);
}

std::optional<Arrival> Mover::turn(Pose pose, blocks::Turn turn) const {
    return moves_.rules().allows(turn) ? moves_.rotate(pose, turn).arrival : std::nullopt;
}

bool Mover::coverSameCells(Pose a, Pose b) const {
    return minolab::search::coverSameCells(moves_.body(), a, b);
}

bool coverSameCells(const blocks::Body& body, Pose a, Pose b) {
    const blocks::Shape& first = body.shape(a.orientation);
    const blocks::Shape& second = body.shape(b.orientation);
    return a.origin + Point{first.left, first.bottom} ==
               b.origin + Point{second.left, second.bottom} &&
           first.sameCellsAs(second);
}

template <class IsGoal>
std::optional<Route> Mover::search(Pose from, IsGoal isGoal) const {
    // Kicks can climb for ever under an open ceiling.
    constexpr int kRows = 2 * blocks::kMaxBoardHeight;
    std::bitset<std::size_t{kRows} * blocks::kMaxBoardWidth * blocks::kOrientations.size()> seen;
    const auto isNew = [&](Pose pose) {
        const blocks::Shape& shape = moves_.body().shape(pose.orientation);
        const Point corner = pose.origin + Point{shape.left, shape.bottom};
        const int cell = corner.y * blocks::kMaxBoardWidth + corner.x;
        const std::size_t slot = cell * blocks::kOrientations.size() + indexOf(pose.orientation);
        if (corner.y >= kRows || seen[slot]) {
            return false;
        }
        seen[slot] = true;
        return true;
    };
    if (!fits(from) || !isNew(from)) {
        return std::nullopt;
    }
    if (isGoal(Arrival{from})) {
        return Route{};
    }
    std::vector<Visit> visits{{from}};
    for (int at = 0; at < static_cast<int>(visits.size()); ++at) {
        for (const Move move : kMoves) {
            const std::optional<Arrival> next = apply(visits[at].pose, move);
            if (next && isGoal(*next)) {
                Route moves{move};
                for (int back = at; back > 0; back = visits[back].previous) {
                    moves.push_back(visits[back].move);
                }
                std::ranges::reverse(moves);
                return moves;
            }
            if (next && isNew(next->pose)) {
                visits.push_back({next->pose, at, move});
            }
        }
    }
    return std::nullopt;
}

std::optional<Route> Mover::route(Pose from, Pose to) const {
    return search(from, [&](const Arrival& arrival) { return coverSameCells(arrival.pose, to); });
}

std::optional<Route> Mover::route(Pose from, Arrival to) const {
    return search(from, [&](const Arrival& arrival) { return arrival == to; });
}

std::vector<Arrival> Mover::restingArrivals(Pose from) const {
    std::vector<Arrival> found;
    search(from, [&](const Arrival& arrival) {
        if (!fits(arrival.pose.moved(blocks::kDown)) && std::ranges::count(found, arrival) == 0) {
            found.push_back(arrival);
        }
        return false;
    });
    return found;
}

}  // namespace minolab::search
