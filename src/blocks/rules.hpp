// A valid rule set in the form that play needs.
#pragma once

#include "base/observation.hpp"
#include "blocks/goal_plan.hpp"
#include "blocks/gravity.hpp"
#include "blocks/spec.hpp"

namespace minolab::blocks {

/// All of a piece's geometry, as a value: the active piece keeps a copy through live edits.
struct Body {
    std::array<Shape, 4> shapes;
    Size box;
    Pivot pivot;

    const Shape& shape(Orientation orientation) const { return shapes[indexOf(orientation)]; }
    bool operator==(const Body&) const = default;
};

struct Piece {
    PieceId id = PieceId::None;
    Body body;
    int kickTable = -1;  ///< An index into the spec's tables, or -1 for none.
    Point spawn;         ///< Its origin; under `SpawnAcross::LastLock`, for the first piece.
};

struct Script;

struct Rules {
    Spec spec;
    std::vector<Piece> pieces;  ///< In the order of `spec.pieces`.
    std::vector<DropRate> rates;
    std::array<std::uint8_t, kPieceIdCount> placeOfPiece{};  ///< From 1; 0 for no such piece.
    std::vector<PieceId> evenDeck;      ///< Each piece that has any weight, once.
    std::vector<PieceId> weightedDeck;  ///< Each piece as many times as its weight.
    Kicks inPlace{Kick{}};              ///< The one test of a piece with no kick table.
    Frame surviveFrames = 0;
    Frame limitFrames = 0;
    /// Both are empty unless some rule varies by level.
    std::vector<Settings> levelSettings;        ///< Each stretch of levels that plays alike.
    std::vector<std::uint16_t> stretchOfLevel;  ///< The last entry holds for all later levels.
    GoalPlan goalPlan;

    std::shared_ptr<const Script> script;  ///< Null if there is none.

    /// As written. For a rule that may vary by level, ask `settingsAt`.
    const Settings& settings() const { return spec.settings; }
    /// The values in force at a level.
    const Settings& settingsAt(int level) const {
        if (stretchOfLevel.empty()) [[likely]] {
            return spec.settings;
        }
        return levelSettings[stretchOfLevel[std::min(static_cast<std::size_t>(level),
                                                     stretchOfLevel.size() - 1)]];
    }

    bool has(PieceId id) const {
        return indexOf(id) < kPieceIdCount && placeOfPiece[indexOf(id)] != 0;
    }
    /// These three need `has(id)`.
    std::size_t place(PieceId id) const { return placeOfPiece[indexOf(id)] - 1U; }
    const Piece& piece(PieceId id) const { return pieces[place(id)]; }
    const PieceSpec& pieceSpec(PieceId id) const { return spec.pieces[place(id)]; }

    /// The piece with this symbol, or with the other letter case if only that exists; else None.
    PieceId findSymbol(char symbol) const;
    /// These two also answer for a piece that an edit has removed.
    std::string nameOf(PieceId id) const;
    const Kicks& kicks(PieceId id, Orientation from, Turn turn) const;

    bool allows(Turn turn) const;
    DropRate rateAt(int level) const {
        return rates[std::min(static_cast<std::size_t>(level), rates.size() - 1)];
    }
};

/// Errors leave the result without rules. Each fault names its key.
Compiled<Rules> compile(const Spec& spec);

/// The origin nearest to column `x` at which the shape lies between the walls.
int keptOnBoard(int x, const Shape& shape, int boardWidth);

}  // namespace minolab::blocks
