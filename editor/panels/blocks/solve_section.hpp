// Whether the level can be won, and how.
#pragma once

#include "panels/command.hpp"
#include "panels/context.hpp"
#include "search/solver/solver.hpp"

namespace minolab::editor {

class SolveSection {
public:
    explicit SolveSection(Context& context)
        : context_(context), sandbox_(context.workspace.sandbox<blocks::Game>()) {}

    void addCommands(Commands& commands);
    void draw();

private:
    bool canSolve() const;
    bool isStale() const;
    void start();
    void drawAnswer();
    void watch();
    void keep();

    Context& context_;
    BlocksSandbox& sandbox_;
    search::SolveOptions options_;
    Job job_;
    Level level_;                   ///< As it was when the solving began.
    Recording<blocks::Game> game_;  ///< What was solved; with a win, its inputs too.
    std::optional<search::Solution> solution_;
};

}  // namespace minolab::editor
