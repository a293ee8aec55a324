#include "panels/blocks/solve_section.hpp"

#include <string>
#include <utility>

#include "base/text.hpp"
#include "model/layout.hpp"
#include "panels/shared/job_button.hpp"
#include "panels/shared/pack_check_section.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void SolveSection::addCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Play,
                        .label = "Solve the level",
                        .run = solve(),
                        .enabled = [this] { return canSolve() && !job_.running(); },
                        .startsGroup = true});
}

bool SolveSection::canSolve() const {
    return search::hasWayToWin(*session_.rules());
}

bool SolveSection::isStale() const {
    if (level_.lineage != file_.project().level().lineage) {
        return true;
    }
    const auto& solved = std::get<io::BlocksDocument>(*level_.valid);
    const io::BlocksDocument& now = session_.document();
    return solved.spec != now.spec || solved.start != now.start || solved.seed != now.seed;
}

void SolveSection::draw(Actions& actions) {
    if (!section("Can it be won?")) {
        return;
    }
    if (!canSolve()) {
        dimText(
            "Give the level a goal in the Level panel, and the solver can tell whether it can be "
            "won.");
        return;
    }
    numberRow("Seconds", options_.seconds, {0.1, 600}, "How long the solver may search");
    numberRow("Frames a tap", options_.hands.tapFrames, {2, 60},
              "The fewest frames between two presses of one button: 6 is ten taps a second");
    if (jobButton("Solve", "Find a way to win, or show that there is none", job_,
                  {.emphasis = Emphasis::Primary})) {
        actions.add(solve());
    }
    if (verdict_ && level_.lineage == file_.project().level().lineage) {
        drawAnswer(actions);
    }
}

Action SolveSection::solve() {
    return [this](BlocksPlayback& playback, Jobs& jobs, Layout& layout) {
        layout.show(panel::kSolver);
        start(playback, jobs);
    };
}

void SolveSection::start(BlocksPlayback& playback, Jobs& jobs) {
    const io::BlocksDocument& level = session_.validDocument();
    game_ = io::newGame(level, level.seed.value_or(session_.timeline().recording().seed));
    level_ = file_.project().level();
    verdict_.reset();
    if (session_.isPlaying()) {
        playback.pause();
    }
    job_ = jobs.start(
        "Solving",
        [level, seed = game_.seed, options = options_](Progress& progress) {
            return proving::judgeLevel(level, seed, options, progress);
        },
        [this, &playback](proving::LevelVerdict verdict) {
            game_.seed = verdict.seed;
            game_.inputs = InputLog<blocks::Input>(verdict.solution.inputs);
            verdict_ = std::move(verdict);
            // It never takes over a game that the user has gone on to play, or another level.
            if (verdict_->hasWin() && !isStale() && !session_.isPlaying()) {
                watch(playback);
            }
        });
}

void SolveSection::drawAnswer(Actions& actions) {
    if (isStale()) {
        staleNotice();
    }
    text(capitalised(describe(verdict_->standing)), colourOf(verdict_->standing));
    text(verdict_->solution.summary);
    for (const std::string& assumption : verdict_->solution.assumptions) {
        dimText("Assumed: " + assumption);
    }
    if (!verdict_->hasWin()) {
        return;
    }
    const float width = shareOfLine(2);
    if (button("Watch", "Play the win on the timeline",
               {.enabled = !isStale(), .width = width, .name = "Watch the win"})) {
        actions.add([this](BlocksPlayback& playback) { watch(playback); });
    }
    ImGui::SameLine();
    const bool isKept =
        session_.document().solution == io::Solution<blocks::Game>{game_.seed, game_.inputs};
    if (button(isKept ? "Kept" : "Keep", "Store the win in the level, as its solution",
               {.enabled = !isStale() && !isKept, .width = width, .name = "Keep the win"})) {
        actions.edit<blocks::Game>("Keep the solution", [this](io::BlocksDocument& level) {
            level.solution = {game_.seed, game_.inputs};
        });
    }
}

void SolveSection::watch(BlocksPlayback& playback) const {
    playback.watch("Watch the solver", game_);
}

}  // namespace minolab::editor
