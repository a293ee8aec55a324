// A level with time taken out: a move is a whole placement, and the engine judges what follows.
#pragma once

#include "base/hash.hpp"
#include "search/placements/piece_cells.hpp"
#include "search/placements/placements.hpp"
#include "search/placements/route.hpp"

namespace minolab::search {

/// What is done with one piece.
struct Play {
    bool hold = false;  ///< Whether hold is pressed first.
    Arrival arrival;
    blocks::Spin spin = blocks::Spin::None;  ///< What the lock counts as; `Puzzle::apply` sets it.
};

/// It is never harder than the level, so what it cannot win the level cannot either.
class Puzzle {
public:
    explicit Puzzle(const blocks::Rules& level);

    const blocks::Rules& rules() const { return *rules_; }
    const PlacementFinder& finder() const { return finder_; }
    const PieceCells& pieceCells() const { return pieceCells_; }
    /// Whether any goal can tell a spin from a plain lock.
    bool spinsMatter() const { return spinsMatter_; }
    /// Whether a win and a loss are here just what they are in the level, given the time.
    bool isExact() const { return isExact_; }
    /// Whether only the goals win, and cells come only from pieces and leave only in whole rows.
    bool canCountCells() const { return canCountCells_; }

    /// For a state that has a piece.
    std::vector<Play> plays(const blocks::State& state) const;
    /// Locks the piece, and brings the next one.
    void apply(blocks::State& state, Play& play) const;
    /// Equal for states of one game that have the same future.
    Hash key(const blocks::State& state) const;

private:
    void listPlays(const blocks::State& state, bool hold, std::vector<Play>& plays) const;

    std::shared_ptr<const blocks::Rules> rules_;
    PlacementFinder finder_;
    PieceCells pieceCells_;
    bool spinsMatter_ = false;
    bool isExact_ = false;
    bool canCountCells_ = false;
    bool dropsSoftly_ = false;
    bool dropsHard_ = false;
};

enum class Timing { Matters, Ignored };

/// What the rules do that a puzzle does not follow, as in "rising garbage". While this is not
/// empty, a search that finds no win has proved nothing. A question that ignores time by its terms
/// need not follow what time brings.
std::string unmodelledMechanics(const blocks::Rules& rules, Timing timing = Timing::Matters);

/// The rows that hold a marked cell.
blocks::RowSet markedRows(const blocks::Board& board);

}  // namespace minolab::search
