#include "search/solver/puzzle.hpp"

#include "blocks/tick.hpp"

namespace minolab::search {
namespace {

/// Nothing moves, waits or ends by the clock, and hard drop locks.
blocks::Spec withClockStopped(blocks::Spec spec) {
    blocks::Settings& settings = spec.settings;
    settings.gravity = {};
    settings.drop = {};
    settings.lock = {};
    settings.timing = {};
    settings.garbage = {};
    settings.goal.surviveSeconds = 0;
    settings.limit.seconds = 0;
    return spec;
}

}  // namespace

Puzzle::Puzzle(const blocks::Rules& level)
    : rules_(compile(withClockStopped(level.spec)).orThrow()),
      finder_(level),
      pieceCells_(measurePieces(level)) {
    const blocks::Settings& settings = level.settings();
    spinsMatter_ = settings.turn.spins != blocks::SpinRule::Off &&
                   (settings.goal.spin != blocks::SpinGoal::None || settings.goal.score > 0);
    mostPointsARow_ =
        std::max(settings.drop.soft == blocks::SoftDrop::Off ? 0 : settings.score.softDrop,
                 settings.drop.hard == blocks::HardDrop::Off ? 0 : settings.score.hardDrop);
}

std::vector<Play> Puzzle::plays(const blocks::State& state) const {
    std::vector<Play> plays;
    listPlays(state, false, plays);
    if (rules_->settings().deal.hold) {
        blocks::State swapped = state;
        press(swapped, blocks::Button::Hold);
        if (swapped.events.has(blocks::Event::Hold) && !swapped.isOver() &&
            state.held != state.piece->id) {
            listPlays(swapped, true, plays);
        }
    }
    return plays;
}

void Puzzle::listPlays(const blocks::State& state, bool hold, std::vector<Play>& plays) const {
    const blocks::ActivePiece& piece = *state.piece;
    if (spinsMatter_ && rules_->pieceSpec(piece.id).spins) {
        const Mover mover(*rules_, state.board, piece.id);
        // The plain search is slow, and the open rows on the way down change nothing.
        const int openRows =
            finder_.plan(piece.id).highestStackUnderSky(piece.pose) - state.board.stackHeight();
        const blocks::Pose from = piece.pose.moved({0, -std::max(openRows - 1, 0)});
        for (const Arrival& arrival : mover.restingArrivals(from)) {
            plays.push_back({hold, arrival});
        }
        return;
    }
    std::vector<blocks::Pose> poses;
    finder_.find(Field(state.board), piece.id, piece.pose, poses);
    for (const blocks::Pose pose : poses) {
        plays.push_back({hold, {pose}});
    }
}

void Puzzle::apply(blocks::State& state, Play& play) const {
    if (play.hold) {
        press(state, blocks::Button::Hold);
    }
    blocks::ActivePiece& piece = *state.piece;
    const blocks::Shape& landed = piece.body.shape(play.arrival.pose.orientation);
    // The piece is paid as if it had been dropped all the way, from the highest that a turn in
    // place can lift it.
    const int top = piece.pose.origin.y + piece.shape().bottom + piece.body.box.height;
    piece.softRows = std::max(top - (play.arrival.pose.origin.y + landed.bottom), 0);
    state.score += Score{piece.softRows} * mostPointsARow_;
    piece.pose = play.arrival.pose;
    piece.lastMove = play.arrival.lastMove;
    press(state, blocks::Button::Hard);
    play.spin = state.events.spin;
}

void Puzzle::press(blocks::State& state, blocks::Button button) const {
    state.buttons = {};
    state.dropTimer = 0;
    tick(*rules_, state, {button});
}

Hash Puzzle::key(const blocks::State& state) const {
    const blocks::Settings& settings = rules_->settings();
    Hasher hasher;
    for (int y = state.board.stackHeight() - 1; y >= 0; --y) {
        hasher.add(state.board.row(y));
    }
    hasher.add(state.piecesLocked, state.lines, state.held,
               state.piece ? state.piece->id : blocks::PieceId::None);
    hasher.add(settings.goal.perfectClear && state.perfectClears > 0,
               settings.goal.spin != blocks::SpinGoal::None && state.spinGoalMet);
    if (settings.goal.markedCells) {
        hasher.add(markedRows(state.board));
    }
    if (settings.goal.score > 0) {
        hasher.add(state.score, state.level, state.combo, state.tgmCombo, state.lastClearDifficult);
    }
    if (settings.spawn.across == blocks::SpawnAcross::LastLock) {
        hasher.add(state.lastLockColumn);
    }
    return hasher.result();
}

blocks::RowSet markedRows(const blocks::Board& board) {
    blocks::RowSet rows = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            rows |= blocks::RowSet{board.at({x, y}).isMarked() ? 1U : 0U} << y;
        }
    }
    return rows;
}

}  // namespace minolab::search
