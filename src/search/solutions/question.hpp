// What `solutions` and `chance` are asked: a board, the queues to try, and what counts as a win.
#pragma once

#include "search/solutions/builder.hpp"

namespace minolab::search {

/// Whatever is left out is taken from the level.
struct Query {
    std::string pattern;
    /// Asks for a perfect clear of the bottom rows in place of the level's goals. A level with no
    /// goal takes the fewest rows that pieces can fill.
    int lines = 0;
    int pieces = 0;    ///< The most that a solution may take.
    bool hold = true;  ///< For the level's goals, its rules must allow it too.
    Drop drop = Drop::Soft;

    bool operator==(const Query&) const = default;
};

struct Question {
    std::shared_ptr<const blocks::Rules> rules;
    blocks::Board board;
    Queues queues;
    int lines = 0;  ///< 0 for the goals of the rules.
    Drop drop = Drop::Soft;
    /// Whether each queue's first piece is the one that the level starts with in the hold.
    bool startsWithHeld = false;
    /// Which deals and how many pieces, as in "the 840 queues of *p4, with up to 4 pieces".
    std::string scope;
};

/// The lines of a level that asks for them and a perfect clear and sets no limit, as a
/// solution-finder field does. Otherwise 0.
int rowsNamedBy(const blocks::Settings& settings);

/// `seed` deals whatever a level's own queue lacks. Throws `InputError`.
Question ask(std::shared_ptr<const blocks::Rules> rules, const blocks::Start& start, Seed seed,
             const Query& query, const Progress& progress);

}  // namespace minolab::search
