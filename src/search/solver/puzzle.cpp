#include "search/solver/puzzle.hpp"

#include "base/text.hpp"
#include "blocks/mechanics.hpp"
#include "blocks/moves.hpp"

namespace minolab::search {
namespace {

/// Nothing rises, and nothing is won or lost by the clock.
blocks::Spec withClockStopped(blocks::Spec spec) {
    spec.settings.garbage.interval = 0;
    spec.settings.byLevel.erase("garbage.interval");
    spec.settings.goal.surviveSeconds = 0;
    spec.settings.limit.seconds = 0;
    return spec;
}

/// Whether a lock on the cells of one of these poses would be a spin, if a rotation led there.
bool maySpinAt(const blocks::PieceMoves& moves, const PiecePlan& plan,
               const std::vector<blocks::Pose>& poses) {
    for (const blocks::Pose pose : poses) {
        const Form& rest = plan.forms[indexOf(pose.orientation)];
        for (const blocks::Orientation orientation : blocks::kOrientations) {
            const Form& form = plan.forms[indexOf(orientation)];
            const blocks::Pose twin{form.originOf(rest.cornerOf(pose.origin)), orientation};
            if (form.twin == rest.twin &&
                moves.spinAt({twin, blocks::LastMove::Turn}) != blocks::Spin::None) {
                return true;
            }
        }
    }
    return false;
}

/// Only what some goal depends on, so that other games count as the same.
void addFeats(Hasher& hasher, const blocks::Rules& rules, const blocks::State& state) {
    const blocks::GoalRules& goal = rules.settings().goal;
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        hasher.add(state.goals.clears[place]);
    }
    if (goal.combo > 0 || goal.backToBack > 0 || goal.attack > 0) {
        hasher.add(state.combo, state.backToBack, state.lastClearDifficult, state.attack,
                   state.goals.bestCombo >= goal.combo,
                   state.goals.bestBackToBack >= goal.backToBack);
    }
    if (rules.goalPlan.shape.empty()) {
        return;
    }
    hasher.add(state.goals.shapeBuilt);
    const bool hasColours = goal.shape.find_first_not_of("X.*/ \t\r\n") != std::string::npos;
    for (int y = state.board.stackHeight() - 1; hasColours && y >= 0; --y) {
        for (blocks::RowBits left = state.board.row(y); left != 0; left &= left - 1) {
            hasher.add(state.board.at({std::countr_zero(left), y}).piece());
        }
    }
}

}  // namespace

Puzzle::Puzzle(const blocks::Rules& level)
    : rules_(compile(withClockStopped(level.spec)).orThrow()),
      finder_(level),
      pieceCells_(measurePieces(level)) {
    const blocks::Settings& settings = level.settings();
    spinsMatter_ =
        settings.turn.spins != blocks::SpinRule::Off &&
        (settings.goal.spin != blocks::SpinGoal::None || settings.goal.score > 0 ||
         settings.goal.backToBack > 0 || settings.goal.attack > 0 ||
         !level.goalPlan.clears.empty() || !unmodelledMechanics(level, Timing::Ignored).empty());
    isExact_ =
        unmodelledMechanics(level).empty() && level.surviveFrames == 0 && settings.goal.score == 0;
    canCountCells_ =
        unmodelledMechanics(level, Timing::Ignored).empty() && !settings.level.maxEndsGame;
    const int softPay = settings.drop.soft == blocks::SoftDrop::Off ? 0 : settings.score.softDrop;
    const int hardPay = settings.drop.hard == blocks::HardDrop::Off ? 0 : settings.score.hardDrop;
    dropsSoftly_ = softPay > hardPay || settings.score.formula == blocks::ScoreFormula::Tgm;
    dropsHard_ = hardPay > 0 && hardPay >= softPay;
}

std::vector<Play> Puzzle::plays(const blocks::State& state) const {
    std::vector<Play> plays;
    listPlays(state, false, plays);
    if (rules_->settings().deal.hold && state.held != state.piece->id) {
        blocks::State swapped = state;
        if (pressHold(*rules_, swapped) && !swapped.isOver()) {
            listPlays(swapped, true, plays);
        }
    }
    return plays;
}

void Puzzle::listPlays(const blocks::State& state, bool hold, std::vector<Play>& plays) const {
    const blocks::ActivePiece& piece = *state.piece;
    const PiecePlan& plan = finder_.plan(piece.id);
    const blocks::PieceMoves moves(*rules_, state);
    std::vector<blocks::Pose> poses;
    finder_.find(Field(state.board), piece.id, piece.pose, poses);
    if (!spinsMatter_ || !moves.canSpin() || !maySpinAt(moves, plan, poses)) {
        for (const blocks::Pose pose : poses) {
            plays.push_back({hold, {pose}});
        }
        return;
    }
    // The search by moves is slow, and the open rows on the way down change nothing.
    const int openRows = plan.highestStackUnderSky(piece.pose) - state.board.stackHeight();
    const Mover mover(*rules_, state.board, piece.id);
    const auto first = std::ssize(plays);
    for (const Arrival& arrival :
         mover.restingArrivals(piece.pose.moved({0, -std::max(openRows - 1, 0)}))) {
        const Play play{hold, arrival, moves.spinAt(arrival)};
        if (std::none_of(plays.begin() + first, plays.end(), [&](const Play& known) {
                return known.spin == play.spin &&
                       mover.coverSameCells(known.arrival.pose, arrival.pose);
            })) {
            plays.push_back(play);
        }
    }
}

void Puzzle::apply(blocks::State& state, Play& play) const {
    if (play.hold) {
        pressHold(*rules_, state);
    }
    const blocks::ActivePiece& piece = *state.piece;
    const blocks::Pose pose = play.arrival.pose;
    // The piece is paid as if it had been dropped all the way, from the highest that a rotation in
    // place can lift it.
    const int top = piece.pose.origin.y + piece.shape().bottom + piece.body.box.height;
    const int rows = std::max(top - (pose.origin.y + piece.body.shape(pose.orientation).bottom), 0);
    place(*rules_, state,
          {.arrival = play.arrival,
           .softRows = dropsSoftly_ ? rows : 0,
           .hardRows = dropsHard_ ? rows : 0});
    play.spin = state.events.spin;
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
    addFeats(hasher, *rules_, state);
    for (int i = 0; i < state.script.variableCount; ++i) {
        hasher.add(std::bit_cast<std::uint64_t>(state.script.variables[i]));
    }
    if (settings.spawn.across == blocks::SpawnAcross::LastLock) {
        hasher.add(state.lastLockColumn);
    }
    return hasher.result();
}

std::string unmodelledMechanics(const blocks::Rules& rules, Timing timing) {
    using blocks::Mechanic;
    std::vector<std::string> names;
    // Wins are performed through `tick`, under the timings of each level.
    for (const Mechanic mechanic :
         specialMechanics(rules.settings(), {Mechanic::Fading, Mechanic::RulesByLevel})) {
        const bool isTimed =
            mechanic == Mechanic::TimedGarbage || mechanic == Mechanic::TimedRandomizer;
        if (timing == Timing::Matters || !isTimed) {
            names.emplace_back(describe(mechanic));
        }
    }
    return join(names, " or ");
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
