#include "blocks/state.hpp"

#include "blocks/moves.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {

std::string_view describe(Ending ending) {
    switch (ending) {
        case Ending::None: return "the game goes on";
        case Ending::Won: return "every goal is met";
        case Ending::LastLevel: return "the last level is reached";
        case Ending::BlockedSpawn: return "the new piece had no room to spawn";
        case Ending::LockedAbove: return "a piece locked above the field";
        case Ending::TopRow: return "the stack reached the top row";
        case Ending::CannotFall: return "the new piece could not fall";
        case Ending::OverlappingLock: return "a piece locked over the stack";
        case Ending::PushedOut: return "garbage pushed the stack out";
        case Ending::OutOfPieces: return "the queue ran out";
        case Ending::PieceLimit: return "the piece limit is reached";
        case Ending::NoClear: return "a piece cleared no line";
        case Ending::WrongClear: return "a clear was not one that the goals list";
        case Ending::TooHigh: return "the stack grew past its limit";
        case Ending::TimeLimit: return "the time ran out";
        case Ending::LostByScript: return "the script ended the game";
        case Ending::ScriptFailed: return "the script failed";
    }
    return "";
}

std::string whyItEnded(const State& state) {
    const std::string_view words = state.script.label.view();
    if (state.ending == Ending::ScriptFailed) {
        return std::string(describe(state.ending)).append(": ").append(words);
    }
    return std::string(state.script.endedGame && !words.empty() ? words : describe(state.ending));
}

std::span<const PieceId> previews(const Rules& rules, const State& state) {
    const std::span<const PieceId> shown =
        state.dealer.coming().first(rules.settingsAt(state.level).deal.previews);
    return {shown.begin(), std::ranges::find(shown, PieceId::None)};
}

float visibility(const Rules& rules, const State& state, Point cell) {
    const BoardRules& board = rules.settingsAt(state.level).board;
    if (state.script.hidesStack && !state.isOver()) {
        return 0;
    }
    if (board.fadeAfter == 0 || state.isOver()) {
        return 1;
    }
    const int framesFaded = state.frame - stampAt(state, cell).since - board.fadeAfter + 1;
    return std::clamp(
        1 - static_cast<float>(framesFaded) / static_cast<float>(board.fadeFrames + 1), 0.0F, 1.0F);
}

Pose landingPose(const Rules& rules, const State& state) {
    return PieceMoves(rules, state).landing(state.piece->pose);
}

std::optional<Pose> ghost(const Rules& rules, const State& state) {
    const BoardRules& board = rules.settings().board;
    const bool outgrown = board.ghostBelowLevel > 0 && state.level >= board.ghostBelowLevel;
    if (!state.piece || !board.ghost || outgrown) {
        return std::nullopt;
    }
    return landingPose(rules, state);
}

Pose spawnPose(const Rules& rules, const State& state, PieceId piece) {
    Point origin = rules.piece(piece).spawn;
    if (rules.settings().spawn.across == SpawnAcross::LastLock && state.piecesLocked > 0) {
        origin.x =
            keptOnBoard(state.lastLockColumn, rules.piece(piece).body.shape(Orientation::Spawn),
                        state.board.width());
    }
    return {origin};
}

}  // namespace minolab::blocks
