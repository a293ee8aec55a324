// The terms of a planner's weighted sum. docs/players.md says how they are put to use.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace minolab::bots {

/// What a position is worth, in thousandths of what a well-played line pays under the rules.
using Worth = std::int32_t;
inline constexpr Worth kLineWorth = 1000;
/// Links of a combo past this many are taken to pay as this one does.
inline constexpr int kLongestCombo = 24;

enum class Term : std::uint8_t {
    // Of a move.
    Tuck,
    LandingHeight,
    // Of the stack's inside.
    Holes,
    Overhangs,
    RowsWithHoles,
    CellsOverHoles,
    RowTransitions,
    Roofs,
    // Of its surface, the well left out.
    Steps,
    SteepSteps,
    Flats,
    Pits,
    PitDepth,
    LowWalls,
    Misfits,
    // Of its height.
    MeanHeight,
    Spread,
    Crowding,
    CrowdingWellSide,
    CrowdingFarSide,
    CrowdedFaults,
    WellOutOfReach,
    CellsOutOfReach,
    CellsNearlyOutOfReach,
    // Shares of what the rules pay: each is nothing under rules that do not pay for it.
    LinesSpent,
    BackToBack,
    WellRows,
    WellReady,
    WellSpareRows,
    WellCovered,
    WellAtWall,
    WellBesideWall,
    WellMisplaced,
    WellPieceHeld,
    SpinnerHeld,
    Slot,
    SlotRows,
    SlotReady,
    SlotGaps,
    SlotAndSpinner,
    ComboRows,
    ComboWellCells,
};

struct TermInfo {
    std::string_view key;  ///< In a player's file.
    int step = 0;          ///< A change that is felt, by which training scales its trials.
};

/// In the order of the enumerators.
inline constexpr auto kTerms = std::to_array<TermInfo>({
    {"tuck", 30},
    {"landing_height", 15},
    {"holes", 200},
    {"overhangs", 150},
    {"rows_with_holes", 250},
    {"cells_over_holes", 40},
    {"row_transitions", 30},
    {"roofs", 150},
    {"steps", 30},
    {"steep_steps", 30},
    {"flats", 30},
    {"pits", 100},
    {"pit_depth", 80},
    {"low_walls", 50},
    {"misfits", 80},
    {"mean_height", 50},
    {"spread", 30},
    {"crowding", 12},
    {"crowding_well_side", 10},
    {"crowding_far_side", 10},
    {"crowded_faults", 20},
    {"well_out_of_reach", 250},
    {"cells_out_of_reach", 60},
    {"cells_nearly_out_of_reach", 30},
    {"lines_spent", 120},
    {"back_to_back", 250},
    {"well_rows", 80},
    {"well_ready", 200},
    {"well_spare_rows", 50},
    {"well_covered", 200},
    {"well_at_wall", 200},
    {"well_beside_wall", 150},
    {"well_misplaced", 100},
    {"well_piece_held", 120},
    {"spinner_held", 120},
    {"slot", 120},
    {"slot_rows", 100},
    {"slot_ready", 120},
    {"slot_gaps", 20},
    {"slot_and_spinner", 80},
    {"combo_rows", 120},
    {"combo_well_cells", 60},
});
static_assert(kTerms.size() == static_cast<std::size_t>(Term::ComboWellCells) + 1);

/// A number for each term.
struct TermValues {
    std::array<int, kTerms.size()> values{};

    int& operator[](Term term) { return values[static_cast<std::size_t>(term)]; }
    int operator[](Term term) const { return values[static_cast<std::size_t>(term)]; }
};

/// Keeps every sum of terms well inside `Worth`.
inline constexpr int kMaxTermWeight = 20'000;

}  // namespace minolab::bots
