#include "search/bots/planning/strokes.hpp"

#include <bitset>
#include <limits>

#include "search/placements/route.hpp"

namespace minolab::bots {
namespace {

using blocks::Arrival;
using blocks::Pose;

/// How far the hands may wait for the piece to come down between two strokes.
enum class Descent { None, ToStack, ToAnyRow };

/// The routes that one search may take.
struct Leeway {
    Descent descent = Descent::None;
    int turningStrokes = std::numeric_limits<int>::max();  ///< Only the first so many may rotate.
};

/// The plainest come first: rotations, and then shifts that auto-repeat can make.
constexpr std::array<Leeway, 6> kLeeways = {{{Descent::None, 0},
                                             {Descent::None, 1},
                                             {Descent::None, 2},
                                             {Descent::None},
                                             {Descent::ToStack},
                                             {Descent::ToAnyRow}}};

/// Breadth first, so by the number of strokes.
class StrokeSearch {
public:
    StrokeSearch(const blocks::Rules& rules, const blocks::State& state, const search::Tempo& pace,
                 Pose target, std::optional<blocks::Spin> spin)
        : moves_(rules, state),
          pace_(pace),
          start_{state.piece->pose, state.piece->lastMove},
          target_(target),
          spin_(spin),
          shiftsFirst_(rules.settings().timing.order == blocks::MoveOrder::ShiftFirst) {
        // Strokes that rotate come first: a rotation is safest high above the stack.
        for (const blocks::Turn turn : blocks::kTurns) {
            for (const int direction : {0, -1, 1}) {
                if (rules.allows(turn)) {
                    choices_.push_back({direction, turn});
                }
            }
        }
        choices_.push_back({-1});
        choices_.push_back({1});
    }

    std::optional<std::vector<Stroke>> run(Leeway leeway) {
        turningStrokes_ = leeway.turningStrokes;
        visits_ = {{start_}};
        tried_.reset();
        if (dropsOnTarget(start_)) {
            return std::vector<Stroke>{};
        }
        for (int at = 0; at < static_cast<int>(visits_.size()); ++at) {
            if (explore(at, leeway.descent)) {
                return strokesToLast();
            }
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Arrival arrival;
        int previous = -1;
        int strokes = 0;
        Stroke stroke;
    };
    /// Kicks can climb for ever under an open ceiling.
    static constexpr int kRows = blocks::kMaxBoardHeight + 2 * blocks::kMaxShapeSide;

    bool dropsOnTarget(Arrival arrival) const {
        const blocks::Shape& shape = moves_.body().shape(arrival.pose.orientation);
        const blocks::Shape& wanted = moves_.body().shape(target_.orientation);
        if (arrival.pose.origin.x + shape.left != target_.origin.x + wanted.left ||
            !shape.sameCellsAs(wanted)) {
            return false;
        }
        const Pose landing = moves_.landing(arrival.pose);
        const blocks::Spin spin =
            landing == arrival.pose ? moves_.spinAt(arrival) : blocks::Spin::None;
        return search::coverSameCells(moves_.body(), landing, target_) &&
               spin_.value_or(spin) == spin;
    }

    bool explore(int at, Descent descent) {
        Pose pose = visits_[at].arrival.pose;
        for (int rows = pace_.fallBefore(visits_[at].strokes); rows > 0; --rows) {
            if (moves_.fits(pose.moved(blocks::kDown))) {
                pose = pose.moved(blocks::kDown);
            } else if (pace_.restsOnStack) {
                break;
            } else {
                return false;
            }
        }
        if (strikeFrom(at, pose, {})) {
            return true;
        }
        const int lowest = descent == Descent::None ? pose.origin.y : moves_.landing(pose).origin.y;
        for (int row = lowest; row < pose.origin.y; ++row) {
            const Pose lower{{pose.origin.x, row}, pose.orientation};
            if ((row == lowest || descent == Descent::ToAnyRow) &&
                strikeFrom(at, lower, {.row = row, .onStack = row == lowest})) {
                return true;
            }
        }
        return false;
    }

    bool isUntried(Pose pose) {
        const blocks::Shape& shape = moves_.body().shape(pose.orientation);
        const Point corner = pose.origin + Point{shape.left, shape.bottom};
        const int cell = corner.y * blocks::kMaxBoardWidth + corner.x;
        const std::size_t slot = cell * blocks::kOrientations.size() + indexOf(pose.orientation);
        if (corner.x < 0 || corner.y < 0 || corner.y >= kRows || tried_[slot]) {
            return false;
        }
        tried_[slot] = true;
        return true;
    }

    bool strikeFrom(int at, Pose pose, Stroke stroke) {
        if (!isUntried(pose)) {
            return false;
        }
        for (const Stroke& choice : choices_) {
            if (choice.turn && visits_[at].strokes >= turningStrokes_) {
                continue;
            }
            stroke.direction = choice.direction;
            stroke.turn = choice.turn;
            if (const std::optional<Arrival> arrival = strike(pose, stroke)) {
                visits_.push_back({*arrival, at, visits_[at].strokes + 1, stroke});
                if (dropsOnTarget(*arrival)) {
                    return true;
                }
            }
        }
        return false;
    }

    std::optional<Arrival> strike(Pose from, const Stroke& stroke) const {
        std::optional<Arrival> arrival = Arrival{from};
        for (const bool shifts : {shiftsFirst_, !shiftsFirst_}) {
            if (arrival && shifts && stroke.direction != 0) {
                arrival = moves_.shift(arrival->pose, {stroke.direction, 0});
            } else if (arrival && !shifts && stroke.turn) {
                arrival = moves_.rotate(arrival->pose, *stroke.turn).arrival;
            }
        }
        return arrival;
    }

    std::vector<Stroke> strokesToLast() const {
        std::vector<Stroke> strokes;
        for (auto at = static_cast<int>(visits_.size()) - 1; at > 0; at = visits_[at].previous) {
            strokes.push_back(visits_[at].stroke);
        }
        std::ranges::reverse(strokes);
        return strokes;
    }

    blocks::PieceMoves moves_;
    const search::Tempo& pace_;
    Arrival start_;
    Pose target_;
    std::optional<blocks::Spin> spin_;
    bool shiftsFirst_;
    int turningStrokes_ = 0;
    std::vector<Stroke> choices_;
    std::vector<Visit> visits_;
    std::bitset<std::size_t{kRows} * blocks::kMaxBoardWidth * blocks::kOrientations.size()> tried_;
};

}  // namespace

std::optional<std::vector<Stroke>> findStrokes(const blocks::Rules& rules,
                                               const blocks::State& state,
                                               const search::Tempo& pace, Pose target,
                                               std::optional<blocks::Spin> spin) {
    StrokeSearch search(rules, state, pace, target, spin);
    for (const Leeway leeway : kLeeways) {
        if (auto strokes = search.run(leeway)) {
            return strokes;
        }
    }
    return std::nullopt;
}

}  // namespace minolab::bots
