#include "panels/blocks/solve_section.hpp"

#include <utility>

#include "panels/shared/job_button.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

void SolveSection::addCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Play,
                        .label = "Solve the level",
                        .run =
                            [this] {
                                context_.showTab(TabName::Solver);
                                start();
                            },
                        .enabled = [this] { return canSolve() && !job_.running(); },
                        .startsGroup = true});
}

bool SolveSection::canSolve() const {
    return search::hasWayToWin(sandbox_.session.rules()->settings());
}

bool SolveSection::isStale() const {
    if (level_.lineage != context_.workspace.project().level().lineage) {
        return true;
    }
    const auto& solved = std::get<io::BlocksDocument>(*level_.valid);
    const io::BlocksDocument& now = sandbox_.session.document();
    return solved.spec != now.spec || solved.start != now.start || solved.seed != now.seed;
}

void SolveSection::draw() {
    if (!section("Can it be won?")) {
        return;
    }
    if (!canSolve()) {
        dimText(
            "Give the level a goal in the Level tab, and the solver can tell whether it can be "
            "won.");
        return;
    }
    numberRow("Seconds", options_.seconds, {0.1, 600}, "How long the solver may search");
    numberRow("Frames a tap", options_.hands.tapFrames, {2, 60},
              "The fewest frames between two presses of one button: 6 is ten taps a second");
    if (jobButton("Solve", "Find a way to win, or show that there is none", job_,
                  {.emphasis = Emphasis::Primary})) {
        start();
    }
    if (solution_ && level_.lineage == context_.workspace.project().level().lineage) {
        drawAnswer();
    }
}

void SolveSection::start() {
    const BlocksSession& session = sandbox_.session;
    const io::BlocksDocument& level = session.validDocument();
    game_ = io::newGame(level, level.seed.value_or(session.timeline().recording().seed));
    level_ = context_.workspace.project().level();
    solution_.reset();
    if (session.isPlaying()) {
        sandbox_.transport.pause();
    }
    job_ = context_.jobs.start(
        "Solving",
        [game = game_, options = options_](Progress& progress) {
            return search::solveLevel(*game.rules, game.start, game.seed, options, progress);
        },
        [this](search::Solution solution) {
            game_.inputs = InputLog<blocks::Input>(solution.inputs);
            solution_ = std::move(solution);
            // It never takes over a game that the user has gone on to play, or another level.
            if (solution_->verdict == search::Verdict::Solved && !isStale() &&
                !sandbox_.session.isPlaying()) {
                watch();
            }
        });
}

void SolveSection::drawAnswer() {
    if (isStale()) {
        staleNotice();
    }
    switch (solution_->verdict) {
        case search::Verdict::Solved: text("Solved", palette().good); break;
        case search::Verdict::Impossible: text("Impossible", palette().bad); break;
        case search::Verdict::OutOfBudget: text("Out of budget", palette().warning); break;
    }
    text(solution_->summary);
    for (const std::string& assumption : solution_->assumptions) {
        dimText("Assumed: " + assumption);
    }
    if (solution_->verdict != search::Verdict::Solved) {
        return;
    }
    const float width = shareOfLine(2);
    if (button("Watch", "Play the win on the timeline",
               {.enabled = !isStale(), .width = width, .name = "Watch the win"})) {
        context_.later([this] { watch(); });
    }
    ImGui::SameLine();
    const bool isKept = sandbox_.session.document().solution ==
                        io::Solution<blocks::Game>{game_.seed, game_.inputs};
    if (button(isKept ? "Kept" : "Keep", "Store the win in the level, as its solution",
               {.enabled = !isStale() && !isKept, .width = width, .name = "Keep the win"})) {
        context_.later([this] { keep(); });
    }
}

void SolveSection::watch() {
    sandbox_.transport.watch("Watch the solver", game_);
}

void SolveSection::keep() {
    sandbox_.session.edit("Keep the solution", [this](io::BlocksDocument& level) {
        level.solution = {game_.seed, game_.inputs};
    });
}

}  // namespace minolab::editor
