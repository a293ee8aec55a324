#include "search/solver/performer.hpp"

#include "blocks/game.hpp"

namespace minolab::search {
namespace {

/// Ten minutes of frames: a piece that takes longer to lock by itself is not waited for.
constexpr int kLongestStall = 36000;
constexpr int kWatchableTapFrames = 8;
constexpr int kWatchablePauseFrames = 20;

blocks::Spec withoutInterruptions(blocks::Spec spec) {
    spec.settings.garbage = {};
    spec.settings.byLevel.erase("garbage.interval");
    spec.settings.goal = {};
    spec.settings.limit.seconds = 0;
    return spec;
}

void dropTheDrop(Presses& presses) {
    const blocks::Buttons drops{blocks::Button::Soft, blocks::Button::Hard};
    while (!presses.empty() && !presses.back().buttons().without(drops).any()) {
        presses.pop_back();
    }
    if (!presses.empty()) {
        presses.back() = presses.back().buttons().without(drops);
    }
}

}  // namespace

Performer::Performer(const blocks::Rules& rules, const Puzzle& puzzle, const Progress* work)
    : rules_(rules),
      undisturbed_(compile(withoutInterruptions(rules.spec)).orThrow()),
      spinsMatter_(puzzle.spinsMatter()),
      work_(work) {}

PressesFound Performer::reach(const blocks::State& state, const Target& target, Hands hands) const {
    return findPresses(*undisturbed_, state, target, hands, work_);
}

void Performer::step(Performance& game, blocks::Input input) const {
    game.inputs.push_back(input);
    tick(rules_, game.state, input);
}

bool Performer::perform(Performance& game, const Play& play, const Pace& pace) const {
    const blocks::State& state = game.state;
    const int locked = state.piecesLocked;
    const auto isInFlight = [&] { return !state.isOver() && state.piecesLocked == locked; };
    for (int frames = 0; frames < pace.pauseFrames && isInFlight(); ++frames) {
        step(game, {});
    }
    if (play.hold && isInFlight()) {
        step(game, {blocks::Button::Hold});
    }
    if (!isInFlight()) {
        return state.isOver();
    }
    const Target target{play.arrival.pose, spinsMatter_ ? std::optional(play.spin) : std::nullopt};
    auto [presses, gaveUp] = reach(state, target, pace.hands);
    if (!presses) {
        game.gaveUp = gaveUp;
        return false;
    }
    const bool stalls = pace.stalls && state.frame < rules_.surviveFrames;
    if (stalls) {
        dropTheDrop(*presses);
    }
    for (std::size_t i = 0; i < presses->size() && isInFlight(); ++i) {
        step(game, (*presses)[i]);
    }
    // Garbage that rose on the way may have changed when the piece locks.
    for (int frames = 0; frames < kLongestStall && isInFlight(); ++frames) {
        step(game, stalls ? blocks::Input{} : blocks::Input{blocks::Button::Soft});
    }
    while (!state.isOver() && !state.piece) {
        step(game, {});
    }
    game.gaveUp = isInFlight();
    return !isInFlight();
}

std::size_t Performer::perform(Performance& game, std::span<const Play> plays,
                               const Pace& pace) const {
    std::size_t made = 0;
    while (made < plays.size() && !game.state.isOver() && perform(game, plays[made], pace)) {
        ++made;
    }
    return made;
}

std::optional<Presses> Performer::showWin(const blocks::State& start, std::span<const Play> plays,
                                          const Pace& pace) const {
    const Hands slow{std::max(pace.hands.tapFrames, kWatchableTapFrames)};
    for (const Pace& tried : {Pace{slow, kWatchablePauseFrames, pace.stalls}, pace}) {
        Performance game{start};
        perform(game, plays, tried);
        if (blocks::Game::isWon(game.state)) {
            return std::move(game.inputs);
        }
    }
    return std::nullopt;
}

}  // namespace minolab::search
