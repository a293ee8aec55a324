// The boards on which a changed row of kicks shows.
#pragma once

#include "conform/case.hpp"

namespace minolab::conform {

/// Two rule sets that differ in nothing but one row of kicks.
struct KickDispute {
    const blocks::Rules& rules;
    const blocks::Rules& changed;
    KickRow row;

    /// Whether the piece ends elsewhere when it rotates at `origin`, or as another kind of spin.
    bool showsOn(const blocks::Board& board, blocks::PieceId piece, Point origin) const;
};

/// The cells, from a piece's origin, that are empty on an otherwise full board that shows it.
struct Witness {
    blocks::PieceId piece = blocks::PieceId::None;
    std::vector<Point> room;

    blocks::Board boardAround(Point origin, Size size) const;
};

std::vector<Witness> witnessesOf(const KickDispute& dispute);
/// Whether having no witness proves that no board at all shows it.
bool witnessesAreComplete(const KickDispute& dispute);

}  // namespace minolab::conform
