#include "panels/fruit/solver_panel.hpp"

#include <fmt/format.h>

#include <string>

#include "base/text.hpp"
#include "model/debugger.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "panels/command_names.hpp"
#include "proving/fruit_levels.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void FruitSolverPanel::draw(Actions& actions) {
    numberRow("Time to think", options_.seconds, {0.01, 60, Unit::Seconds},
              "The solver uses every core. It stops sooner if it meets the goal.");
    numberRow("Most drags", options_.mostMoves, {1, fruit::kLongestSolution},
              "Lower it to what a player has time for. A board that refills has no other limit "
              "but the clock, at one drag a frame.");
    if (solving_.running()) {
        gauge("Solving…", solving_.fraction());
        if (button("Stop, and keep the best so far", {}, {.width = kFullWidth})) {
            solving_.cancel();
        }
    } else {
        const float width = shareOfLine(2);
        if (button("Solve the start",
                   withKey("Search from this game's first board", command_name::kSolveStart),
                   {.emphasis = Emphasis::Primary, .width = width})) {
            actions.add(solveFrom(From::Start));
        }
        ImGui::SameLine();
        if (button("Solve from here",
                   withKey("Search from the frame on the playfield", command_name::kSolveFromHere),
                   {.enabled = canSolve(From::Cursor), .width = width})) {
            actions.add(solveFrom(From::Cursor));
        }
    }
    levelSolution_(actions);
    if (result_ && section("Answer")) {
        drawResult(actions);
    }
}

void FruitSolverPanel::addCommands(Commands& commands) {
    const auto add = [&](const char* name, Shortcut shortcut, From from) {
        commands.push_back(
            {Menu::Play, name, shortcut, solveFrom(from), [this, from] { return canSolve(from); }});
    };
    add(command_name::kSolveStart, plain('S'), From::Start);
    add(command_name::kSolveFromHere, shifted(plain('S')), From::Cursor);
}

bool FruitSolverPanel::canSolve(From from) const {
    const bool isUnderWay = !session_.isEditingStart() && !session_.state().isOver();
    return !solving_.running() && (from == From::Start || isUnderWay);
}

Action FruitSolverPanel::solveFrom(From from) {
    return [this, from](FruitPlayback& playback, Jobs& jobs, Dialogs& dialogs, Layout& layout) {
        start(from, playback, jobs, dialogs);
        layout.show(panel::kSolver);
    };
}

void FruitSolverPanel::start(From from, FruitPlayback& playback, Jobs& jobs, Dialogs& dialogs) {
    const Timeline<fruit::Game>& timeline = session_.timeline();
    Result result{.from = from, .revision = session_.revision()};
    if (from == From::Start) {
        result.game = io::newGame(session_.validDocument(), timeline.recording().seed);
    } else {
        Timeline<fruit::Game> past = timeline;
        past.dropFuture();
        result.game = past.recording();
        result.firstFrame = past.frame();
        // The clock would run on past the frame that the answer starts from.
        playback.pause();
    }
    solving_ = jobs.start(
        "Solving",
        [result, options = options_](Progress& progress) mutable {
            const Playhead<fruit::Game> now = endOf(result.game);
            result.solution = solve(*now.rules, now.state, options, progress);
            result.game = proving::withDrags(std::move(result.game), result.solution.moves);
            return result;
        },
        [this, &playback, &dialogs, game = session_.gameNumber()](Result found) {
            result_ = std::move(found);
            watchedGame_ = -1;
            dialogs.say(
                fmt::format("The solver scores {}", counted(result_->solution.score, "point")));
            // It must not cut into a game that the user is playing, or has moved on to.
            const bool isAwaited = game == session_.gameNumber() && !session_.isPlaying() &&
                                   file_.isOfGame<fruit::Game>() &&
                                   session_.revision() == result_->revision;
            if (isAwaited && !result_->solution.moves.empty()) {
                watch(playback);
            }
        },
        OnCancel::Deliver);
}

void FruitSolverPanel::watch(FruitPlayback& playback) {
    playback.watch("Watch the solver", result_->game, result_->firstFrame);
    watchedGame_ = session_.gameNumber();
}

void FruitSolverPanel::drawResult(Actions& actions) {
    const fruit::Solution& solution = result_->solution;
    heading(fmt::format("{} in {}", counted(solution.score, "point"),
                        counted(std::ssize(solution.moves), "drag")));
    text(proving::verdictOn(*result_->game.rules, solution));
    const std::string effort = solution.nodes == 0
                                   ? "Found at the first try"
                                   : fmt::format("{} tried in {:.2f} s",
                                                 counted(solution.nodes, "drag"), solution.seconds);
    dimText(fmt::format("{} fruit left. {}.", solution.fruitLeft, effort));
    const bool isStale = result_->revision != session_.revision();
    if (isStale) {
        text("The level has changed since. Solve it again.", palette().warning);
    }
    const bool isUsable = !isStale && !solution.moves.empty();
    const float width = shareOfLine(2);
    if (button("Watch", "Play the answer on the timeline", {.enabled = isUsable, .width = width})) {
        actions.add([this](FruitPlayback& playback) { watch(playback); });
    }
    ImGui::SameLine();
    if (button("Keep as solution",
               "Save this board and an answer for its start with the level. Unless that meets "
               "the goal, its score becomes the goal.",
               {.enabled = isUsable && result_->from == From::Start, .width = width})) {
        actions.edit<fruit::Game>("Keep the solution",
                                  [game = result_->game](io::FruitDocument& level) {
                                      level = proving::withSolution(level, game);
                                  });
        result_.reset();
    } else if (watchedGame_ == session_.gameNumber()) {
        drawDrags(actions);
    }
}

/// Those of the game on the timeline, which are the answer's until the user takes over.
void FruitSolverPanel::drawDrags(Actions& actions) {
    constexpr std::size_t kMostListed = 500;
    const Timeline<fruit::Game>& timeline = session_.timeline();
    std::optional<Frame> frame = result_->firstFrame;
    for (std::size_t number = 1; number <= kMostListed; ++number) {
        frame = timeline.findEvent(maskOf(fruit::Event::Clear), *frame, Direction::Forward);
        if (!frame) {
            return;
        }
        const Rect area = timeline.recording().inputs.at(*frame).area().value_or(Rect{});
        const std::string words = fmt::format("{}.  ({},{}) to ({},{})", number, area.left,
                                              area.bottom, area.right, area.top);
        if (listRow(words, timeline.state().lastDrag.frame == *frame,
                    fmt::format("frame {}", *frame))) {
            actions.seek<fruit::Game>(*frame);
            // The first step of the trace shows the board with the rectangle on it.
            actions.add([](FruitDebugger& debugger) { debugger.chooseStep(0); });
        }
    }
}

}  // namespace minolab::editor
