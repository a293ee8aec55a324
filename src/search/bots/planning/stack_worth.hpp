// Measures stacks by the terms, several at once.
#pragma once

#include "search/bots/planning/slots.hpp"
#include "search/bots/planning/terms.hpp"

namespace minolab::bots {

/// The 32 rows of a column that are measured, the lowest in the highest bit.
using WindowColumn = std::uint32_t;

/// What the rules, the payoffs and the pace make of the terms, worked out before a search.
/// Its rows count from the bottom of the window.
struct Outlook {
    struct Slot {
        SlotShape shape;
        std::array<WindowColumn, blocks::kMaxShapeSide> cells{};  ///< The piece's, on the floor.
        Size size;
        int lines = 0;    ///< How many it should clear.
        Worth worth = 0;  ///< What they pay then, above the plain rate.
    };
    /// Steps between columns from -3 to 3, and one more kind for any other step or a wall.
    static constexpr int kStepKinds = 8;

    int width = 0;
    TermValues weights;  ///< Shares are already multiplied by what they are shares of.
    std::vector<Slot> slots;
    std::array<Worth, blocks::kPieceIdCount> heldWorth{};

    int wellWidth = 0;  ///< None; one column, for big clears; or more, for combos.
    int wellDepth = 0;  ///< The rows that a big clear takes.
    int nearWall = 0;   ///< The column at the wall that takes fewer taps.
    /// What the first so many links of a combo are counted as, before they are made.
    std::array<Worth, 2 * kLongestCombo + 1> comboPromise{};

    int ceiling = 0;
    int spawnColumn = 0;
    bool restsOnStack = true;
    /// The highest that each column may be for a piece to pass over it in time.
    std::array<int, blocks::kMaxBoardWidth> passage{};

    std::uint32_t fussyPieces = 0;  ///< Those that some surfaces have no flush place for.
    /// By the kinds of two steps in a row, the pieces that lie flush there.
    std::array<std::uint32_t, std::size_t{kStepKinds} * kStepKinds> flushPieces{};
};

struct StackBatch {
    static constexpr int kSize = 8;
    template <class Value>
    using ByStack = std::array<Value, kSize>;

    std::array<ByStack<WindowColumn>, blocks::kMaxBoardWidth> columns;
    ByStack<int> combos{};
    ByStack<int> backToBack{};  ///< 1 or 0.
    blocks::PieceId held = blocks::PieceId::None;
};

/// Takes the fastest path that the processor allows.
StackBatch::ByStack<Worth> measureStacks(const Outlook& outlook, const StackBatch& batch);
/// The same worths, on any processor.
StackBatch::ByStack<Worth> measureStacksPortably(const Outlook& outlook, const StackBatch& batch);

}  // namespace minolab::bots
