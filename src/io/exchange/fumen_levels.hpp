// Levels and the pages of a fumen, each as the other.
#pragma once

#include "io/documents/content.hpp"
#include "io/fumen/page.hpp"
#include "io/notes.hpp"

namespace minolab::io {

inline constexpr std::string_view kFumenPreset = "srs-modern";

/// "Page 1" for the first. Such a title is no part of a page's comment.
std::string pageTitle(std::size_t index);
/// Whether it came from a fumen or was made as a diagram, by its title or by what it keeps.
bool isPage(const BlocksDocument& level);

/// A level for each page, under the rules of `base`. Its queue is the page's quiz, or else the
/// pieces that this page and the next ones place.
std::vector<BlocksDocument> levelsOf(const fumen::Pages& pages, const BlocksDocument& base,
                                     Notes& notes);

/// A page for each level. Pages that were imported and not edited come out as they went in.
fumen::Pages pagesOf(const std::vector<BlocksDocument>& levels, Notes& notes);

/// The piece, garbage row and flags that a level kept from its page; a blank page if it has none.
fumen::Page keptPage(const BlocksDocument& level);

}  // namespace minolab::io
