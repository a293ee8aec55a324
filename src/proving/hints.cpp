#include "proving/hints.hpp"

namespace minolab::proving {
namespace {

std::vector<Hint> hintsOfWin(const Recording<blocks::Game>& game) {
    std::vector<Hint> hints;
    Hint next{.rowsBefore = game.start.board.rows()};
    const Playhead<blocks::Game> end = playThrough(game, [&](const Playhead<blocks::Game>& now) {
        const blocks::FrameEvents& events = now.state.events;
        next.holds = next.holds || events.has(blocks::Event::Hold);
        if (events.has(blocks::Event::Lock)) {
            const blocks::Pose pose = events.lockedAt;
            next.piece = events.piece;
            next.cells =
                now.rules->piece(events.piece).body.shape(pose.orientation).cells(pose.origin);
            next.spins = events.spin != blocks::Spin::None;
            next.clears = events.lines > 0;
            hints.push_back(std::move(next));
            next = {.rowsBefore = now.state.board.rows()};
        }
    });
    return blocks::Game::isWon(end.state) ? hints : std::vector<Hint>{};
}

}  // namespace

std::vector<Hint> hintsFor(const io::BlocksDocument& level, Seed seed,
                           const search::SolveOptions& options, Progress& progress) {
    Recording<blocks::Game> game = io::newGame(level, seed);
    if (level.solution) {
        game.inputs = level.solution->inputs;
        if (std::vector<Hint> hints = hintsOfWin(game); !hints.empty()) {
            return hints;
        }
    }
    game.inputs = InputLog<blocks::Input>(
        search::solveLevel(*game.rules, game.start, seed, options, progress).inputs);
    return hintsOfWin(game);
}

std::span<const Hint> hintsAhead(std::span<const Hint> hints, const blocks::State& state) {
    if (state.isOver() || state.piecesLocked >= std::ssize(hints) ||
        hints[state.piecesLocked].rowsBefore != state.board.rows()) {
        return {};
    }
    hints = hints.subspan(state.piecesLocked);
    const auto clearing = std::ranges::find(hints, true, &Hint::clears);
    return clearing == hints.end() ? hints : hints.first(clearing - hints.begin() + 1);
}

}  // namespace minolab::proving
