#include "conform/suite/novelty.hpp"

#include "blocks/moves.hpp"

namespace minolab::conform {
namespace {

using blocks::Event;

/// Which piece rotates which way, and which of its tests would fit.
Hash kindOfRotation(const blocks::Rules& rules, const blocks::State& before, blocks::Buttons held) {
    const blocks::ActivePiece& piece = *before.piece;
    const blocks::PieceMoves moves(rules, before);
    Hasher kind;
    kind.add(piece.id, piece.pose.orientation);
    for (const blocks::Turn turn : blocks::kTurns) {
        int fitting = 0;
        for (const blocks::Kick& kick : rules.kicks(piece.id, piece.pose.orientation, turn)) {
            const bool fits =
                moves.fits({piece.pose.origin + kick.offset, turned(piece.pose.orientation, turn)});
            kind.add(held.has(buttonFor(turn)) && fitting < 2 ? 1 + static_cast<int>(fits) : 0);
            fitting += fits ? 1 : 0;
        }
    }
    return kind.result();
}

}  // namespace

bool Novelty::admits(Engine& engine, const Case& played) {
    constexpr int kTimesWanted = 2;
    const blocks::Rules& rules = engine.rules();
    std::set<Hash> kinds;
    Hasher lastRotation;
    int lastLines = 0;
    blocks::State state = engine.begin(played);
    for (const blocks::Input input : played.inputs) {
        const blocks::Buttons pressed = input.buttons().without(state.buttons);
        const auto isPressed = [&](blocks::Turn turn) { return pressed.has(buttonFor(turn)); };
        const bool rotates = state.piece && std::ranges::any_of(blocks::kTurns, isPressed);
        Hasher lock;
        if (rotates) {
            kinds.insert(kindOfRotation(rules, state, pressed));
            lastRotation = {};
            lastRotation.add(state.piece->id, state.piece->pose.orientation);
        } else if (state.piece && state.piece->lastMove != blocks::LastMove::Other &&
                   pressed.any()) {
            const blocks::SpinCorners corners =
                blocks::PieceMoves(rules, state).cornersAt(state.piece->pose);
            lock.add(corners.filled >= 3 ? lastRotation.result() : Hash{}, corners.filled >= 3,
                     corners.openInFront > 0);
        }
        tick(rules, state, input);
        if (state.events.has(Event::Rotate)) {
            lastRotation.add(
                state.piece ? state.piece->pose.orientation : blocks::Orientation::Spawn,
                state.events.kickTest);
        }
        if (state.events.has(Event::Lock)) {
            const bool spun = state.events.has(Event::Spin);
            lock.add(spun ? lastRotation.result() : Hash{}, state.events.spin, state.events.lines,
                     lastLines, state.events.has(Event::PerfectClear),
                     state.events.has(Event::LevelUp), state.level == rules.settings().level.max,
                     state.ending);
            kinds.insert(lock.result());
            lastLines = state.events.lines;
        }
    }
    bool isNovel = false;
    for (const Hash kind : kinds) {
        isNovel = ++timesSeen_[kind] <= kTimesWanted || isNovel;
    }
    return isNovel;
}

}  // namespace minolab::conform
