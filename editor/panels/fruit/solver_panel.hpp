// Runs the Fruit Box solver in the background, and puts its answer on the timeline.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::editor {

class FruitSolverPanel {
public:
    FruitSolverPanel(Context& context, Draw levelSolution)
        : context_(context), levelSolution_(std::move(levelSolution)) {}

    void draw();
    void addCommands(Commands& commands);

private:
    enum class From { Start, Cursor };

    struct Result {
        fruit::Solution solution;
        Recording<fruit::Game> game;  ///< Up to where the solver began, and then its drags.
        Frame firstFrame = 0;
        From from = From::Start;
        int revision = 0;  ///< Of the level that was solved.
    };

    bool canSolve(From from) const;
    void start(From from);
    void watch();
    void drawResult();
    void drawDrags();

    Context& context_;
    Draw levelSolution_;
    FruitSandbox& sandbox_ = context_.workspace.sandbox<fruit::Game>();
    FruitSession& session_ = sandbox_.session;
    fruit::SolveOptions options_;
    Job solving_;
    std::optional<Result> result_;
    int watchedGame_ = -1;  ///< The number of the game that shows the result.
};

}  // namespace minolab::editor
