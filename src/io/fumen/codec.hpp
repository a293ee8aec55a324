// Fumen strings, bare or in any of the editors' URLs.
#pragma once

#include "base/diagnostic.hpp"
#include "io/fumen/page.hpp"
#include "io/notes.hpp"

namespace minolab::io::fumen {

inline constexpr std::size_t kMaxPages = 50'000;

/// Where the first marker from `from` on starts, such as "v115@", of any version; else npos.
std::size_t findMarker(std::string_view text, std::size_t from = 0);

/// Reads the first fumen in the text, v115 or v110. `origin` is where the text starts. Throws
/// InputError with the place.
Pages decode(std::string_view text, const Place& origin);

/// Reads every fumen in a text that also holds other things, such as a chat message or a list of
/// solutions, and tells `notes` what it passed over.
Pages decodeAll(std::string_view text, const std::string& source, Notes& notes);

/// A piece that does not lock may stick out of the field.
bool canStore(const Piece& piece, bool locks);

/// A "v115@" string. There is a page, and every piece can be stored. Long comments are cut.
std::string encode(const Pages& pages);

}  // namespace minolab::io::fumen
