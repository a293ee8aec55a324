// What fumen's own editor does to pages.
#pragma once

#include "io/fumen/page.hpp"

namespace minolab::io::fumen {

/// How far ahead the pieces of later pages make up a page's queue.
inline constexpr std::size_t kPagesLookedAhead = 100;

/// The letters of the pieces placed from one page on. A piece that does not lock is on its way.
std::string placedFrom(const Pages& pages, std::size_t first);

/// Left for right, with the piece and the garbage row. L and J change places, as do S and Z.
Page mirrored(Page page);
/// The field and the garbage row; the piece keeps its colour.
Page greyedOut(Page page);
/// With no cells, garbage row or piece; its flags and comment stay.
Page emptied(Page page);
/// What the page leaves: its piece locked and its rows cleared, and a quiz one piece further on.
/// A piece that does not lock is still there.
Page pageAfter(const Page& page);
/// `next` once the page before it has changed. Cells that `next` itself changes stay as they are.
Page carriedOver(const Page& before, const Page& edited, Page next);

/// The least shift that brings all its cells into the field.
Piece keptInField(Piece piece);
/// As far down as it falls.
Piece dropped(Piece piece, const Field& field);

}  // namespace minolab::io::fumen
