// Whether the level can be won, and how.
#pragma once

#include <optional>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/playback.hpp"
#include "model/project.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "proving/verdicts.hpp"

namespace minolab::editor {

class SolveSection {
public:
    explicit SolveSection(const OpenFile& file) : file_(file) {}

    void addCommands(Commands& commands);
    void draw(Actions& actions);

private:
    bool canSolve() const;
    bool isStale() const;
    Action solve();
    void start(BlocksPlayback& playback, Jobs& jobs);
    void drawAnswer(Actions& actions);
    void watch(BlocksPlayback& playback) const;

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    search::SolveOptions options_;
    Job job_;
    Level level_;                   ///< As it was when the solving began.
    Recording<blocks::Game> game_;  ///< What was solved; with a win, its inputs too.
    std::optional<proving::LevelVerdict> verdict_;
};

}  // namespace minolab::editor
