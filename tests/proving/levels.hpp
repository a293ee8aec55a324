#pragma once

#include "io/documents/reading.hpp"
#include "support/catch.hpp"

namespace minolab::proving {

/// A level that extends srs-modern with these keys. `board` is rows from the top, split by '/'.
inline io::BlocksDocument levelWith(const std::string& keys, std::string board = "") {
    std::ranges::replace(board, '/', '\n');
    const std::string text = "format = 1\nextends = \"srs-modern\"\n" + keys +
                             "\nstart.board = \"\"\"\n" + board + "\n\"\"\"\n";
    return std::get<io::BlocksDocument>(
        std::get<io::AnyDocument>(io::readContent({text, "test"}).content));
}

inline constexpr const char* kOpener = "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";

inline io::BlocksDocument perfectClearOf(const std::string& queue, const std::string& board,
                                         const std::string& more = "") {
    return levelWith("goal.perfect_clear = true\nlimit.queue_only = true\nstart.queue = \"" +
                         queue + "\"\n" + more,
                     board);
}

}  // namespace minolab::proving
