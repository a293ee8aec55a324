// Runs the Fruit Box solver in the background, and puts its answer on the timeline.
#pragma once

#include <optional>
#include <utility>

#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/playback.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "panels/game_ui.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::editor {

class FruitSolverPanel {
public:
    FruitSolverPanel(const OpenFile& file, Draw levelSolution)
        : file_(file), levelSolution_(std::move(levelSolution)) {}

    void draw(Actions& actions);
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
    Action solveFrom(From from);
    void start(From from, FruitPlayback& playback, Jobs& jobs, Dialogs& dialogs);
    void watch(FruitPlayback& playback);
    void drawResult(Actions& actions);
    void drawDrags(Actions& actions);

    const OpenFile& file_;
    const FruitSession& session_ = file_.sandbox<fruit::Game>().session;
    Draw levelSolution_;
    fruit::SolveOptions options_;
    Job solving_;
    std::optional<Result> result_;
    int watchedGame_ = -1;  ///< The number of the game that shows the result.
};

}  // namespace minolab::editor
