// What the rules pay for, found by staging each kind of lock and letting the engine play it.
// No scoring rule is read, so a script's awards count like any other.
#pragma once

#include "search/bots/planning/merit.hpp"
#include "search/bots/planning/terms.hpp"

namespace minolab::bots {

inline constexpr int kMaxLinesAtOnce = blocks::kMaxShapeSide;

struct Payoff {
    Worth alone = 0;
    Worth repeated = 0;      ///< If the last clear was like it.
    bool difficult = false;  ///< Whether it keeps a back-to-back chain going.
};

struct PiecePayoffs {
    /// By spin, then by lines.
    std::array<std::array<Payoff, kMaxLinesAtOnce + 1>, 3> locks{};
    bool fillsWell = false;  ///< It makes the best plain clear, which some other piece cannot.
    Worth spinSurplus = 0;   ///< What its best spin pays above the plain rate for those lines.

    const Payoff& of(blocks::Spin spin, int lines) const {
        return locks[static_cast<std::size_t>(spin)][std::min(lines, kMaxLinesAtOnce)];
    }
};

struct Payoffs {
    /// The merit of one well-played line, which `kLineWorth` stands for.
    double lineMerit = 1;

    std::vector<PiecePayoffs> pieces;  ///< In the rules' order.
    /// What these add: by the lines of a perfect clear, and by the clears in a row before this one.
    std::array<Worth, kMaxLinesAtOnce + 1> perfectClear{};
    std::array<Worth, kLongestCombo> combo{};

    int bestLines = 1;     ///< The size of plain clear that pays most for each line.
    Worth plainRate = 0;   ///< What that is.
    Worth wellGain = 0;    ///< How far it is above the rate of singles.
    Worth backToBack = 0;  ///< The most that repeating a clear adds.
    bool combosLead = false;
    /// The game's total of lines at which its level will rise, if lines raise it soon.
    std::optional<int> linesAtNextLevel;

    Worth worthOf(double merit) const;
};

/// As things stand in `state`: at its level, and with its script's variables. Every payoff is
/// divided by `modesty`, which so makes a safe stack count for more.
Payoffs surveyPayoffs(const blocks::Rules& rules, const blocks::State& state, const Merit& merit,
                      double modesty = 1);

}  // namespace minolab::bots
