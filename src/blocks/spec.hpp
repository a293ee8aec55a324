// A rule set as people edit it. It may be invalid for a while; `compile` says why.
#pragma once

#include <optional>

#include "base/colour.hpp"
#include "blocks/board.hpp"
#include "blocks/orientation.hpp"
#include "blocks/settings.hpp"
#include "blocks/shape.hpp"

namespace minolab::blocks {

inline constexpr int kMaxWeight = 100;
inline constexpr int kMaxKickTests = 32;
inline constexpr int kMaxKickDistance = 8;
inline constexpr int kMaxKickTables = 64;
inline constexpr int kMaxSpawnOffset = 32;

/// How a piece's other three orientations come about.
enum class Turning {
    Pivot,   ///< The first drawing turns about the pivot.
    Corner,  ///< Its tight box turns, and the top-left corner stays.
    Drawn,   ///< Each is drawn.
};

/// In half cells from the middle of the box's top-left cell: right, and down.
struct Pivot {
    int halfColumns = 0;
    int halfRows = 0;

    /// The cell that holds it, or is below and left of it, from the piece's origin.
    constexpr Point cell() const { return {halfColumns / 2, -(halfRows + 1) / 2}; }
    bool operator==(const Pivot&) const = default;
};

struct PieceSpec {
    PieceId id = PieceId::None;
    std::string name;
    Colour colour;
    int weight = 1;
    Turning turning = Turning::Pivot;
    std::array<Drawing, 4> drawings;  ///< By orientation. Only the first, unless `Turning::Drawn`.
    std::optional<Pivot> pivot;       ///< The middle of the box if absent.
    Point spawnOffset;
    std::string kicks;  ///< The name of a kick table; empty for none.
    bool spins = false;
    bool centreColumnRule = false;  ///< ARS: no kick if the first blocked cell is in the middle.

    bool operator==(const PieceSpec&) const = default;
};

struct Kick {
    Point offset;
    bool fullSpin = false;  ///< A spin by this test is never a mini.

    bool operator==(const Kick&) const = default;
};

/// The tests of one turn in order, (0,0) among them if it is to be tried.
using Kicks = std::vector<Kick>;

/// The tests of all twelve turns. At first each is tried in place only.
class TurnKicks {
public:
    TurnKicks() { tests_.fill({Kick{}}); }

    Kicks& of(Orientation from, Turn turn) { return tests_[slot(from, turn)]; }
    const Kicks& of(Orientation from, Turn turn) const { return tests_[slot(from, turn)]; }
    bool operator==(const TurnKicks&) const = default;

private:
    static std::size_t slot(Orientation from, Turn turn) {
        return indexOf(from) * kTurns.size() + indexOf(turn);
    }
    std::array<Kicks, kOrientations.size() * kTurns.size()> tests_;
};

struct KickTable {
    std::string name;
    TurnKicks turns;

    bool operator==(const KickTable&) const = default;
};

struct Spec {
    Settings settings;
    std::vector<PieceSpec> pieces;
    std::vector<KickTable> kickTables;

    /// Hidden rows included.
    Size boardSize() const {
        return {settings.board.width, settings.board.height + settings.board.hiddenRows};
    }
    bool operator==(const Spec&) const = default;
};

/// What a game begins with.
struct Start {
    Board board;        ///< Of the rules' size, once `fit` has been called.
    std::string queue;  ///< The first pieces: symbols, names or a pattern.
    PieceId held = PieceId::None;

    bool operator==(const Start&) const = default;
};

/// The pivot that the piece names, or else the middle of its box.
Pivot pivotOf(const PieceSpec& piece);
/// By orientation. Each drawing that the piece uses holds a cell.
std::array<Shape, 4> shapesOf(const PieceSpec& piece);

}  // namespace minolab::blocks
