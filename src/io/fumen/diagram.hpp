// Edits a pack's levels as the pages of a fumen, so that it goes out again as it is shown.
#pragma once

#include <map>
#include <span>

#include "io/documents/content.hpp"
#include "io/fumen/page.hpp"

namespace minolab::io {

/// Whether the level's board is as wide as a page, with nothing above a page's top.
bool fitsPage(const BlocksDocument& level);
/// The comment is the level's notes, after its hold and queue if those were a quiz.
fumen::Page pageOf(const BlocksDocument& level);

/// A pack's levels in order; null for one of the other game. The rules of each are valid.
using DiagramLevels = std::span<const BlocksDocument* const>;

/// The levels that an edit changes, by their places before it.
struct DiagramEdit {
    std::map<std::size_t, BlocksDocument> changed;
    std::optional<BlocksDocument> added;  ///< To go after the page that was edited.
    bool removes = false;                 ///< That page goes.
};

enum class Carry { No, Forward };

DiagramEdit replacePage(DiagramLevels levels, std::size_t index, const fumen::Page& page,
                        Carry carry);
/// Adds the page that follows the lock.
DiagramEdit addPageAfter(DiagramLevels levels, std::size_t index);
DiagramEdit removePage(DiagramLevels levels, std::size_t index);

}  // namespace minolab::io
