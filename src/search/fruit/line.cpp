#include "search/fruit/line.hpp"

#include "fruit/moves.hpp"
#include "fruit/tick.hpp"

namespace minolab::fruit {

bool isUnbeatable(const Problem& problem, Merit merit) {
    const Settings& settings = problem.rules.settings();
    const Tally fruit = problem.start.grid.tally();
    // Every move takes the target off the board's total, so the same bonus for each is no choice.
    const auto [least, most] = std::ranges::minmax(settings.score.bonus);
    return !settings.gaps.refill() && least == most && merit.fruitCleared == fruit.count;
}

bool isEnough(const Problem& problem, Merit merit) {
    return problem.rules.meetsGoal(merit.score) || isUnbeatable(problem, merit);
}

Line greedyLine(const Problem& problem, const std::vector<Rect>& opening) {
    const Rules& rules = problem.rules;
    Grid grid = problem.start.grid;
    Random refills = problem.start.random;
    // Small digits are what lets large ones clear, so spend few of them unless more will come.
    const auto appeal = [&](Rect move) {
        const int count = grid.tally(move).count;
        return rules.settings().gaps.refill() ? rules.points(count) : -count;
    };

    Line line{{}, {problem.start.score, 0}};
    const auto play = [&](Rect move) {
        line.moves.push_back(move);
        line.merit = line.merit.after(rules, grid.tally(move).count);
        clearArea(rules, grid, refills, move);
    };
    std::ranges::for_each(opening, play);
    std::vector<Rect> moves;
    while (std::ssize(line.moves) < problem.mostMoves) {
        findLegalMoves(grid, rules.target(), moves);
        if (moves.empty()) {
            break;
        }
        play(std::ranges::max(moves, {}, appeal));
    }
    return line;
}

double pointsPerFruit(const Problem& problem, const Line& line) {
    const Score gained = line.merit.score - problem.start.score;
    return gained > 0 ? static_cast<double>(gained) / line.merit.fruitCleared : 1;
}

}  // namespace minolab::fruit
