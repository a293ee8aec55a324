// What the solver's searches are given, and what they hand back.
#pragma once

#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::fruit {

struct Problem {
    const Rules& rules;
    const State& start;
    int mostMoves = 0;
};

/// Higher is better: the score first, then the fruit cleared.
struct Merit {
    Score score = 0;
    int fruitCleared = 0;

    Merit after(const Rules& rules, int count) const {
        return {score + rules.points(count), fruitCleared + count};
    }
    friend auto operator<=>(const Merit&, const Merit&) = default;
};

/// Moves that are legal when played in order from the start.
struct Line {
    std::vector<Rect> moves;
    Merit merit;
    bool provenBest = false;
};

/// Whether a line of this merit scores the most that any could, by counting alone.
bool isUnbeatable(const Problem& problem, Merit merit);
/// Whether there is no need to look for better: the line is unbeatable or meets the goal.
bool isEnough(const Problem& problem, Merit merit);

/// A quick answer: the `opening`, and then the move that looks best each time.
Line greedyLine(const Problem& problem, const std::vector<Rect>& opening = {});
/// What one fruit pays in this line, as a scale for the searches' own terms. Above 0.
double pointsPerFruit(const Problem& problem, const Line& line);

}  // namespace minolab::fruit
