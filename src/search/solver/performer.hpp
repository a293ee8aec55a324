// Turns the puzzle's plays into buttons, and plays those under the level's real rules.
#pragma once

#include "search/placements/presses.hpp"
#include "search/solver/puzzle.hpp"

namespace minolab::search {

struct Pace {
    Hands hands;
    int pauseFrames = 0;  ///< Before each piece is touched.
    bool stalls = false;  ///< Whether pieces fall by themselves while there is time to survive.
};

/// A game played through `tick`, and its buttons.
struct Performance {
    blocks::State state;
    Presses inputs;
    bool gaveUp = false;  ///< The play that was ruled out may be possible after all.
};

class Performer {
public:
    /// The arguments outlive it. Once `work` is cancelled, it gives up all but the plainest plays.
    Performer(const blocks::Rules& rules, const Puzzle& puzzle, const Progress* work = nullptr);

    /// Plays on until the next piece is there or the game is over. False if the timing rules the
    /// play out, which leaves `game` of no use.
    bool perform(Performance& game, const Play& play, const Pace& pace) const;
    /// Stops at the game's end or at a play that is ruled out, and returns how many were made.
    std::size_t perform(Performance& game, std::span<const Play> plays, const Pace& pace) const;
    /// The buttons that take the active piece to the target, if nothing disturbs its flight.
    PressesFound reach(const blocks::State& state, const Target& target, Hands hands) const;
    /// Buttons that win with these plays, slow enough to follow if they still win that way.
    std::optional<Presses> showWin(const blocks::State& start, std::span<const Play> plays,
                                   const Pace& pace) const;

private:
    void step(Performance& game, blocks::Input input) const;

    const blocks::Rules& rules_;
    /// The same timing, but nothing cuts a piece's flight short: no garbage and no clock.
    std::shared_ptr<const blocks::Rules> undisturbed_;
    bool spinsMatter_;
    Progress work_;
};

}  // namespace minolab::search
