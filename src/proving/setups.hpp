// Setups: sets of pieces to build, as a fumen's pages or a painted board give them.
#pragma once

#include "io/fumen/page.hpp"
#include "search/solutions/solutions.hpp"

namespace minolab::proving {

struct Setup {
    blocks::Board board;
    /// It is built if any one of these is. A painted board may divide into pieces in several ways.
    std::vector<search::Arrangement> ways;
};

/// The first page's field is the board, and the pages' pieces are to be built, in any order. A
/// single page with no piece is read as a painted board. Throws `InputError` with `source`.
Setup setupOf(const io::fumen::Pages& pages, const blocks::Rules& rules, const std::string& source);

/// Grey cells are the board, and cells of a piece's colour are to be built from such pieces.
/// Throws `InputError` with `source` if they make no whole pieces.
Setup setupOf(const blocks::Board& painted, const blocks::Rules& rules, const std::string& source);

struct CoverOptions {
    bool hold = true;
    search::Drop drop = search::Drop::Soft;
};

struct Cover {
    std::int64_t queues = 0;
    std::vector<std::int64_t> covered;  ///< The queues that build each setup.
    std::int64_t any = 0;
    std::int64_t all = 0;
    std::vector<blocks::Queue> failing;  ///< The first that build none.
};

/// Throws `InputError`, as under rules that clear rows in a way that it does not model.
Cover findCover(const blocks::Rules& rules, const std::vector<Setup>& setups,
                const blocks::Pattern& pattern, const CoverOptions& options, Progress& progress);

}  // namespace minolab::proving
