#include "search/placements/landings.hpp"

#include <set>
#include <utility>

#include "random_rules.hpp"
#include "search/placements/route.hpp"
#include "support/catch.hpp"

namespace minolab::search {
namespace {

using blocks::Pose;
using Locks = std::set<std::pair<std::vector<Point>, blocks::Spin>>;

struct RandomScene {
    std::shared_ptr<const blocks::Rules> rules;
    blocks::Board board;
};

RandomScene randomScene(Random& random) {
    blocks::Spec spec = testing::randomSpec(random);
    spec.settings.board.height = std::min(spec.settings.board.height, 24);
    spec.settings.board.hiddenRows = std::min(spec.settings.board.hiddenRows, 4);
    spec.settings.turn.spins = static_cast<blocks::SpinRule>(random.below(3));
    spec.settings.timing.order = static_cast<blocks::MoveOrder>(random.below(2));
    for (blocks::PieceSpec& piece : spec.pieces) {
        piece.spins = true;
    }
    for (blocks::KickTable& table : spec.kickTables) {
        for (blocks::Kick& kick :
             table.turns.of(blocks::Orientation::Spawn, blocks::Turn::Clockwise)) {
            kick.fullSpin = random.percent(50);
        }
    }
    return {compile(spec).orThrow(), testing::randomBoard(spec.boardSize(), 20, random)};
}

std::set<std::vector<Point>> cellsOf(const Locks& locks) {
    std::set<std::vector<Point>> cells;
    for (const auto& lock : locks) {
        cells.insert(lock.first);
    }
    return cells;
}

/// With the engine's moves, a pose at a time; the piece falls `rows` before every stroke.
class PlainTimedSearch {
public:
    PlainTimedSearch(const blocks::PieceMoves& moves, int rows, bool restsOnStack)
        : moves_(moves), rows_(rows), restsOnStack_(restsOnStack) {}

    std::set<std::vector<Point>> from(Pose start) {
        if (moves_.fits(start)) {
            arrive(start);
        }
        const bool shiftsFirst =
            moves_.rules().settings().timing.order == blocks::MoveOrder::ShiftFirst;
        while (!waiting_.empty()) {
            const std::vector<Pose> poses = std::exchange(waiting_, {});
            for (const Pose pose :
                 shiftsFirst ? rotated(shifted(poses)) : shifted(rotated(poses))) {
                arrive(pose);
            }
        }
        return locks_;
    }

private:
    void arrive(Pose pose) {
        const Pose rest = moves_.landing(pose);
        locks_.insert(moves_.body().shape(rest.orientation).cells(rest.origin));
        const int highest =
            restsOnStack_ ? std::max(pose.origin.y - rows_, rest.origin.y) : pose.origin.y - rows_;
        for (Pose ready = rest; ready.origin.y <= highest; ++ready.origin.y) {
            if (seen_.insert(ready).second) {
                waiting_.push_back(ready);
            }
        }
    }

    std::vector<Pose> shifted(const std::vector<Pose>& poses) const {
        std::vector<Pose> after = poses;
        for (const Pose pose : poses) {
            for (const int direction : {-1, 1}) {
                if (const auto arrival = moves_.shift(pose, {direction, 0})) {
                    after.push_back(arrival->pose);
                }
            }
        }
        return after;
    }

    std::vector<Pose> rotated(const std::vector<Pose>& poses) const {
        std::vector<Pose> after = poses;
        for (const Pose pose : poses) {
            for (const blocks::Turn turn : blocks::kTurns) {
                const auto arrival = moves_.rotate(pose, turn).arrival;
                if (arrival && moves_.rules().allows(turn) && arrival->pose.origin.y < 50) {
                    after.push_back(arrival->pose);
                }
            }
        }
        return after;
    }

    const blocks::PieceMoves& moves_;
    int rows_;
    bool restsOnStack_;
    std::vector<Pose> waiting_;
    std::set<Pose> seen_;
    std::set<std::vector<Point>> locks_;
};

Locks locksFound(const RandomScene& scene, const blocks::Piece& piece, const Tempo& pace) {
    const LandingFinder finder(*scene.rules);
    const blocks::PieceMoves moves(*scene.rules, scene.board, piece.id);
    std::vector<Landing> landings;
    finder.find(Field(scene.board), piece.id, {piece.spawn}, pace, landings);
    Locks locks;
    for (const Landing landing : landings) {
        const blocks::Arrival arrival = finder.arrivalOf(piece.id, landing);
        REQUIRE(moves.spinAt(arrival) == landing.spin);
        locks.emplace(piece.body.shape(arrival.pose.orientation).cells(arrival.pose.origin),
                      landing.spin);
    }
    return locks;
}

}  // namespace

TEST_CASE("With time to spare, landings are the move model's places, and its spins") {
    Random random(Seed{11});
    int spins = 0;
    int spinsFound = 0;
    for (int round = 0; round < 300; ++round) {
        const RandomScene scene = randomScene(random);
        for (const blocks::Piece& piece : scene.rules->pieces) {
            const Mover mover(*scene.rules, scene.board, piece.id);
            Locks expected;
            for (const Arrival arrival : mover.restingArrivals({piece.spawn})) {
                expected.emplace(
                    piece.body.shape(arrival.pose.orientation).cells(arrival.pose.origin),
                    mover.spinAt(arrival));
            }
            const Locks found = locksFound(scene, piece, {});
            CAPTURE(round, symbolOf(piece.id));
            REQUIRE(cellsOf(found) == cellsOf(expected));
            const auto isSpin = [](const auto& lock) { return lock.second != blocks::Spin::None; };
            for (const auto& lock : found) {
                REQUIRE((!isSpin(lock) || expected.contains(lock)));
            }
            if (planPiece(*scene.rules, piece.id).turns.empty()) {
                continue;  // Rotations that change no cell are left out.
            }
            const auto isFull = [](const auto& lock) { return lock.second == blocks::Spin::Full; };
            spins += static_cast<int>(std::ranges::count_if(expected, isFull));
            spinsFound += static_cast<int>(std::ranges::count_if(found, isFull));
        }
    }
    CHECK(spins > 100);
    // The fill stops once it has every resting place, and so may miss a roundabout way to spin in.
    CHECK(spinsFound >= spins * 9 / 10);
}

TEST_CASE("Under gravity, landings are what the move model reaches stroke by stroke") {
    Random random(Seed{12});
    int narrowed = 0;
    for (int round = 0; round < 150; ++round) {
        const RandomScene scene = randomScene(random);
        Tempo pace{.restsOnStack = random.percent(30)};
        const int rows = pace.restsOnStack ? 60 : random.between(1, 4);
        pace.falls.fill(static_cast<std::uint8_t>(rows));
        for (const blocks::Piece& piece : scene.rules->pieces) {
            const blocks::PieceMoves moves(*scene.rules, scene.board, piece.id);
            const auto found = cellsOf(locksFound(scene, piece, pace));
            CAPTURE(round, symbolOf(piece.id));
            REQUIRE(found == PlainTimedSearch(moves, rows, pace.restsOnStack).from({piece.spawn}));
            narrowed += found.size() < cellsOf(locksFound(scene, piece, {})).size() ? 1 : 0;
        }
    }
    CHECK(narrowed > 50);
}

}  // namespace minolab::search
